"""Getting private leaderboards, each at most once in 900 s, as the site asks."""

import json
import math
import re
import time
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from aoc.errors import AocError, SiteError, Unreachable
from aoc.site import files
from aoc.site.account import Account
from aoc.site.scores import Board, parse_board
from aoc.site.tokens import HOW_TO_SET

INTERVAL = 900  # seconds
URL = re.compile(r"/([0-9]{4})/leaderboard/private/view/([0-9]{1,12})\b")


class Address:
    """A board's id, or its pasted URL. Neither the repr nor an error shows the view key."""

    def __init__(self, text: str) -> None:
        url = URL.search(text)
        if not url and not re.fullmatch(r"\s*[0-9]{1,12}\s*", text):
            raise AocError(
                "that is no leaderboard's id or URL; give the number or the whole of "
                "https://adventofcode.com/YEAR/leaderboard/private/view/ID"
            )
        key = re.search(r"view_key\\?=([A-Za-z0-9_-]+)", text)  # zsh pastes "=" as "\="
        self.id = int(url[2] if url else text)
        self.year = int(url[1]) if url else None
        self.key = key[1] if key else None


class Copy(NamedTuple):
    """What the site last gave, and what came of the last request."""

    text: str = ""
    fetched: float = 0
    asked: float = 0
    problem: str = ""  # why the last request got nothing
    refused: str = ""  # a digest of the token or key, if that was the problem

    @property
    def age(self) -> float:
        return max(0, time.time() - self.fetched)

    @property
    def wait(self) -> float:
        """Seconds until the next request. A date far ahead comes of a clock that was wrong."""
        since = abs(time.time() - self.asked)
        return max(0, INTERVAL - since)


def find_boards(account: Account, year: int) -> list[Address]:
    """The boards that the player has joined."""

    def request() -> str:
        from aoc.site import client

        page = client.get_board_list(account.token, year)
        return json.dumps(list(dict.fromkeys(number for _, number in URL.findall(page))))

    copy = _rationed(account.folder / "leaderboards.json", account.token.value, request)
    if not (numbers := json.loads(copy.text)):
        raise AocError(
            f"you are on no private leaderboard; join one at https://adventofcode.com/{year}"
            "/leaderboard/private, and give --board its URL"
        )
    return [Address(number) for number in numbers]


def load_board(address: Address, year: int, account: Account | None) -> tuple[Board, Copy]:
    """The newest copy that may be had."""
    path = files.data_dir() / "leaderboards" / f"{year}_{address.id}.json"

    def request() -> str:
        from aoc.site import client

        if address.key:
            text = client.get_shared_board(address.key, year, address.id)
        else:
            assert account
            text = client.get_board(account.token, year, address.id)
        parse_board(text, year)  # a bad reply must not take a good copy's place
        if account:
            with suppress(AocError):  # only for marking the player's row
                _ = account.id
        return text

    if secret := address.key or (account and account.token.value):
        copy = _rationed(path, secret, request)
    else:
        problem = f"there is no token; {HOW_TO_SET}, or give --board a URL with a view_key"
        copy = _or_fail(_read(path)._replace(problem=problem, asked=0))
    return parse_board(copy.text, year), copy


def _rationed(path: Path, secret: str, request: Callable[[], str]) -> Copy:
    """A request that fails counts too, but a refused token or key does not hold up a new one."""
    digest = sha256(secret.encode()).hexdigest()

    def is_due(copy: Copy) -> bool:
        return not copy.wait or copy.refused not in ("", digest)

    if is_due(copy := _read(path)):
        with files.lock():
            if is_due(copy := _read(path)):  # unless the run that held the lock has asked
                copy = _ask(path, copy, digest, request)
    return _or_fail(copy)


def _ask(path: Path, old: Copy, digest: str, request: Callable[[], str]) -> Copy:
    copy = Copy(old.text, old.fetched, time.time(), "the last request was cut short")
    _write(path, copy)  # first, so that a kill or a full disk cannot lead to a second request
    try:
        copy = Copy(request(), fetched=time.time(), asked=time.time())
    except Unreachable as error:
        _write(path, old)
        return old._replace(problem=str(error), asked=0)
    except SiteError as error:
        copy = copy._replace(problem=error.args[0])
    except AocError as error:
        copy = copy._replace(problem=str(error), refused=digest)
    _write(path, copy)
    return copy


def _or_fail(copy: Copy) -> Copy:
    if copy.text:
        return copy
    if not copy.wait:
        raise AocError(copy.problem)
    unless = ", or with another token or key" if copy.refused else ""
    minutes = math.ceil(copy.wait / 60)
    raise AocError(f"{copy.problem}; the site may be asked again in {minutes} min{unless}")


def _read(path: Path) -> Copy:
    try:
        return Copy(**json.loads(files.read(path)))
    except (ValueError, TypeError):
        return Copy()


def _write(path: Path, copy: Copy) -> None:
    files.write(path, json.dumps(copy._asdict()))
