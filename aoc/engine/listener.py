"""The interface through which the engine reports to the player, and asks questions."""

import time
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from aoc.model import Result

if TYPE_CHECKING:
    from aoc.engine.job import Job
    from aoc.engine.submit import Submission


class Question(NamedTuple):
    """Something that the player must decide before an answer is sent."""

    text: str
    values: tuple[str, ...]  # what could be sent; with a single value, the reply is yes or no
    refusal: str  # why nothing is sent, if the player declines or cannot be asked


class Listener:
    """Is told what happens in a run. This base class shows nothing, and has nobody to ask."""

    def started(self, job: "Job") -> None:
        """Note that a job's examples are loaded, and are about to run."""

    def solved(self, result: Result) -> None:
        """Note a new result. It is judged by what was known before anything was submitted."""

    def finalized(self, result: Result) -> None:
        """Note a result that will not change any more, because any submission of it is over."""

    def submitted(self, submission: "Submission") -> None:
        """Note that the site has judged an answer, or had already accepted one."""

    def fail(self, message: str) -> None:
        """Report an error that belongs to no result, such as a refusal to send."""

    def note(self, message: str) -> None:
        """Report something that is worth knowing, but is not an error."""

    def progress(self, label: str, done: int, total: int) -> None:
        """Note how many of several things are done."""

    def lending_terminal(self) -> AbstractContextManager[object]:
        """Return a context that is entered while a solver, or its debugger, reads the terminal."""
        return nullcontext()

    def editing(self, path: Path) -> AbstractContextManager[object]:
        """Return a context that is entered while the run writes to one of the player's files."""
        return nullcontext()

    def confirm(self, question: str, default: bool) -> bool:
        """Return the player's yes or no, or `default` if there is nobody to ask."""
        return default

    def choose(self, question: Question) -> str | None:
        """Return the value that the player wants to send, or None."""
        return None

    def wait(self, deadline: float) -> None:
        """Sleep until the site takes answers again."""
        time.sleep(max(0, deadline - time.time()))
