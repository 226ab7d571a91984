"""`aoc login`: check a session cookie, and store it where aocd finds it."""

import os
from contextlib import suppress

import click

from aoc.cli import options
from aoc.cli.views.output import note, say, say_wrapped
from aoc.errors import AocError
from aoc.site.account import Account
from aoc.site.tokens import Token, store_token
from aoc.text import read_stdin
from aoc.workspace import find_workspace

HOW_TO_FIND_COOKIE = """\
Log in at https://adventofcode.com, and open your browser's developer tools (F12).
Under Application (Chrome) or Storage (Firefox, Safari), then Cookies, copy the
value of the cookie named "session". It lasts about a month."""
HOW_TO_SET_CONTACT = """\
If you want the site's author to be able to reach you about your requests, set
contact = "you@example.com" under [tool.aoc]; it goes in the User-Agent."""


@click.command("login", short_help="Store your adventofcode.com session cookie.")
@options.account
def command(account_name: str | None) -> None:
    """Check your adventofcode.com session cookie with the site, and store it privately.

    With --account, store it under that name in aocd's tokens.json, and keep the default token.

    \b
    Examples:
      aoc login
      aoc login < cookie.txt
    """
    say(HOW_TO_FIND_COOKIE)
    if os.isatty(0):
        raw, origin = click.prompt("Paste it (it stays hidden)", hide_input=True), "the prompt"
    else:
        raw, origin = read_stdin(), "standard input"
    token = Token(raw, origin, "copy the cookie and run `aoc login` again (nothing was stored)")
    account_id = Account(token).fetch_id()
    path = store_token(token, account_name)
    say_wrapped(f"logged in as {account_id}; the token is in {path}", "green")
    if account_name is None and os.environ.get("AOC_SESSION", "") not in ("", token.value):
        note("AOC_SESSION is set, and is used instead of the stored token; unset it")
    with suppress(AocError):  # the login has worked, even if the settings are broken
        if not find_workspace().contact:
            say(HOW_TO_SET_CONTACT, "dim")
