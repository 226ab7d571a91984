"""Get the inputs that solvers run on, and judge answers by what the site has said."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from aoc import events
from aoc.engine.job import Job
from aoc.engine.listener import Listener
from aoc.engine.plan import Plan
from aoc.errors import AocError
from aoc.examples import load_examples
from aoc.model import Case, Result, Solver
from aoc.site.account import Account
from aoc.site.replies import objection
from aoc.site.tokens import HOW_TO_SET


class Inputs:
    """Makes the cases of one run."""

    def __init__(self, plan: Plan, listener: Listener) -> None:
        self.plan, self.listener = plan, listener
        # Once a request has failed for an account, we make no more: they would fail as well.
        self._errors: dict[Account, AocError] = {}

    def examples(self, solver: Solver) -> list[Case]:
        """Return the solver's examples for the parts that the plan runs."""
        if self.plan.text is not None:
            return []
        cases = (case.only(*self.plan.parts) for case in load_examples(solver.examples_path))
        return [case for case in cases if case.parts]

    def empty_case(self) -> Case:
        """Return the real input's case with no text in it, which needs no request."""
        parts = dict.fromkeys(self.plan.parts)
        if self.plan.text is None:
            return Case("puzzle", "your input", "", parts, self.plan.params)
        return Case("file", "the file", "", parts, self.plan.params)

    def real(self, job: Job) -> Case | None:
        """Return the plan's text, or else the account's input, fetching it if necessary."""
        if self.plan.text is not None:
            return self.empty_case()._replace(text=self.plan.text)
        if job.account is None:
            return None
        year, day = job.solver.year, job.solver.day
        if job.account in self._errors and not job.account.has_input(year, day):
            raise self._errors[job.account]
        try:
            text = job.account.input(year, day)
        except AocError as error:
            if not events.is_locked(year, day):
                self._errors[job.account] = error
            raise
        cache = job.account.cache(year, day)
        known = {part: answer for part in (1, 2) if (answer := cache.accepted(part))}
        return self.empty_case()._replace(text=text, known={} if self.plan.params else known)

    def real_or_example(self, job: Job) -> Case:
        """Return the real input or, if there is no token, the largest example."""
        if case := self.real(job):
            return case
        if self.plan.params:
            raise AocError(f"--param needs --input or a token; {HOW_TO_SET}")
        if not (examples := self.examples(job.solver)):
            title = job.solver.title
            raise AocError(f"{title} has no example, and there is no token; {HOW_TO_SET}")
        return max(examples, key=lambda case: len(case.text))

    def fetch_missing(self, jobs: Sequence[Job]) -> None:
        """Fetch the inputs that are not cached yet, one at a time, under aocd's rate limit."""
        missing = [
            job
            for job in jobs
            if job.account and not job.account.has_input(job.solver.year, job.solver.day)
        ]
        for done, job in enumerate(missing):
            self.listener.progress("fetching", done, len(missing))
            with suppress(AocError):  # it is raised again, and reported, when the job runs
                self.real(job)
        self.listener.progress("fetching", len(missing), len(missing))

    def fetch_accepted_answers(self, jobs: Iterable[Job]) -> None:
        """Fetch the page of each day that has more stars than the cache has answers."""
        days = dict.fromkeys((j.account, j.solver.year, j.solver.day) for j in jobs if j.account)
        unlocked = [key for key in days if not events.is_locked(*key[1:])]
        stars: dict[tuple[Account, int], dict[int, int]] = {}
        for done, (account, year, day) in enumerate(unlocked):
            self.listener.progress("checking", done, len(unlocked))
            if account in self._errors:
                continue
            try:
                if part := _first_part_without_answer(account, year, day):
                    if (account, year) not in stars:
                        stars[account, year] = account.fetch_stars(year)
                    if stars[account, year].get(day, 0) >= part:
                        account.fetch_page(year, day)
            except AocError as error:
                self._errors[account] = error
                self.listener.fail(f"the accepted answers could not be fetched: {error}")
        self.listener.progress("checking", len(unlocked), len(unlocked))


def _first_part_without_answer(account: Account, year: int, day: int) -> int | None:
    cache = account.cache(year, day)
    return next((part for part in events.parts(year, day) if not cache.accepted(part)), None)


def judge(result: Result, account: Account) -> Result:
    """Compare a result on the account's input with the answers that the site has judged."""
    if result.answer is None and not result.candidates:
        return result
    cache = account.cache(result.solver.year, result.solver.day)
    result = result.expecting(cache.accepted(result.part))
    if result.answer is None:
        return result
    return result._replace(objection=objection(result.answer.text, cache.attempts(result.part)))
