"""The inputs that solvers run on, and what the site has said of their answers."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from aoc import events
from aoc.engine.job import Job
from aoc.engine.plan import Listener, Plan
from aoc.errors import AocError
from aoc.examples import load_examples
from aoc.model import Case, Result, Solver
from aoc.site.account import Account
from aoc.site.replies import objection
from aoc.site.tokens import HOW_TO_SET


class Inputs:
    def __init__(self, plan: Plan, listener: Listener) -> None:
        self.plan, self.listener = plan, listener
        self._faults: dict[Account, AocError] = {}  # after one, further requests would fail alike

    def examples(self, solver: Solver) -> list[Case]:
        if self.plan.text is not None:
            return []
        cases = (case.only(*self.plan.parts) for case in load_examples(solver.examples_path))
        return [case for case in cases if case.parts]

    def blank(self) -> Case:
        """The real case, without its text."""
        parts = dict.fromkeys(self.plan.parts)
        if self.plan.text is None:
            return Case("puzzle", "your input", "", parts, self.plan.params)
        return Case("file", "the file", "", parts, self.plan.params)

    def real(self, job: Job) -> Case | None:
        """The file, or else the account's input, which may take a request."""
        if self.plan.text is not None:
            return self.blank()._replace(text=self.plan.text)
        if job.account is None:
            return None
        year, day = job.solver.year, job.solver.day
        if job.account in self._faults and not job.account.has_input(year, day):
            raise self._faults[job.account]
        try:
            return self.blank()._replace(text=job.account.input(year, day))
        except AocError as error:
            if not events.is_locked(year, day):
                self._faults[job.account] = error
            raise

    def real_or_example(self, job: Job) -> Case:
        """With no token, the largest example stands in."""
        if case := self.real(job):
            return case
        if self.plan.params:
            raise AocError(f"--param needs --input or a token; {HOW_TO_SET}")
        if not (examples := self.examples(job.solver)):
            title = job.solver.title
            raise AocError(f"{title} has no example, and there is no token; {HOW_TO_SET}")
        return max(examples, key=lambda case: len(case.text))

    def fetch(self, jobs: Sequence[Job]) -> None:
        """Cache the missing inputs one at a time, under aocd's throttle."""
        missing = [
            job
            for job in jobs
            if job.account and not job.account.has_input(job.solver.year, job.solver.day)
        ]
        for done, job in enumerate(missing):
            self.listener.progress("fetching", done, len(missing))
            with suppress(AocError):  # met again when the job runs
                self.real(job)
        self.listener.progress("fetching", len(missing), len(missing))

    def learn_answers(self, jobs: Iterable[Job]) -> None:
        """Look at the page of each day that has more stars than the cache has answers."""
        days = dict.fromkeys((j.account, j.solver.year, j.solver.day) for j in jobs if j.account)
        lacking = [key for key in days if not events.is_locked(*key[1:])]
        stars: dict[tuple[Account, int], dict[int, int]] = {}
        for done, (account, year, day) in enumerate(lacking):
            self.listener.progress("checking", done, len(lacking))
            if account in self._faults:
                continue
            try:
                if part := _first_unknown(account, year, day):
                    if (account, year) not in stars:
                        stars[account, year] = account.fetch_stars(year)
                    if stars[account, year].get(day, 0) >= part:
                        account.fetch_page(year, day)
            except AocError as error:
                self._faults[account] = error
                self.listener.fail(f"the accepted answers could not be learnt: {error}")
        self.listener.progress("checking", len(lacking), len(lacking))


def _first_unknown(account: Account, year: int, day: int) -> int | None:
    cache = account.cache(year, day)
    return next((part for part in events.parts(year, day) if not cache.accepted(part)), None)


def judge(result: Result, account: Account) -> Result:
    """Hold a result for the account's own input against all that the site has said."""
    if result.answer is None and not result.candidates:
        return result
    cache = account.cache(result.solver.year, result.solver.day)
    result = result.expecting(cache.accepted(result.part))
    if result.answer is None:
        return result
    return result._replace(objection=objection(result.answer.text, cache.attempts(result.part)))
