"""Submit an answer: check that it may be sent, post it, and record the verdict.

The checks here concern the solver and its examples. `aoc.site.submit` adds the site's own rules.
"""

from collections.abc import Sequence
from time import monotonic
from typing import Literal, NamedTuple

from aoc import events, extensions
from aoc.answers import to_answer
from aoc.engine.inputs import judge
from aoc.engine.job import Job
from aoc.engine.listener import Listener, Question
from aoc.engine.plan import Plan
from aoc.errors import AocError, Cooldown, Refusal
from aoc.model import Result
from aoc.site.account import Account
from aoc.site.submit import Offer

CLOCK_SLACK = 0.5  # seconds added to a cooldown, because the site rounds its time down


class Submission(NamedTuple):
    """The site's verdict on an answer."""

    year: int
    day: int
    part: int
    answer: str
    verdict: Literal["right", "wrong"]
    accepted: str | None  # the part's right answer, if it is known
    message: str | None  # the site's words; None if the part was solved, so that nothing was sent
    wait: int  # the seconds that the site wants before the next answer
    account: str | None  # the account's name in tokens.json


class PendingAnswer:
    """One part's answer on its way to the site. `jobs` are one day's solvers, for one account."""

    def __init__(self, jobs: Sequence[Job], part: int) -> None:
        self.jobs, self.part = jobs, part
        self.ignores_guesses = False  # the player said to send it although a guessed example fails
        self.refusal: str | None = None  # set if the player said not to send it
        self.has_waited = False  # for a cooldown
        self.submission: Submission | None = None

    @property
    def answered_jobs(self) -> list[Job]:
        return [job for job in self.jobs if job.answer(self.part) is not None]

    @property
    def result(self) -> Result:
        """The result to send. The jobs agree on the answer, so we take one without a doubt."""
        results = [job.parts[self.part] for job in self.answered_jobs]
        return min(results, key=lambda result: result.doubt is not None)

    @property
    def is_open(self) -> bool:
        """Whether there is an answer, and the part is not known to be solved."""
        return bool(self.answered_jobs) and self.result.expected is None


class Wait(NamedTuple):
    """The site takes no answer until this time."""

    until: float


class PageFetched:
    """The puzzle page was fetched. That takes time, in which the player may have saved a file."""


