"""What a solver is given, and what comes of it."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from aoc.answers import Answer
from aoc.discovery import Solver

Source = Literal["example", "puzzle", "file"]
Status = Literal["right", "wrong", "unchecked", "unsolved", "error", "timeout"]


class Case(NamedTuple):
    """One input, with the parts to run on it and the answers expected, where they are known."""

    source: Source
    label: str
    text: str
    expected: Mapping[int, str | None]
    params: Mapping[str, Any]
    name: str | None = None  # an example's own name
    guessed: frozenset[int] = frozenset()  # the parts whose expected answer is only our guess

    def only(self, part: int | None) -> "Case":
        expected = {p: answer for p, answer in self.expected.items() if part in (None, p)}
        return self._replace(expected=expected)


class Failure(NamedTuple):
    """Why a part has no answer.

    fetch: there is no input; input: the solver refused it; plugin: the solver could not be
    loaded or called; crash: it raised, or its process died; timeout: it was stopped.
    """

    kind: Literal["fetch", "input", "plugin", "crash", "timeout"]
    message: str
    traceback: str | None = None


class Result(NamedTuple):
    solver: Solver
    case: Case
    part: int
    answer: Answer | None = None
    seconds: float = 0.0  # parse and part together
    parse_seconds: float = 0.0
    failure: Failure | None = None
    objection: str | None = None  # why the answer is wrong, though the right one is not known

    @property
    def expected(self) -> str | None:
        return self.case.expected.get(self.part)

    @property
    def status(self) -> Status:
        if self.failure:
            return "timeout" if self.failure.kind == "timeout" else "error"
        if self.answer is None:
            return "unsolved"
        if self.expected is not None:
            return "right" if self.answer.text == self.expected else "wrong"
        return "wrong" if self.objection else "unchecked"

    @property
    def failed(self) -> bool:
        return self.status in ("wrong", "error", "timeout")


def failed_parts(solver: Solver, case: Case, failure: Failure) -> list[Result]:
    return [Result(solver, case, part, failure=failure) for part in case.expected]
