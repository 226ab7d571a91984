"""Run a script with a probe: a module of ours that inspects it from inside its interpreter."""

import json
from collections.abc import Mapping
from pathlib import Path

from aoc.model import Solver
from aoc.solvers.scripts.languages import language_of
from aoc.solvers.scripts.script import scripts_of


def with_probe(solver: Solver, module: Path, settings: Mapping[str, object]) -> Solver | None:
    """Return a solver whose runs call `start(settings)` of that module before the script starts.

    Return None if the solver is not made of scripts in a language that supports probes.

    The script runs in a copy of the workspace, and its code objects name the copied files. A
    setting that is the path of a player's file, or a list of them, is changed to match.
    `settings["players_path"]` is a function that changes such a path back.
    """
    scripts = scripts_of(solver)
    if not scripts or not all(language_of(script.path).loads_probes for script in scripts):
        return None
    request = json.dumps([str(module), settings])
    return solver._replace(details=tuple(script._replace(probe=request) for script in scripts))