class Submitter:
    """Sends the answers of one run. It never waits or asks: it leaves that to the caller's loop."""

    def __init__(self, plan: Plan, listener: Listener) -> None:
        self.plan, self.listener = plan, listener
        self._failed_accounts: set[Account] = set()  # their next submission would fail as well

    def send(self, pending: PendingAnswer) -> Question | Wait | PageFetched | None:
        """Take the next step towards sending an answer. Every check is made again at each step.

        None means that it is over, and the listener knows the verdict or the refusal. After
        anything else, the caller does what it says and calls this again.
        """
        if not pending.is_open:
            return None
        job, part = pending.jobs[0], pending.part
        what = f"{job.solver.title} part {part}"
        if job.account and job.account.name:
            what += f" for {job.account.name}"
        try:
            if refusal := self.refusal(pending):
                raise Refusal(refusal)
            offer = self._offer(pending)
            if question := self._question(pending, offer):
                return question
            if not job.is_page_fresh:
                offer.fetch_page()
                job.page_fetched_at = monotonic()
                return PageFetched()
            job.page_fetched_at = None
            pending.submission = post(offer, self.listener)
            self._record(pending, offer, pending.submission)
        except Refusal as refusal:
            if until := wait_until(refusal, self.plan, pending.has_waited):
                pending.has_waited = True
                return Wait(until)
            self.listener.fail(f"{what} not sent: {refusal}")
        except AocError as error:
            self._failed_accounts.update([job.account] if job.account else [])
            self.listener.fail(f"{what}: {error}")
        return None

    def reply(self, pending: PendingAnswer, question: Question, value: str | None) -> None:
        """Take the player's reply to a question: the value to send, or None to send nothing."""
        if value is None:
            pending.refusal = question.refusal
        elif pending.result.doubt:
            for job in pending.answered_jobs:
                assert job.account
                chosen = job.parts[pending.part].choosing(value)
                job.parts[pending.part] = judge(chosen, job.account)
        else:
            pending.ignores_guesses = True

    def refusal(self, pending: PendingAnswer) -> str | None:
        """Return the reason why an answer must not be sent, if there is one."""
        if pending.refusal:
            return pending.refusal
        if self.plan.params or self.plan.text is not None:
            flag = "--param" if self.plan.params else "--input"
            return f"it was computed with {flag}; leave that out to submit"
        for job in pending.jobs:
            if pending.part in job.parts and job.parts[pending.part].failure:
                return f"{job.solver.name} failed; fix it first"
            if job.is_input_outdated:
                return "your input has changed since it was computed; run again"
        if pending.result.answer and pending.result.answer.flaw:
            return pending.result.answer.flaw
        if pending.jobs[0].account in self._failed_accounts:
            return "the submission before it failed; run again"
        for example in self._failing_examples(pending):
            if not example.is_guess:
                return f"{example.label} fails; fix the solver or the example, or add --force"
        return None

    def _offer(self, pending: PendingAnswer) -> Offer:
        job, part = pending.answered_jobs[0], pending.part
        assert job.account
        examples = [result for other in pending.answered_jobs for result in other.examples]
        is_tested = any(result.part == part and result.status == "right" for result in examples)
        year, day, value = job.solver.year, job.solver.day, str(job.answer(part))
        return Offer(job.account, year, day, part, value, is_tested or self.plan.force)

    def _question(self, pending: PendingAnswer, offer: Offer) -> Question | None:
        """Return what the player must still decide before the answer is sent."""
        result = pending.result
        if result.doubt and not self.plan.force:
            values = tuple(dict.fromkeys([offer.value, *result.candidates]))
            ask = "Which is the answer" if values[1:] else f"Send {offer.value}"
            advice = f"`aoc submit VALUE` sends a value, and --force sends {offer.value}"
            text = f"{result.doubt[:1].upper()}{result.doubt[1:]}. {ask} for part {offer.part}?"
            return Question(text, values, f"{result.doubt}; {advice}")
        guesses = self._failing_examples(pending)
        if guesses and not pending.ignores_guesses:
            offer.check()  # so that a yes is not followed by another refusal
            fails = f"{guesses[0].label} fails, but it is only a guess"
            text = f"{fails.capitalize()}. Send {offer.value} for part {offer.part} anyway?"
            advice = "`aoc example` corrects it, and --force sends anyway"
            return Question(text, (offer.value,), f"{fails}; {advice}")
        return None

    def _failing_examples(self, pending: PendingAnswer) -> list[Result]:
        """Return the examples that speak against an answer. A solver may leave a part unsolved."""
        if self.plan.force:
            return []
        return [
            example
            for job in pending.jobs
            for example in job.failing_examples(pending.part)
            if example.failed or job in pending.answered_jobs
        ]

    def _record(self, pending: PendingAnswer, offer: Offer, submission: Submission) -> None:
        """Give the verdict to every job that had this answer."""
        part = pending.part
        for job in pending.answered_jobs:
            result = judge(job.parts[part], offer.account)._replace(expected=submission.accepted)
            if submission.verdict == "wrong" and not submission.accepted:
                result = result._replace(objection=_rejection(offer))
            job.parts[part] = result
            if submission.verdict == "right":
                job.won.add(part)
                for example in job.failing_examples(part):
                    if example.is_guess:
                        self.listener.note(
                            f"the guess in {example.label} looks wrong, as the site accepted "
                            f"part {part}; `aoc example` corrects it"
                        )


def _rejection(offer: Offer) -> str:
    """Return the words for an answer that has just been rejected, with the site's hint if any."""
    hints = [a.hint for a in offer.cache.attempts(offer.part) if a.value == offer.value and a.hint]
    return f"{offer.value} was rejected" + (f" as {hints[-1]}" if hints else "")


def post(offer: Offer, listener: Listener) -> Submission:
    """Post an answer once, and tell the listener and the extensions of its verdict."""
    reply = offer.send(listener.note)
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
        names = ("year", "day", "part", "answer", "verdict")
        extensions.announce("aoc_submitted", **{name: getattr(submission, name) for name in names})
    return submission


def wait_until(refusal: Refusal, plan: Plan, has_waited: bool) -> float | None:
    """Return the time at which to try again, if the refusal is a cooldown worth waiting for.

    If the site still turns an answer away after we have waited, we give up.
    """
    if isinstance(refusal, Cooldown) and plan.wait and not (has_waited and refusal.was_posted):
        return refusal.until + CLOCK_SLACK
    return None


def submit_value(
    account: Account, year: int, day: int, value: object, plan: Plan, listener: Listener
) -> Submission:
    """Send an answer that the player typed, to the plan's part or else to the open one."""
    answer = to_answer(value)
    if answer is None or answer.flaw:
        raise Refusal(answer.flaw if answer else "None is not an answer")
    cache, parts = account.cache(year, day), events.parts(year, day)
    is_page_fresh = plan.part is None and not cache.accepted(parts[-1])
    if is_page_fresh:  # part 1 may have been solved in the browser
        account.fetch_page(year, day)
    unsolved = [part for part in parts if not cache.accepted(part)]
    solved_with_it = [part for part in parts if cache.accepted(part) == answer.text]
    part = plan.part or (unsolved or solved_with_it or parts[-1:])[0]
    offer = Offer(account, year, day, part, answer.text, plan.force)
    has_waited = False
    while True:
        if has_waited or not is_page_fresh:
            offer.fetch_page()
        try:
            return post(offer, listener)
        except Refusal as refusal:
            if not (until := wait_until(refusal, plan, has_waited)):
                raise
        listener.wait(until)
        has_waited = True
