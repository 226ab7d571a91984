"""A job is the run of one solver for one account. It collects the results."""

from time import monotonic

from aoc.model import Case, Result, Solver
from aoc.site.account import Account

PAGE_FRESH_SECONDS = 10  # for how long a fetched page is trusted to say which part is open


class Job:
    def __init__(self, solver: Solver, account: Account | None = None) -> None:
        self.solver = solver
        self.account = account
        self.cases: list[Case] = []  # the examples to run
        self.examples: list[Result] = []  # the results on those examples
        self.parts: dict[int, Result] = {}  # the results on the real input, or on --input
        self.won: set[int] = set()  # the parts that the site accepted in this run
        self.input_hash: int | None = None  # of the account's input, as it was when solved
        self.had_part2 = True  # whether the cache had part 2's text before this run
        self.page_fetched_at: float | None = None  # since the last submission

    @property
    def results(self) -> list[Result]:
        return [*self.examples, *self.parts.values()]

    @property
    def failed(self) -> bool:
        """Whether any result failed, other than a guessed example of a part that was just won."""
        return any(r.failed and not (r.is_guess and r.part in self.won) for r in self.results)

    @property
    def is_broken(self) -> bool:
        """Whether the solver or its example file cannot be loaded, so that nothing can run."""
        return any(r.failure and r.failure.kind == "plugin" for r in self.results)

    @property
    def is_input_outdated(self) -> bool:
        """Whether the cached input was replaced after the solver got it."""
        if self.account is None or self.input_hash is None:
            return False
        cache = self.account.cache(self.solver.year, self.solver.day)
        return hash(cache.input()) != self.input_hash

    @property
    def is_page_fresh(self) -> bool:
        """Whether the puzzle page was fetched so recently that an answer can be posted now."""
        fetched_at = self.page_fetched_at
        return fetched_at is not None and monotonic() - fetched_at < PAGE_FRESH_SECONDS

    def answer(self, part: int) -> str | None:
        """Return a part's answer on the real input, if it has one."""
        result = self.parts.get(part)
        return result.answer.text if result and result.answer else None

    def failing_examples(self, part: int) -> list[Result]:
        """Return a part's examples that failed, or that expect an answer and got none."""
        return [
            result
            for result in self.examples
            if result.part == part
            and (result.failed or (result.answer is None and result.expected is not None))
        ]

    def parts_to_skip(self) -> set[int]:
        """Return the parts that should not run on the real input, because an example fails.

        What they print on the real input would push the example's output off the screen.
        """
        parts = {part for part in (1, 2) if self.failing_examples(part)}
        if any(result.failed for result in self.examples):
            if self.solver.at_once:
                return {1, 2}
            if all(result.part == 1 for result in self.examples):
                parts.add(2)
        return parts
