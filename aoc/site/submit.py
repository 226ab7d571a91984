"""Sending an answer, unless it can be foreseen to fail."""

import time
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from aoc import events
from aoc.errors import AocError, SiteError
from aoc.results import Result
from aoc.site import files
from aoc.site.account import Account
from aoc.site.cache import LETTER, DayCache, cooldown_deadline
from aoc.site.replies import Attempt, objection

UNKNOWN = "the outcome is unknown; run again, which looks at the puzzle page before it sends"


class Refusal(AocError):
    """Nothing was sent."""


class Outcome(NamedTuple):
    result: Result
    reply: Attempt | None  # None if the part turned out to be solved already


def judge(result: Result, cache: DayCache) -> Result:
    """Hold a result for the real input against all that the site has said."""
    if result.case.params or result.answer is None:
        return result
    return result._replace(
        case=result.case._replace(expected={result.part: cache.accepted(result.part)}),
        objection=objection(result.answer.text, cache.attempts(result.part)),
    )


def submit(
    result: Result, examples: Sequence[Result], account: Account, wait: Callable[[float], None]
) -> Outcome:
    """Send a part's answer. `wait` gets a cooldown's deadline: it sleeps, or raises Refusal."""
    check_source(result)
    solver = result.solver
    cache = account.cache(solver.year, solver.day)
    examples = [example for example in examples if example.part == result.part]
    waited = False
    while not cache.accepted(result.part):
        with files.lock():
            _check(result, examples, cache)
            if not cache.accepted(result.part):  # by a run that held the lock
                account.look(solver.year, solver.day)
            if cache.accepted(result.part):
                break
            _check_order(result, examples, cache)
            if cooldown_deadline(account.folder) <= time.time():
                reply = _post(result, account, cache)
                if reply.verdict in ("right", "wrong"):
                    return Outcome(judge(result, cache), reply)
                if reply.verdict == "wrong level":
                    account.look(solver.year, solver.day)
                    if cache.accepted(result.part):
                        break
                    raise AocError("the site says that this part is not open; see the puzzle page")
                if waited:
                    raise Refusal(f"the site wants {reply.wait} s more; run again after that")
        wait(cooldown_deadline(account.folder))
        waited = True
    return Outcome(judge(result, cache), None)


def check_source(result: Result) -> None:
    if result.case.source != "puzzle" or result.case.params:
        flag = "--param" if result.case.params else "--input"
        raise Refusal(f"it was computed with {flag}; leave that out to submit")


def _check(result: Result, examples: Sequence[Result], cache: DayCache) -> None:
    """The refusals that need no request."""
    assert result.answer
    if result.part not in events.parts(result.solver.year, result.solver.day):
        raise Refusal("the last day has no second puzzle; claim that star on its page")
    if result.answer.flaw:
        raise Refusal(result.answer.flaw)
    for example in examples:
        if example.failed or (example.answer is None and example.expected is not None):
            raise Refusal(f"{example.case.label} fails; fix the solver or the example")
    if reason := objection(result.answer.text, cache.attempts(result.part)):
        raise Refusal(reason)


def _check_order(result: Result, examples: Sequence[Result], cache: DayCache) -> None:
    """The refusals that depend on part 1, which may have been solved in the browser."""
    assert result.answer
    if result.part == 2 and not cache.accepted(1):
        raise Refusal("part 1 is not accepted yet; submit that first")
    is_tested = any(example.status == "right" for example in examples)
    if result.part == 2 and result.answer.text == cache.accepted(1) and not is_tested:
        raise Refusal("it equals part 1's answer; if that is meant, add an example for part 2")


def _post(result: Result, account: Account, cache: DayCache) -> Attempt:
    from aoc.site import client

    assert result.answer
    solver, value = result.solver, result.answer.text
    try:
        message = client.post_answer(account.token, solver.year, solver.day, result.part, value)
    except SiteError as error:
        raise AocError(f"{error.args[0]}, so {UNKNOWN}") from None
    except KeyboardInterrupt as interrupt:
        raise KeyboardInterrupt(f"{value} was on its way, so {UNKNOWN}") from interrupt
    when = datetime.fromtimestamp(time.time(), UTC).isoformat(sep=" ")
    reply = Attempt(LETTER[result.part], value, when, message)
    if reply.verdict == "unknown":  # not logged: plain aocd would refuse the value for good
        words = f' ("{message.strip()[:200]}")' if message.strip() else ""
        raise AocError(f"the site's reply is not one that is known{words}, so {UNKNOWN}")
    cache.record(reply)
    return reply
