"""What a solver is, what it is given, and what comes of it."""

from collections.abc import Hashable, Mapping
from pathlib import Path
from typing import Any, Literal, NamedTuple

from aoc.answers import Answer

Source = Literal["example", "puzzle", "file"]
Status = Literal["right", "wrong", "unchecked", "unsolved", "error", "timeout"]

DEFAULT = "default"  # the name of a day's first solver
WORKSPACE, BUNDLED = "workspace", "bundled"  # the origins that are no distribution


class Solver(NamedTuple):
    year: int
    day: int
    name: str
    kind: str  # tells the `aoc_run_solver` hooks whose it is
    origin: str = WORKSPACE  # or BUNDLED, or the name of a distribution
    files: tuple[Path, ...] = ()  # its source, the main file first
    examples_path: Path | None = None
    at_once: bool = False  # one call computes both parts
    details: Hashable = None  # whatever else its kind needs; it must pickle

    @property
    def title(self) -> str:
        return f"{self.year} day {self.day}"

    @property
    def path(self) -> Path | None:
        return self.files[0] if self.files else None


class Case(NamedTuple):
    """One input."""

    source: Source
    label: str  # "example 2", "your input"
    text: str
    expected: Mapping[int, str | None]  # each part to run, with its answer if that is known
    params: Mapping[str, Any]
    name: str | None = None  # an example's own name
    guessed: frozenset[int] = frozenset()  # the parts whose expected answer is only our guess

    @property
    def parts(self) -> list[int]:
        return list(self.expected)

    def only(self, *parts: int) -> "Case":
        return self._replace(expected={p: a for p, a in self.expected.items() if p in parts})


class Failure(NamedTuple):
    """Why a part has no answer.

    fetch: there is no input; input: the solver refused it; plugin: the solver could not be
    loaded or called; crash: it raised, or its process died; timeout, memory: it was stopped.
    """

    kind: Literal["fetch", "input", "plugin", "crash", "timeout", "memory"]
    message: str
    traceback: str | None = None  # or whatever else shows more, such as a compiler's output
    file: str | None = None  # where in the solver's own code it happened, if that is known
    line: int | None = None


class Outcome(NamedTuple):
    """What a kind of solver yields for a part."""

    part: int
    value: object = None  # None: not solved yet
    seconds: float = 0.0  # parse and part together
    parse_seconds: float = 0.0
    failure: Failure | None = None
    candidates: tuple[str, ...] = ()  # uncertain values; one counts only if it is the known answer


class Record(NamedTuple):
    """A result as `--json` and `Puzzle.run` give it."""

    year: int
    day: int
    part: int
    solver: str
    source: Source
    answer: str | None
    status: Status
    seconds: float
    expected: str | None
    example: str | None
    account: str | None
    message: str | None


class Result(NamedTuple):
    """One part on one input. It does not hold the input, which can be large."""

    solver: Solver
    part: int
    source: Source
    label: str
    name: str | None = None  # the example's own name
    expected: str | None = None
    is_guess: bool = False  # the example is only our guess
    answer: Answer | None = None
    seconds: float = 0.0
    parse_seconds: float = 0.0
    failure: Failure | None = None
    objection: str | None = None  # why the answer is wrong, though the right one is not known
    account: str | None = None  # its name in tokens.json
    candidates: tuple[str, ...] = ()  # as in Outcome; they are never called wrong, nor sent

    @classmethod
    def of(cls, solver: Solver, case: Case, part: int, **fields: Any) -> "Result":
        known = case.name, case.expected[part], part in case.guessed
        return cls(solver, part, case.source, case.label, *known, **fields)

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

    def expecting(self, expected: str | None) -> "Result":
        """With the known answer, which may bear out a candidate."""
        if expected is not None and expected in self.candidates:
            return self._replace(expected=expected, answer=Answer(expected), failure=None)
        return self._replace(expected=expected)

    def record(self) -> Record:
        flaw = self.answer.flaw if self.answer and self.status != "right" else None
        return Record(
            year=self.solver.year,
            day=self.solver.day,
            part=self.part,
            solver=self.solver.name,
            source=self.source,
            answer=self.answer.text if self.answer else None,
            status=self.status,
            seconds=self.seconds,
            expected=self.expected,
            example=self.name or self.label if self.source == "example" else None,
            account=self.account,
            message=self.failure.message if self.failure else self.objection or flaw,
        )


def failed_parts(solver: Solver, case: Case, failure: Failure) -> list[Result]:
    return [Result.of(solver, case, part, failure=failure) for part in case.parts]
