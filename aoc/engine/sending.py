"""Whether a solver's answer may be sent. The site's own rules come after these."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from time import monotonic

from aoc import events
from aoc.engine.guesses import add_part2_example
from aoc.engine.inputs import judge
from aoc.engine.job import Job
from aoc.engine.plan import Listener, Plan
from aoc.engine.submitting import submit
from aoc.errors import AocError, Refusal
from aoc.model import BUNDLED, WORKSPACE
from aoc.site.account import Account
from aoc.site.submit import Offer

FRESH = 10  # seconds for which a look at the page still tells which part is open


class Sender:
    def __init__(self, plan: Plan, listener: Listener, check_part2: Callable[[Job], None]) -> None:
        self.plan, self.listener = plan, listener
        self._check_part2 = check_part2
        self._halted: set[Account] = set()  # after a fault, the rest would fail alike
        self._fresh_until: dict[Job, float] = {}

    def begin(self, job: Job) -> None:
        """Note what was known of the day before anything is sent."""
        if job.account and self.plan.text is None:
            cache = job.account.cache(job.solver.year, job.solver.day)
            job.had_part2 = any(path.exists() for path in cache.page_paths[1:])

    def settle(self, days: Sequence[Sequence[Job]]) -> None:
        """Compare each day's solvers, and send what they agree on."""
        agreed = []
        for rivals in days:
            if dispute := _dispute(rivals):
                end = "; nothing was sent" if self.plan.submit else ""
                self.listener.fail(f"{rivals[0].solver.title}: {dispute}{end}")
            elif self.plan.submit:
                agreed.append(rivals)
        borrowed = [rivals for rivals in agreed if len(days) > 1 and _is_borrowed(rivals)]
        question = (
            f"For {len(borrowed)} of these days the solver is bundled, not yours. Send those?"
        )
        if borrowed and not self.listener.confirm(question, unasked=True):
            agreed = [rivals for rivals in agreed if rivals not in borrowed]
        for rivals in agreed:
            for part in 1, 2:
                self.send(rivals, part)

    def send(self, rivals: Sequence[Job], part: int) -> None:
        """Send the answer that a day's solvers have for a part, and give them all its verdict."""
        jobs = [job for job in rivals if job.answer(part) is not None]
        if not jobs or jobs[0].parts[part].expected is not None:
            return
        solver, account = jobs[0].solver, jobs[0].account
        what = f"{solver.title} part {part}"
        if account and account.name:
            what += f" for {account.name}"
        try:
            offer = self._offer(jobs, rivals, part)
            page_is_fresh = monotonic() < self._fresh_until.pop(jobs[0], 0)
            submission = submit(offer, self.plan, self.listener, page_is_fresh)
        except Refusal as refusal:
            self.listener.fail(f"{what} not sent: {refusal}")
            return
        except AocError as error:
            self._halted.update([account] if account else [])
            self.listener.fail(f"{what}: {error}")
            return
        for job in jobs:
            result = judge(job.parts[part], offer.account)._replace(expected=submission.accepted)
            if submission.verdict == "wrong" and not result.objection:
                result = result._replace(objection=f"{offer.value} was rejected")
            job.parts[part] = result
            if submission.verdict == "right":
                self._won(job, part)
        if part == 1 and submission.accepted and 2 in events.parts(solver.year, solver.day):
            self._open_part2(rivals)

    def _offer(self, jobs: Sequence[Job], rivals: Sequence[Job], part: int) -> Offer:
        """The answer as the site takes it, or a Refusal."""
        job = jobs[0]
        solver, account, answer = job.solver, job.account, job.parts[part].answer
        if self.plan.params or self.plan.text is not None:
            flag = "--param" if self.plan.params else "--input"
            raise Refusal(f"it was computed with {flag}; leave that out to submit")
        assert account
        assert answer
        for rival in rivals:
            if part in rival.parts and rival.parts[part].failure:
                raise Refusal(f"{rival.solver.name} failed; fix it first")
        if answer.flaw:
            raise Refusal(answer.flaw)
        if account in self._halted:
            raise Refusal("the submission before it met a fault; run again")
        if part == 2:
            self._open_part2(rivals)
        is_tested = any(r.part == part and r.status == "right" for j in jobs for r in j.examples)
        offer = Offer(
            account,
            solver.year,
            solver.day,
            part,
            answer.text,
            may_equal_part1=is_tested or self.plan.force,
        )
        if not self.plan.force:
            self._check_examples(offer, jobs, rivals)
        return offer

    def _check_examples(self, offer: Offer, jobs: Sequence[Job], rivals: Sequence[Job]) -> None:
        failing = [
            example
            for rival in rivals
            for example in rival.failing_examples(offer.part)
            if example.failed or rival in jobs
        ]
        for example in failing:
            if not example.is_guess:
                advice = "fix the solver or the example, or add --force"
                raise Refusal(f"{example.label} fails; {advice}")
        if failing:
            offer.check()  # so that a yes is not followed by another refusal
            fails = f"{failing[0].label} fails, but it is only a guess"
            question = f"{fails.capitalize()}. Send {offer.value} for part {offer.part} anyway?"
            if not self.listener.confirm(question, unasked=False):
                raise Refusal(f"{fails}; `aoc example` corrects it, and --force sends anyway")

    def _won(self, job: Job, part: int) -> None:
        job.won.add(part)
        for example in job.failing_examples(part):
            if example.is_guess:
                self.listener.note(
                    f"the guess in {example.label} looks wrong, as the site accepted part {part}; "
                    "`aoc example` corrects it"
                )

    def _open_part2(self, rivals: Sequence[Job]) -> None:
        """The first time that the page shows part 2, add its example and check it."""
        new = [job for job in rivals if not job.had_part2 and job.solver.origin == WORKSPACE]
        if not new or not (account := new[0].account):
            return
        solver = new[0].solver
        if not (solver.examples_path and solver.examples_path.exists()):
            return
        cache = account.cache(solver.year, solver.day)
        if not cache.page(least_stars=1):
            with suppress(AocError, OSError):  # met again, and reported, by what follows
                account.fetch_page(solver.year, solver.day)
                self._fresh_until[rivals[0]] = monotonic() + FRESH
        if not cache.accepted(1):
            return
        path, note = solver.examples_path, self.listener.note
        with self.listener.editing(path):
            is_added = add_part2_example(path, account, solver.year, solver.day, note)
        for job in new:
            job.had_part2 = True
            if is_added:
                self._check_part2(job)


def _is_borrowed(rivals: Sequence[Job]) -> bool:
    """Whether an answer would be sent that only bundled solvers found."""
    for part in 1, 2:
        open_ = [j for j in rivals if j.answer(part) and j.parts[part].status == "unchecked"]
        if open_ and all(job.solver.origin == BUNDLED for job in open_):
            return True
    return False


def _dispute(rivals: Sequence[Job]) -> str | None:
    for part in 1, 2:
        answers = {job.solver.name: a for job in rivals if (a := job.answer(part)) is not None}
        if len(set(answers.values())) > 1:
            claims = (
                f"{name} says {'a picture' if chr(10) in a else a}" for name, a in answers.items()
            )
            return f"the solvers disagree on part {part}: {', '.join(claims)}"
    return None
