"""What a run is asked to do, and whom it tells."""

import time
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from aoc.engine.job import Job
from aoc.engine.worker import Limits
from aoc.model import Case, Result

if TYPE_CHECKING:
    from aoc.engine.submitting import Submission

DEFAULT_TIMEOUT = 60.0  # seconds, for each of many days


class Plan(NamedTuple):
    part: int | None = None
    text: str | None = None  # in place of the examples and the account's input
    params: Mapping[str, object] = {}
    examples: Sequence[Case] | None = None  # None: those of each solver's file
    stand_in: bool = False  # with no account and no text, run the largest example as the input
    gate: bool = False  # a part whose example fails does not go on to the real input
    check: bool = False  # first learn the accepted answers that the cache lacks
    submit: bool = False
    force: bool = False  # submit in spite of the examples, or of equal parts
    wait: bool = True  # for a cooldown to pass
    # Where the solvers run, which changes no outcome:
    limits: Limits = Limits()
    jobs: int | None = None  # days at a time; None: one a core
    here: bool = False  # in this process

    @property
    def parts(self) -> tuple[int, ...]:
        return (self.part,) if self.part else (1, 2)


class Listener:
    """Hears of a run as it goes. This one shows nothing, and has nobody to ask."""

    def started(self, job: Job) -> None:
        """A job's examples are loaded, and about to run."""

    def solved(self, result: Result) -> None:
        """A part has run, and is judged by all that was known before."""

    def settled(self, result: Result) -> None:
        """A result will not change any more."""

    def submitted(self, submission: "Submission") -> None:
        """The site judged an answer, or had accepted one before."""

    def fail(self, message: str) -> None:
        """Something went wrong that is no part's result, such as a refusal to send."""

    def note(self, message: str) -> None:
        """Something is worth knowing."""

    def progress(self, label: str, done: int, total: int) -> None:
        """One more of several things is done."""

    def tick(self) -> None:
        """Called many times a second while solvers run. An exception ends the run."""

    def lending_terminal(self) -> AbstractContextManager[object]:
        """Entered while a solver, most likely its debugger, reads the terminal."""
        return nullcontext()

    def editing(self, path: Path) -> AbstractContextManager[object]:
        """Entered while the run itself may write to one of the player's files."""
        return nullcontext()

    def confirm(self, question: str, unasked: bool) -> bool:
        """The player's yes or no; `unasked` where there is nobody to ask."""
        return unasked

    def wait(self, deadline: float) -> None:
        """Sleep until the site takes answers again."""
        time.sleep(max(0, deadline - time.time()))
