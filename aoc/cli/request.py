"""What one `aoc run` was asked to do, and the inputs that follow from it."""

from collections.abc import Mapping
from typing import NamedTuple

from aoc import events
from aoc.discovery import Solver
from aoc.errors import AocError
from aoc.examples import load_examples
from aoc.results import Case, Result
from aoc.site.account import Account
from aoc.site.submit import judge
from aoc.site.tokens import HOW_TO_SET

NO_TOKEN = (
    f"These are the examples' answers, not yours: there is no token. To set one, {HOW_TO_SET}."
)


class Request(NamedTuple):
    part: int | None = None
    file_text: str | None = None
    params: Mapping[str, str] = {}

    def examples(self, solver: Solver) -> list[Case]:
        if self.file_text is not None:
            return []
        cases = (case.only(self.part) for case in load_examples(solver.examples_path))
        return [case for case in cases if case.expected]

    def largest_example(self, solver: Solver) -> Case:
        """What stands in for the input when there is no token."""
        if self.params:
            raise AocError(f"--param needs --input or a token; {HOW_TO_SET}")
        if not (examples := self.examples(solver)):
            raise AocError(f"{solver.title} has no example, and there is no token; {HOW_TO_SET}")
        return max(examples, key=lambda case: len(case.text))

    def blank_case(self, account: Account | None) -> Case:
        """The real case, before its input is known."""
        if self.file_text is not None:
            case = Case("file", "the file", self.file_text, {1: None, 2: None}, self.params)
        else:
            name = account.name if account else None
            case = Case("puzzle", "your input", "", {1: None, 2: None}, self.params, name)
        return case.only(self.part)

    def real_case(self, solver: Solver, account: Account | None) -> Case:
        """The file, or else the account's input, which may take a request."""
        case = self.blank_case(account)
        return case._replace(text=account.input(solver.year, solver.day)) if account else case

    def judged(self, result: Result, account: Account | None) -> Result:
        if account is None or result.case.source != "puzzle" or result.answer is None:
            return result
        return judge(result, account.cache(result.solver.year, result.solver.day))

    def shows(self, result: Result) -> bool:
        """False for the second part that a last day does not have."""
        exists = result.part in events.parts(result.solver.year, result.solver.day)
        return exists or result.status != "unsolved" or self.part == result.part
