"""`aoc login`: check a session cookie, and store it where aocd finds it."""

import os

import click

from aoc.cli.views.output import note, say
from aoc.site import files
from aoc.site.account import Account
from aoc.site.tokens import Token, token_path
from aoc.text import read_stdin

WHERE = """\
Log in at https://adventofcode.com, and open your browser's developer tools (F12).
Under Application (Chrome) or Storage (Firefox, Safari), then Cookies, copy the
value of the cookie named "session". It lasts about a month."""


@click.command("login", short_help="Store your adventofcode.com session cookie.")
def command() -> None:
    """Check your adventofcode.com session cookie with the site, and store it privately.

    \b
    Examples:
      aoc login
      aoc login < cookie.txt
    """
    say(WHERE)
    if os.isatty(0):
        raw, origin = click.prompt("Paste it (it stays hidden)", hide_input=True), "the prompt"
    else:
        raw, origin = read_stdin(), "standard input"
    token = Token(raw, origin, "nothing was stored; copy the cookie and run `aoc login` again")
    account_id = Account(token).check()
    files.write(token_path(), token.value + "\n")
    say(f"logged in as {account_id}; the token is in {token_path()}", "green")
    if os.environ.get("AOC_SESSION", "") not in ("", token.value):
        note("AOC_SESSION is set, and wins over the stored token; unset it")
