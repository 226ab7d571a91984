"""Fetch private leaderboards, each at most once in 15 minutes, as the site asks."""

import json
import re
from contextlib import suppress

from aoc.errors import AocError
from aoc.site import files
from aoc.site.account import Account
from aoc.site.scores import Board, parse_board
from aoc.site.spacing import SavedReply, read_saved, request_or_reuse
from aoc.site.tokens import HOW_TO_SET

INTERVAL = 900  # seconds
URL = re.compile(r"/([0-9]{4})/leaderboard/private/view/([0-9]{1,12})\b")


class Address:
    """A leaderboard's id, or its URL. Neither the repr nor any error shows the secret view key."""

    def __init__(self, text: str) -> None:
        url = URL.search(text)
        if not url and not re.fullmatch(r"\s*[0-9]{1,12}\s*", text):
            raise AocError(
                "that is not a leaderboard's id or URL; give the number, or the whole of "
                "https://adventofcode.com/YEAR/leaderboard/private/view/ID"
            )
        key = re.search(r"view_key\\?=([A-Za-z0-9_-]+)", text)  # zsh pastes "=" as "\="
        self.id = int(url[2] if url else text)
        self.year = int(url[1]) if url else None
        self.key = key[1] if key else None


def find_boards(account: Account, year: int) -> list[Address]:
    """Return the leaderboards that the player has joined."""

    def request() -> str:
        from aoc.site import client

        page = client.get_board_list(account.token, year)
        return json.dumps(list(dict.fromkeys(number for _, number in URL.findall(page))))

    path = account.folder / "leaderboards.json"
    reply = request_or_reuse(path, account.token.value, INTERVAL, request)
    if not (numbers := json.loads(reply.text)):
        raise AocError(
            f"you are on no private leaderboard; join one at https://adventofcode.com/{year}"
            "/leaderboard/private, and give --board its URL"
        )
    return [Address(number) for number in numbers]


def load_board(address: Address, year: int, account: Account | None) -> tuple[Board, SavedReply]:
    """Return the leaderboard and the reply that it came from, which may be a saved one."""
    path = files.data_dir() / "leaderboards" / f"{year}_{address.id}.json"

    def request() -> str:
        from aoc.site import client

        if address.key:
            text = client.get_shared_board(address.key, year, address.id)
        else:
            assert account
            text = client.get_board(account.token, year, address.id)
        parse_board(text, year)  # raises, so that a bad reply does not replace a good one
        if account:
            with suppress(AocError):
                _ = account.id  # look it up now, so that the player's row can be marked
        return text

    if secret := address.key or (account and account.token.value):
        reply = request_or_reuse(path, secret, INTERVAL, request)
    else:
        problem = f"there is no token; {HOW_TO_SET}, or give --board a URL with a view_key"
        reply = read_saved(path)._replace(problem=problem, asked=0).require_text()
    return parse_board(reply.text, year), reply
