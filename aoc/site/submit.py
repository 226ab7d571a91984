"""Post an answer to the site, unless it is already known that it would be rejected."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from typing import NamedTuple

from aoc import events
from aoc.errors import AocError, Cooldown, Refusal, SiteError, Unreachable
from aoc.site import files
from aoc.site.account import Account
from aoc.site.cache import PART_LETTERS, DayCache, cooldown_deadline
from aoc.site.replies import Attempt, objection

UNKNOWN = "the outcome is unknown; run again, which checks the puzzle page before it sends"


class Offer(NamedTuple):
    """An answer that is ready to be submitted. Call `fetch_page`, and then `send`."""

    account: Account
    year: int
    day: int
    part: int
    value: str
    may_equal_part1: bool = False  # allow an answer to part 2 that is the same as part 1's

    @property
    def cache(self) -> DayCache:
        return self.account.cache(self.year, self.day)

    def accepted(self) -> str | None:
        """Return the answer that the site has accepted for this part, if the cache has one."""
        return self.cache.accepted(self.part)

    def check(self) -> None:
        """Raise a Refusal if the cache shows that this answer is wrong. No request is made."""
        if self.part not in events.parts(self.year, self.day):
            raise Refusal("the last day has no second puzzle; claim that star on its page")
        if reason := objection(self.value, self.cache.attempts(self.part)):
            raise Refusal(reason)
        if self.part == 2 and self.value == self.cache.accepted(1) and not self.may_equal_part1:
            raise Refusal(
                "it equals part 1's answer; if that is meant, add an example for part 2, or --force"
            )

    def fetch_page(self) -> None:
        """Fetch the puzzle page, to learn whether this part was solved in the browser.

        No request is made if the part is known to be solved, or if `check` raises.
        """
        with files.lock():
            if not self.accepted():
                self.check()
                self.account.fetch_page(self.year, self.day)

    def send(self, warn: Callable[[str], None]) -> Attempt | None:
        """Post the answer once and return the site's reply, or None if the part is already solved.

        This never waits. If the site wants a wait, it raises Cooldown: wait, then call `fetch_page`
        and `send` again. `warn` is called with any warning that the player should see.
        """
        with files.lock():
            if self.accepted():
                return None
            if self.part == 2 and not self.cache.accepted(1):
                raise Refusal("part 1 is not accepted yet; submit that first")
            self.check()
            if (until := cooldown_deadline(self.account.folder)) > time.time():
                raise _cooldown(until, was_posted=False)

            from aoc.site.client import post_answer

            with self._marked_as_pending(warn):
                message = post_answer(
                    self.account.token, self.year, self.day, self.part, self.value
                )
            reply = self._record_reply(message, warn)

            if reply.verdict == "too soon":
                raise _cooldown(reply.time + reply.wait, was_posted=True)
            if reply.verdict == "wrong level":  # it may have been solved in the browser just now
                self.account.fetch_page(self.year, self.day)
                if self.accepted():
                    return None
                raise AocError("the site says that this part is not open; see the puzzle page")
            return reply

    @contextmanager
    def _marked_as_pending(self, warn: Callable[[str], None]) -> Iterator[None]:
        """Note in the cache that this answer is being posted, so that a lost reply is noticed."""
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
        try:
            yield
        except Unreachable:
            if not was_pending:
                with suppress(OSError):
                    self.cache.clear_pending()
            raise
        except SiteError as error:
            raise AocError(f"{error.cause}, so {UNKNOWN}") from None
        except KeyboardInterrupt as interrupt:
            raise KeyboardInterrupt(f"{self.value} was on its way, so {UNKNOWN}") from interrupt

    def _record_reply(self, message: str, warn: Callable[[str], None]) -> Attempt:
        """Add the site's reply to aocd's log of submissions, and return the new entry."""
        when = datetime.fromtimestamp(time.time(), UTC).isoformat(sep=" ")
        reply = Attempt(PART_LETTERS[self.part], self.value, when, message)
        if reply.verdict == "unknown":  # if this were logged, aocd would never send the value again
            quote = f' ("{message.strip()[:200]}")' if message.strip() else ""
            raise AocError(f"the site's reply was not recognised{quote}, so {UNKNOWN}")
        try:
            self.cache.record(reply)
            self.cache.clear_pending()
        except OSError as error:
            warn(f"the verdict could not be recorded in {self.account.folder} ({error.strerror})")
        return reply


def _cooldown(until: float, was_posted: bool) -> Cooldown:
    left = events.clock(until - time.time())
    message = f"the site wants {left} before the next answer; try again then"
    return Cooldown(message, until, was_posted)
