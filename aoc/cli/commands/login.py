"""`aoc login`: check a session cookie, and store it where aocd finds it."""

import os
from contextlib import suppress

import click

from aoc.cli.views.output import note, say
from aoc.errors import AocError, ServerFault
from aoc.site import files
from aoc.site.account import Account
from aoc.site.tokens import Token, token_path
from aoc.text import read_stdin
from aoc.workspace import find_workspace

WHERE = """\
Log in at https://adventofcode.com, and open your browser's developer tools (F12).
Under Application (Chrome) or Storage (Firefox, Safari), then Cookies, copy the
value of the cookie named "session". It lasts about a month."""
CONTACT = """\
The site's author asks for a way to reach whoever runs a tool. To give one, set
contact = "you@example.com" under [tool.aoc]; it goes in the User-Agent."""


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
    try:
        account_id = Account(token).fetch_id()
    except ServerFault as error:
        raise AocError(
            f"{error.args[0]}, or the cookie is not whole; {token.how_to_renew}, now or in a moment"
        ) from None
    files.write(token_path(), token.value + "\n")
    say(f"logged in as {account_id}; the token is in {token_path()}", "green")
    if os.environ.get("AOC_SESSION", "") not in ("", token.value):
        note("AOC_SESSION is set, and wins over the stored token; unset it")
    with suppress(AocError):  # broken settings do not undo a login
        if not find_workspace().contact:
            say(CONTACT, "dim")
