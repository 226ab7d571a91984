"""One solver's work on one account's day."""

from aoc.model import Case, Result, Solver
from aoc.site.account import Account


class Job:
    def __init__(self, solver: Solver, account: Account | None = None) -> None:
        self.solver = solver
        self.account = account
        self.cases: list[Case] = []  # the examples
        self.examples: list[Result] = []
        self.parts: dict[int, Result] = {}  # on the real input, or the file in its place
        self.won: set[int] = set()  # the parts that the site accepted in this run
        self.had_part2 = True  # whether the cache had part 2's page before this run

    @property
    def results(self) -> list[Result]:
        return [*self.examples, *self.parts.values()]

    @property
    def failed(self) -> bool:
        """A guessed example that the site has just contradicted does not count."""
        return any(r.failed and not (r.is_guess and r.part in self.won) for r in self.results)

    @property
    def is_broken(self) -> bool:
        """The solver or its examples could not be loaded, so more of it would fail alike."""
        return any(r.failure and r.failure.kind == "plugin" for r in self.results)

    @property
    def wrong_parts(self) -> list[int]:
        return [part for part, result in self.parts.items() if result.status == "wrong"]

    def answer(self, part: int) -> str | None:
        result = self.parts.get(part)
        return result.answer.text if result and result.answer else None

    def held_back(self) -> set[int]:
        """The parts to keep from the real input, whose prints would bury those of the examples."""
        held = {part for part in (1, 2) if self.failing_examples(part)}
        if any(result.failed for result in self.examples):
            if self.solver.at_once:
                return {1, 2}
            if all(result.part == 1 for result in self.examples):
                held.add(2)
        return held

    def failing_examples(self, part: int) -> list[Result]:
        return [
            result
            for result in self.examples
            if result.part == part
            and (result.failed or (result.answer is None and result.expected is not None))
        ]
