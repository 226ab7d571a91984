"""The records that describe a solver, its input, and its results."""

from collections.abc import Hashable, Mapping
from pathlib import Path
from typing import Any, Literal, NamedTuple

from aoc.answers import Answer

Source = Literal["example", "puzzle", "file"]
Status = Literal["right", "wrong", "unchecked", "unsolved", "error", "timeout"]
FailureKind = Literal[
    "fetch",  # there is no input
    "input",  # the solver refused the input
    "plugin",  # the solver could not be loaded or called
    "crash",  # it raised an exception, or its process died
    "timeout",  # it was stopped at the time limit
    "memory",  # it was stopped at the memory limit
]

DEFAULT = "default"  # the name of a day's first solver
WORKSPACE, BUNDLED = "workspace", "bundled"  # the origins other than an installed distribution


class Solver(NamedTuple):
    """One solution to one day: a plugin, a script, or a kind that an extension adds."""

    year: int
    day: int
    name: str
    kind: str  # tells each `aoc_run_solver` hook whether this is one of its own solvers
    origin: str = WORKSPACE  # or BUNDLED, or the name of a distribution
    files: tuple[Path, ...] = ()  # its source, the main file first
    examples_path: Path | None = None
    at_once: bool = False  # one call computes both parts
    details: Hashable = None  # whatever else its kind needs; it must be picklable
    is_program: bool = False  # it runs in a process that the worker starts, as a script does

    @property
    def title(self) -> str:
        return f"{self.year} day {self.day}"

    @property
    def path(self) -> Path | None:
        return self.files[0] if self.files else None


class Case(NamedTuple):
    """One input for a solver, with the parts to run on it."""

    source: Source
    label: str  # such as "example 2" or "your input"
    text: str
    expected: Mapping[int, str | None]  # each part to run, with its answer if an example gives one
    params: Mapping[str, Any]
    name: str | None = None  # an example's own name
    guessed: frozenset[int] = frozenset()  # the parts whose expected answer is only our guess
    known: Mapping[int, str] = {}  # for the real input, the answers that the site has accepted

    @property
    def parts(self) -> list[int]:
        return list(self.expected)

    def only(self, *parts: int) -> "Case":
        """Return a copy that runs none but these parts."""
        return self._replace(expected={p: a for p, a in self.expected.items() if p in parts})


class Failure(NamedTuple):
    """The reason why a part has no answer."""

    kind: FailureKind
    message: str
    traceback: str | None = None  # or other details, such as a compiler's output
    file: str | None = None  # where in the solver's own code it happened, if that is known
    line: int | None = None


class Outcome(NamedTuple):
    """What an `aoc_run_solver` hook yields for one part."""

    part: int
    value: object = None  # None means that the part is not solved yet
    seconds: float = 0.0  # for parsing and solving together
    parse_seconds: float = 0.0
    failure: Failure | None = None
    candidates: tuple[str, ...] = ()  # possible answers; one is used if it is the known answer
    doubt: str | None = None  # why `value` may not be the answer, and so is not sent unasked


class Record(NamedTuple):
    """A result in the form that `--json` prints and `Puzzle.run` returns."""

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
    """The result of one part on one input. It does not hold the input, which can be large."""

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
    objection: str | None = None  # why the answer is wrong, although the right one is not known
    account: str | None = None  # the account's name in tokens.json
    candidates: tuple[str, ...] = ()  # as in Outcome
    doubt: str | None = None  # as in Outcome

    @classmethod
    def of(cls, solver: Solver, case: Case, part: int, **fields: Any) -> "Result":
        """Return a result for a part of a case, with any further fields set."""
        example = case.name, case.expected[part], part in case.guessed
        return cls(solver, part, case.source, case.label, *example, **fields)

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
        """Return a copy that expects this answer. A candidate that equals it becomes the answer."""
        if expected is not None and expected in self.candidates:
            return self.choosing(expected)._replace(expected=expected)
        return self._replace(expected=expected)

    def choosing(self, candidate: str) -> "Result":
        """Return a copy whose answer is this candidate, beyond doubt."""
        return self._replace(answer=Answer(candidate), failure=None, doubt=None)

    def record(self) -> Record:
        is_right = self.status == "right"
        warning = None if is_right or not self.answer else self.answer.flaw or self.doubt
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
            message=self.failure.message if self.failure else self.objection or warning,
        )


def failed_parts(solver: Solver, case: Case, failure: Failure) -> list[Result]:
    """Return a result with this failure for each part of the case."""
    return [Result.of(solver, case, part, failure=failure) for part in case.parts]
