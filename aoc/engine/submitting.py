"""Sending one value, wherever it came from, and telling the extensions of its verdict."""

from typing import Literal, NamedTuple

from aoc import events, extensions
from aoc.answers import to_answer
from aoc.engine.plan import Listener, Plan
from aoc.errors import Cooldown, Refusal
from aoc.site.account import Account
from aoc.site.submit import Offer

CLOCK_SLACK = 0.5  # the site rounds its seconds down


class Submission(NamedTuple):
    year: int
    day: int
    part: int
    answer: str
    verdict: Literal["right", "wrong"]
    accepted: str | None  # the part's right answer, if it is known
    message: str | None  # the site's words; None if the part was solved, so that nothing was sent
    wait: int  # the seconds that the site wants before the next answer
    account: str | None  # its name in tokens.json


def submit(offer: Offer, plan: Plan, listener: Listener, page_is_fresh: bool = False) -> Submission:
    has_waited = False
    while True:
        if has_waited or not page_is_fresh:
            offer.fetch_page()
        try:
            reply = offer.send(listener.note)
            break
        except Cooldown as cooldown:
            if not plan.wait or (has_waited and cooldown.was_posted):
                raise
            until = cooldown.until
        listener.wait(until + CLOCK_SLACK)
        has_waited = True
    accepted = offer.value if reply and reply.verdict == "right" else offer.accepted()
    submission = Submission(
        offer.year,
        offer.day,
        offer.part,
        offer.value,
        verdict="right" if accepted == offer.value else "wrong",
        accepted=accepted,
        message=reply.message if reply else None,
        wait=reply.wait if reply else 0,
        account=offer.account.name,
    )
    listener.submitted(submission)
    if reply:
        told = ("year", "day", "part", "answer", "verdict")
        extensions.announce("aoc_submitted", **{name: getattr(submission, name) for name in told})
    return submission


def submit_value(
    account: Account, year: int, day: int, value: object, plan: Plan, listener: Listener
) -> Submission:
    """Send an answer that no solver gave, to the plan's part or else to the open one."""
    answer = to_answer(value)
    if answer is None or answer.flaw:
        raise Refusal(answer.flaw if answer else "None is not an answer")
    cache, parts = account.cache(year, day), events.parts(year, day)
    must_look = plan.part is None and not cache.accepted(parts[-1])
    if must_look:  # part 1 may have been solved in the browser
        account.fetch_page(year, day)
    fitting = [p for p in parts if not cache.accepted(p)] or [
        p for p in parts if cache.accepted(p) == answer.text
    ]
    part = plan.part or (fitting[0] if fitting else parts[-1])
    offer = Offer(account, year, day, part, answer.text, plan.force)
    return submit(offer, plan, listener, page_is_fresh=must_look)
