"""Run a solver with a probe inside it, and collect what the probe reports."""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from aoc.engine.shrink.trials import Runner
from aoc.model import Case, Failure, Result, Solver
from aoc.solvers import calling
from aoc.solvers.importer import FRAMEWORK
from aoc.solvers.locations import STANDARD_LIBRARY
from aoc.solvers.scripts.run.probe import with_probe

SCRIPT_PROBE = Path(__file__).with_name("probes") / "_aoc_script_probe.py"


class Probed(NamedTuple):
    result: Result
    reports: list[Any]  # empty if the solver is not written in Python
    was_interrupted: bool = False


def run_probed(
    runner: Runner, case: Case, probe: str, settings: dict[str, Any], seconds: float | None = None
) -> Probed:
    """Run one part of a case. The reports are kept even if a limit or Ctrl-C stops the solver."""
    with TemporaryDirectory(prefix="aoc-", ignore_cleanup_errors=True) as folder:
        path = Path(folder, "reports")
        path.touch()
        arguments = {"probe": probe, "settings": settings, "reports": str(path)}
        try:
            if probed := with_probe(runner.solver, SCRIPT_PROBE, arguments):
                results, stopped = runner.call(seconds, calling.solve, probed, case)
            else:
                results, stopped = runner.call(seconds, _solve, runner.solver, case, arguments)
            was_interrupted = False
        except KeyboardInterrupt:
            location = runner.worker.close()
            where = (location.file, location.line) if location else (None, None)
            results, stopped = [], Failure("timeout", "interrupted", None, *where)
            was_interrupted = True
        reports = []
        with suppress(ValueError):  # the last line is cut off if the process was killed
            for line in path.read_bytes().splitlines():
                reports.append(json.loads(line))
    return Probed(runner.result(case, results, stopped), reports, was_interrupted)


def _solve(solver: Solver, case: Case, arguments: dict[str, Any]) -> Iterator[Result]:
    """Run a solver in the worker's own interpreter, with the probe."""
    probe = import_module(f"{__package__}.probes.{arguments['probe']}")
    own_files = {str(file) for file in solver.files}

    def players_file(name: str) -> str | None:
        return name if name in own_files or not _is_library(name) else None

    with open(arguments["reports"], "ab", buffering=0) as file:

        def report(value: object) -> None:
            file.write(json.dumps(value).encode() + b"\n")

        stop = probe.start(arguments["settings"], players_file, report)
        try:
            results = list(calling.solve(solver, case))
        finally:
            stop()
    yield from results


@cache
def _is_library(name: str) -> bool:
    file = Path(name)
    is_installed = "site-packages" in file.parts or file.is_relative_to(STANDARD_LIBRARY)
    return is_installed or file.is_relative_to(FRAMEWORK) or file.suffix != ".py"
