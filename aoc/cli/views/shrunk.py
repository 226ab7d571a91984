"""What `aoc shrink` found, as lines or as JSON."""

import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from time import monotonic

import click

from aoc.cli.views import output
from aoc.cli.views.lines import short_answer
from aoc.cli.views.output import count, note, one_line, say
from aoc.engine.shrink.search import Progress, Shrunk
from aoc.engine.shrink.trials import Difference
from aoc.model import BUNDLED, DEFAULT, Failure, Solver

SHOWN_LINES, SHOWN_WIDTH = 40, 400


class ShrinkView:
    def __init__(self, solver: Solver, against: str, text: str, as_json: bool) -> None:
        self.solver, self.against, self.text = solver, against, text
        self.write_json = output.json_writer() if as_json else None
        self.judge = "the bundled solver" if against == BUNDLED else against
        self.yours = "yours" if solver.name == DEFAULT else f"yours ({solver.name})"

    @contextmanager
    def progress(self) -> Iterator[Progress]:
        """One line on a terminal, which is cleared at the end."""
        is_live, due = sys.stderr.isatty(), 0.0

        def show(trials: int, size: int) -> None:
            nonlocal due
            if is_live and monotonic() >= due:
                due = monotonic() + 0.1
                line = f"shrinking: {size:,} bytes after {count(trials, 'trial')}; Ctrl-C stops"
                click.echo(f"\r\x1b[K{line}", err=True, nl=False)

        try:
            yield show
        finally:
            if is_live:
                click.echo("\r\x1b[K", err=True, nl=False)

    def explain(self, failure: Failure) -> None:
        if failure.traceback:
            click.echo(output.clean(failure.traceback), err=True)
        else:
            output.complain(failure.message)

    def show(self, shrunk: Shrunk, will_save: bool) -> None:
        """With JSON, the lines go to standard error."""
        if self.write_json:
            for part in [shrunk.part] if shrunk.part else shrunk.agreed:
                self.write_json(self._record(shrunk, part))
        if shrunk.part is None:
            parts = " and ".join(f"part {part}" for part in shrunk.agreed)
            say(f"{self.solver.title}: {self.yours} agrees with {self.judge} on {parts}", "green")
            return
        differs = f"{self.solver.title} part {shrunk.part}: {self.yours} differs from {self.judge}"
        if shrunk.case:
            say(f"{differs} on {self._extent(shrunk.case, shrunk.is_example)}", "bold")
            self._show_case(shrunk.case, will_save)
        else:
            why = "hardly shrinks"
            why = "had hardly shrunk yet" if shrunk.stopped else why
            say(f"{differs}, but the input {why}, so no case is shown or saved", "yellow")
        if shrunk.stopped:
            how = "--timeout allows more" if shrunk.stopped == "timeout" else "interrupted"
            note(f"stopped after {count(shrunk.trials, 'trial')} ({how})")

    def saved(self, number: int, path: Path) -> None:
        say(f"saved as example {number} in {path}")

    def _extent(self, found: Difference, is_example: bool) -> str:
        if is_example:
            settings = ", ".join(f"{name}={value}" for name, value in found.params.items())
            return f"this case from its examples{', with ' if settings else ''}{settings}"
        lines, of = found.text.count("\n") + 1, self.text.count("\n") + 1
        if lines == of:
            return f"these {len(found.text)} characters (of {len(self.text)})"
        return f"{'this line' if lines == 1 else f'these {lines} lines'} (of {of})"

    def _show_case(self, found: Difference, will_save: bool) -> None:
        lines = found.text.split("\n")
        for line in lines[:SHOWN_LINES]:
            say(f"    {line[:SHOWN_WIDTH]}" if line else "")
        if len(lines) > SHOWN_LINES or max(map(len, lines)) > SHOWN_WIDTH:
            say(f"    (cut off here; --json and --save have all {len(found.text):,} bytes)", "dim")
        yours = f"yours {short_answer(found.result)}, "
        if failure := found.result.failure:
            place = f" at {found.symptom.place}" if found.symptom.place else ""
            yours = f"yours fails{place}: {one_line(failure.message)[:SHOWN_WIDTH]}\n"
        command = shlex.join(["aoc", *sys.argv[1:], "--save"])
        advice = "" if will_save else f"; `{command}` keeps this as an example"
        say(f"{yours}expected {found.result.expected}{advice}")

    def _record(self, shrunk: Shrunk, part: int) -> dict[str, object]:
        found = shrunk.case
        record: dict[str, object] = {
            "year": self.solver.year,
            "day": self.solver.day,
            "part": part,
            "solver": self.solver.name,
            "against": self.against,
            "input": found and found.text,
            "answer": found.result.answer.text if found and found.result.answer else None,
            "expected": found and found.result.expected,
            "trials": shrunk.trials,
        }
        return record | ({"params": dict(found.params)} if found and found.params else {})
