"""A player's puzzles: from the cache where possible, else from the site."""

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
    if events.is_locked(year, day):
        when = datetime.fromtimestamp(events.unlock_time(year, day)).astimezone()
        raise AocError(f"{year} day {day} is locked; it unlocks on {when:%Y-%m-%d at %H:%M %Z}")


class Account:
    def __init__(self, token: tokens.Token, name: str | None = None) -> None:
        self.token = token
        self.name = name  # given when there are several

    @property
    def is_known(self) -> bool:
        """Whether the cache can be found without a request."""
        return self.token.value in tokens.known_ids()

    @cached_property
    def id(self) -> str:
        if not self.is_known:
            with files.lock():
                if not self.is_known:
                    self.check()
        return tokens.known_ids()[self.token.value]

    @property
    def number(self) -> int | None:
        """The player's id on leaderboards, if it is known without a request."""
        digits = self.id.rpartition(".")[2] if self.is_known else ""
        return int(digits) if digits.isdecimal() else None

    @property
    def folder(self) -> Path:
        return files.data_dir() / self.id

    def check(self) -> str:
        """Ask the site whose token this is, and remember it."""
        from aoc.site import client

        with files.lock():
            account_id = client.account_id(self.token)
            tokens.remember_id(self.token, account_id)
        return account_id

    def cache(self, year: int, day: int) -> DayCache:
        require_unlocked(year, day)
        return DayCache(self.folder, year, day)

    def has_input(self, year: int, day: int) -> bool:
        return self.is_known and DayCache(self.folder, year, day).input() is not None

    def input(self, year: int, day: int, refresh: bool = False) -> str:
        cache = self.cache(year, day)
        if cache.lost_answers():
            with suppress(AocError, OSError):  # offline, a cached day still runs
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
        """The puzzle page, fetched again once part 2 is known to be open."""
        cache = self.cache(year, day)
        if refresh or not cache.page(least_stars=min(1, self.stars(year, [day])[day])):
            self.look(year, day)
        return cache.page() or ""

    def look(self, year: int, day: int) -> None:
        """Fetch the puzzle page, which teaches the cache any answer accepted elsewhere."""
        from aoc.site import client

        cache = self.cache(year, day)
        with files.lock():
            self._repair(cache)
            try:
                client.get_page(self.token, year, day)
            finally:
                cache.repair()  # aocd caches any page that names the site

    def stars(self, year: int, days: Iterable[int]) -> dict[int, int]:
        """These days' stars, as far as the cache knows."""
        if not self.is_known:
            return {}
        saved = self._saved(f"{year}_stars.json")
        return {
            day: max(saved.get(day, 0), DayCache(self.folder, year, day).stars()) for day in days
        }

    def times(self, year: int) -> Times:
        """The times that the site last told."""
        return self._saved(f"{year}_times.json") if self.is_known else {}

    def fetch_times(self, year: int) -> Times:
        """The time of each star, in exactly one request."""
        from aoc.site import client

        times = client.get_times(self.token, year)
        if self.is_known:
            stars = {day: len(parts) for day, parts in times.items()}
            files.write(self.folder / f"{year}_stars.json", json.dumps(stars))
            files.write(self.folder / f"{year}_times.json", json.dumps(times))
        return times

    def fetch_stars(self, year: int) -> dict[int, int]:
        return {day: len(parts) for day, parts in self.fetch_times(year).items()}

    def _saved(self, name: str) -> dict[int, Any]:
        """A file of ours that holds something for each day."""
        try:
            saved = json.loads(files.read(self.folder / name))
            return {int(day): value for day, value in saved.items()}
        except (ValueError, AttributeError):
            return {}

    def _recover_answers(self, year: int, day: int) -> None:
        cache = self.cache(year, day)
        with files.lock():
            if all(map(cache.accepted, cache.lost_answers())):
                cache.repair()
            else:
                self.look(year, day)

    def _repair(self, cache: DayCache) -> None:
        """Make whole whatever aocd is about to read. Hold the lock."""
        tokens.remember_id(self.token, self.id)
        cache.repair()


def find_account() -> Account | None:
    token = tokens.find_token()
    return Account(token) if token else None


def require_account() -> Account:
    if account := find_account():
        return account
    raise AocError(f"there is no token; {tokens.HOW_TO_SET}")


def all_accounts() -> list[Account]:
    return [Account(token, name) for name, token in tokens.all_tokens().items()]
