"""Get a player's inputs, pages and stars, from the cache or else from the site."""

import json
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any

from aoc import events
from aoc.errors import AocError
from aoc.site import files, tokens
from aoc.site.cache import DayCache

Times = dict[int, list[int]]  # by day, the seconds from the unlock to each star


def require_unlocked(year: int, day: int) -> None:
    """Raise an error that says when the day unlocks, if it is still locked."""
    if events.is_locked(year, day):
        when = datetime.fromtimestamp(events.unlock_time(year, day)).astimezone()
        raise AocError(f"{year} day {day} is locked; it unlocks on {when:%Y-%m-%d at %H:%M %Z}")


class Account:
    """The owner of a token. Methods named `fetch_...` always make a request."""

    def __init__(self, token: tokens.Token, name: str | None = None) -> None:
        self.token = token
        self.name = name  # its name in tokens.json, if it comes from there

    @property
    def is_known(self) -> bool:
        """Whether the account's id, and so its folder in the cache, is known without a request."""
        return self.token.value in tokens.known_ids()

    @cached_property
    def id(self) -> str:
        """aocd's id for the account, such as "github.name.123". A new token needs one request."""
        if not self.is_known:
            with files.lock():
                if not self.is_known:  # another run may have fetched it while we waited
                    self.fetch_id()
        return tokens.known_ids()[self.token.value]

    @property
    def member_id(self) -> int | None:
        """The player's id on leaderboards, or None if it is not known without a request."""
        digits = self.id.rpartition(".")[2] if self.is_known else ""
        return int(digits) if digits.isdecimal() else None

    @property
    def folder(self) -> Path:
        return files.data_dir() / self.id

    def fetch_id(self) -> str:
        """Ask the site whose token this is, then cache and return the account's id."""
        from aoc.site import client

        with files.lock():
            account_id = client.get_account_id(self.token)
            tokens.remember_id(self.token, account_id)
        return account_id

    def cache(self, year: int, day: int) -> DayCache:
        """Return the day's files in the cache. Raise if the day is still locked."""
        require_unlocked(year, day)
        return DayCache(self.folder, year, day)

    def has_input(self, year: int, day: int) -> bool:
        return self.is_known and DayCache(self.folder, year, day).input() is not None

    def input(self, year: int, day: int, refresh: bool = False) -> str:
        """Return the day's input. It is fetched if it is not cached, or if `refresh` is true."""
        cache = self.cache(year, day)
        if cache.lost_answers():
            with suppress(AocError, OSError):  # a cached day must still run offline
                self._recover_answers(year, day)
        if not refresh and (text := cache.input()):
            return text
        from aoc.site import client

        with files.lock():
            if refresh or not cache.input():
                self._repair(cache)
                files.write(cache.input_path, client.get_input(self.token, year, day))
        return cache.input() or ""

    def page(self, year: int, day: int, refresh: bool = False) -> str:
        """Return the puzzle's HTML. It is fetched again if the cached copy lacks an open part 2."""
        cache = self.cache(year, day)
        if refresh or not cache.page(least_stars=min(1, self.stars(year, [day])[day])):
            self.fetch_page(year, day)
        return cache.page() or ""

    def fetch_page(self, year: int, day: int) -> None:
        """Fetch the puzzle page, and cache it and the accepted answers that it shows."""
        from aoc.site import client

        cache = self.cache(year, day)
        with files.lock():
            self._repair(cache)
            try:
                client.save_page(self.token, self.folder, year, day)
            finally:
                cache.repair()  # aocd also caches error pages that say "Advent of Code"

    def stars(self, year: int, days: Iterable[int]) -> dict[int, int]:
        """Return the number of stars on each of these days, according to the cache."""
        if not self.is_known:
            return {}
        saved = self._read_by_day(f"{year}_stars.json")
        return {
            day: max(saved.get(day, 0), DayCache(self.folder, year, day).stars()) for day in days
        }

    def times(self, year: int) -> Times:
        """Return the time of each star, as `fetch_times` last cached it."""
        return self._read_by_day(f"{year}_times.json") if self.is_known else {}

    def fetch_times(self, year: int) -> Times:
        """Fetch and return the time of each star of the year, in one request."""
        from aoc.site import client

        times = client.get_times(self.token, year)
        if self.is_known:
            stars = {day: len(parts) for day, parts in times.items()}
            files.write(self.folder / f"{year}_stars.json", json.dumps(stars))
            files.write(self.folder / f"{year}_times.json", json.dumps(times))
        return times

    def fetch_stars(self, year: int) -> dict[int, int]:
        """Fetch and return the number of stars on each day of the year, in one request."""
        return {day: len(parts) for day, parts in self.fetch_times(year).items()}

    def _read_by_day(self, name: str) -> dict[int, Any]:
        """Read a JSON file of the account whose keys are days. A damaged file counts as empty."""
        try:
            saved = json.loads(files.read(self.folder / name))
            return {int(day): value for day, value in saved.items()}
        except (ValueError, AttributeError):
            return {}

    def _recover_answers(self, year: int, day: int) -> None:
        """Refill empty answer files, from the log of submissions or else from the puzzle page."""
        cache = self.cache(year, day)
        with files.lock():
            if all(map(cache.accepted, cache.lost_answers())):
                cache.repair()
            else:
                self.fetch_page(year, day)

    def _repair(self, cache: DayCache) -> None:
        """Repair the files that aocd is about to read. The caller must hold the lock."""
        tokens.remember_id(self.token, self.id)
        cache.repair()


def find_account(name: str | None = None) -> Account | None:
    """Return the account of this name in tokens.json, or else the default one, if there is one."""
    if name is not None:
        return Account(tokens.named_token(name), name)
    token = tokens.find_token()
    return Account(token) if token else None


def require_account(name: str | None = None) -> Account:
    """Return what `find_account` does, but raise if there is no token."""
    if account := find_account(name):
        return account
    raise AocError(f"there is no token; {tokens.HOW_TO_SET}")


def all_accounts() -> list[Account]:
    """Return every account in aocd's tokens.json."""
    return [Account(token, name) for name, token in tokens.all_tokens().items()]
