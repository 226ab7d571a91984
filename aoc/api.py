"""`from aoc import Puzzle`: get the input, run a day and submit, from a script or a notebook."""

import pickle
from collections.abc import Mapping
from numbers import Integral, Real

from aoc import events
from aoc.engine.listener import Listener
from aoc.engine.pipeline import Pipeline
from aoc.engine.plan import Plan
from aoc.engine.submit import Submission, submit_value
from aoc.engine.worker import Limits
from aoc.errors import AocError
from aoc.examples import load_examples
from aoc.model import Case, Record, Result
from aoc.site.account import find_account, require_account
from aoc.solvers.catalog import Catalog
from aoc.text import normalize
from aoc.workspace import day_files, find_workspace


class NotSent(AocError):
    """Raised when a run could not send one of its answers. `results` has the run's results."""

    def __init__(self, message: str, results: list[Record]) -> None:
        super().__init__(message)
        self.results = results


class Puzzle:
    """One day's puzzle, with the solvers of the current folder's workspace. It prints nothing."""

    def __init__(self, year: int, day: int) -> None:
        if not (_is_integer(year) and _is_integer(day)):
            raise AocError(f"the year and the day must be integers, not {year!r} and {day!r}")
        if not events.exists(year, day):
            raise AocError(f"there is no puzzle on day {day!r} of {year!r}; check both numbers")
        self.year, self.day = int(year), int(day)

    def __repr__(self) -> str:
        return f"Puzzle({self.year}, {self.day})"

    @property
    def input(self) -> str:
        """Your input, as a day's `parse` gets it."""
        return require_account().input(self.year, self.day)

    @property
    def title(self) -> str:
        """The puzzle's title, without its day's number."""
        from aoc.site import prose

        return prose.title(require_account().page(self.year, self.day))

    @property
    def text(self) -> str:
        """The puzzle's description as plain text, with part 2 once part 1 is accepted."""
        from aoc.site import prose

        return prose.plain_text(require_account().page(self.year, self.day))

    @property
    def examples(self) -> list[Case]:
        """The day's examples. Each has `text`, `params`, `name`, and `expected` answers by part."""
        workspace = find_workspace()
        own = day_files(workspace.plugins, self.year, self.day).examples
        solvers = [] if own.exists() else Catalog(workspace).solvers(self.year, self.day)
        return load_examples(solvers[0].examples_path if solvers else own)

    def run(
        self,
        part: int | None = None,
        solver: str | None = None,
        text: str | None = None,
        params: Mapping[str, object] | None = None,
        *,
        timeout: float | None = None,
        memory: int | None = None,
        quiet: bool = True,
        submit: bool = False,
    ) -> list[Record]:
        """Check the examples and solve your input, or else solve `text`, as `aoc run` does.

        The solver runs in a process of its own, whose output is dropped if `quiet`. With `submit`,
        an answer that is refused raises NotSent once the run has ended.
        """
        for name, limit in ("timeout", timeout), ("memory", memory):
            if limit is not None and not (isinstance(limit, Real) and limit > 0):
                raise AocError(f"{name} must be a number above 0, not {limit!r}")
        if not isinstance(text, str | None):
            raise AocError(f"text must be a string, not a {type(text).__name__}")
        try:
            pickle.dumps(dict(params or {}))
        except (pickle.PickleError, AttributeError, TypeError, ValueError) as error:
            raise AocError(f"params must be a dict that can be pickled ({error})") from None
        found = Catalog(find_workspace()).find(self.year, self.day, solver)
        text = text if text is None else normalize(text)
        limits = Limits(timeout, memory, quiet, spawn=True)
        plan = Plan(_checked(part), text, params or {}, submit=submit, wait=False, limits=limits)
        account = None if text is not None else require_account() if submit else find_account()
        listener = _Collector()
        Pipeline(plan, listener).run([found], [account] if account else [])
        if listener.failures:
            raise NotSent(listener.failures[0], listener.records)
        return listener.records

    def submit(
        self, value: object, part: int | None = None, *, force: bool = False, wait: bool = False
    ) -> Submission:
        """Send an answer to the open part. The result's `verdict` is "right" or "wrong".

        An answer that is known to be wrong raises an AocError. So does a cooldown, unless `wait` is
        true. `force` allows an answer to part 2 that equals part 1's.
        """
        plan = Plan(_checked(part), force=force, wait=wait)
        return submit_value(require_account(), self.year, self.day, value, plan, Listener())


class _Collector(Listener):
    """Keeps a run's results and errors, and prints nothing."""

    def __init__(self) -> None:
        self.records: list[Record] = []
        self.failures: list[str] = []

    def finalized(self, result: Result) -> None:
        self.records.append(result.record())

    def fail(self, message: str) -> None:
        self.failures.append(message)


def _checked(part: int | None) -> int | None:
    if part is None:
        return None
    if not _is_integer(part) or part not in (1, 2):
        raise AocError(f"there is no part {part!r}; give 1 or 2")
    return int(part)


def _is_integer(value: object) -> bool:
    """Return whether a value is an integer. Python counts a bool as one, but we do not."""
    return isinstance(value, Integral) and not isinstance(value, bool)
