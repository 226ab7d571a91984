"""Sending a value, unless it can be foreseen to fail."""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from typing import NamedTuple

from aoc import events
from aoc.errors import AocError, Refusal, SiteError, Unreachable
from aoc.site import files
from aoc.site.account import Account
from aoc.site.cache import LETTER, DayCache, cooldown_deadline
from aoc.site.replies import Attempt, objection

UNKNOWN = "the outcome is unknown; run again, which looks at the puzzle page before it sends"


class Offer(NamedTuple):
    """A value for a part of an account's puzzle."""

    account: Account
    year: int
    day: int
    part: int
    value: str
    may_repeat: bool = False  # a part 2 that equals part 1 is meant
    has_looked: bool = False  # the page was fetched just now

    @property
    def cache(self) -> DayCache:
        return self.account.cache(self.year, self.day)

    def accepted(self) -> str | None:
        return self.cache.accepted(self.part)

    def send(self, wait: Callable[[float], None], warn: Callable[[str], None]) -> Attempt | None:
        """The site's verdict, or None if the part is solved already.

        `wait` gets the end of a cooldown: it sleeps, or raises a Refusal. No lock is held
        meanwhile, so everything is checked again after it.
        """
        has_waited = False
        while True:
            with files.lock():
                if self._is_solved(look=has_waited or not self.has_looked):
                    return None
                self._check_order()
                if cooldown_deadline(self.account.folder) <= time.time():
                    reply = self._post(warn)
                    if reply is None or reply.verdict != "too soon":
                        return reply
                    if has_waited:
                        raise Refusal(f"the site wants {reply.wait} s more; run again after that")
            wait(cooldown_deadline(self.account.folder))
            has_waited = True

    def check(self) -> None:
        """Raise the refusals that need no request."""
        if self.part not in events.parts(self.year, self.day):
            raise Refusal("the last day has no second puzzle; claim that star on its page")
        if reason := objection(self.value, self.cache.attempts(self.part)):
            raise Refusal(reason)
        if self.part == 2 and self.value == self.cache.accepted(1) and not self.may_repeat:
            raise Refusal(
                "it equals part 1's answer; if that is meant, add an example for part 2, or --force"
            )

    def _is_solved(self, look: bool) -> bool:
        """By another run or in the browser. A value that is sure to fail costs no request."""
        if not self.accepted():
            self.check()
            if look:
                self.account.look(self.year, self.day)
        return bool(self.accepted())

    def _check_order(self) -> None:
        """Once the page has been seen, as part 1 may have been solved in the browser."""
        if self.part == 2 and not self.cache.accepted(1):
            raise Refusal("part 1 is not accepted yet; submit that first")
        self.check()

    def _post(self, warn: Callable[[str], None]) -> Attempt | None:
        """The reply, now in the log; None if it shows that the part was solved meanwhile."""
        was_pending = self.cache.is_pending(self.part, self.value)
        try:
            self.cache.set_pending(self.part, self.value)
        except OSError as error:
            raise Refusal(
                f"its verdict could not be recorded in {self.account.folder} ({error.strerror}); "
                "check that folder's permissions and the disk"
            ) from None
        if was_pending:
            warn(f"{self.value} was sent before with no reply, so it may have been judged already")
        reply = self._exchange(was_pending)
        try:
            self.cache.record(reply)
            self.cache.clear_pending()
        except OSError as error:
            warn(f"the verdict could not be recorded in {self.account.folder} ({error.strerror})")
        if reply.verdict != "wrong level":
            return reply
        self.account.look(self.year, self.day)
        if not self.accepted():
            raise AocError("the site says that this part is not open; see the puzzle page")
        return None

    def _exchange(self, was_pending: bool) -> Attempt:
        from aoc.site import client

        try:
            words = client.post_answer(
                self.account.token, self.year, self.day, self.part, self.value
            )
        except Unreachable:
            if not was_pending:
                with suppress(OSError):
                    self.cache.clear_pending()
            raise
        except SiteError as error:
            raise AocError(f"{error.args[0]}, so {UNKNOWN}") from None
        except KeyboardInterrupt as interrupt:
            raise KeyboardInterrupt(f"{self.value} was on its way, so {UNKNOWN}") from interrupt
        when = datetime.fromtimestamp(time.time(), UTC).isoformat(sep=" ")
        reply = Attempt(LETTER[self.part], self.value, when, words)
        if reply.verdict == "unknown":  # not logged: plain aocd would refuse the value for good
            quote = f' ("{words.strip()[:200]}")' if words.strip() else ""
            raise AocError(f"the site's reply is not one that is known{quote}, so {UNKNOWN}")
        return reply
