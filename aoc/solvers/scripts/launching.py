"""One run of a script, with the input offered in every way that its language may look for it."""

import json
import os
import re
import site
import sys
from pathlib import Path
from typing import NamedTuple

from aoc.model import Case
from aoc.solvers.scripts import building, process, sources
from aoc.solvers.scripts.injected import _aoc_names as names
from aoc.solvers.scripts.script import JAVASCRIPT, PYTHON, Script, source_text
from aoc.solvers.scripts.stage import Stage

INJECTED = Path(__file__).with_name("injected")
RELATIVE_IMPORT = re.compile(r"^from \.", re.MULTILINE)


class Manner(NamedTuple):
    """The choices on which scripts differ, and which cannot all be offered at once."""

    argument: bool  # the input's path is its first argument
    final_newline: bool = True
    asserts: bool = True


class Run(NamedTuple):
    ending: process.Ending
    submitted: str  # what it gave to aocd, a line an answer
    is_blind: bool  # a read of the input would have left no trace


def launch(script: Script, case: Case, manner: Manner) -> Run:
    is_python = script.path.suffix in PYTHON and not script.is_built
    out = building.program(script, case.text) if script.is_built else Path()
    with Stage(script, case.text, manner.final_newline) as stage:
        if not is_python:
            stage.copy_workspace(script.path.parent, sources.input_names(script))
        path = stage.place(script.path)
        if script.command:
            places = {"path": path, "out": out, "root": stage.root, "input": stage.input}
            words = script.words(script.command, **places)
        else:
            words = [str(out)] if script.is_built else _interpreter(script, path)
            words += [str(stage.input)] * manner.argument
        words[0] = process.find_program(words[0], path.parent, script.name, "command")
        env = process.environment(stage, needs_home=bool(script.command) or not is_python)
        env |= _settings(stage, case, manner)
        ending = process.execute(words, stage, path.parent, env)
        notes = stage.folder / "submitted"
        submitted = source_text(notes) if notes.exists() else ""
        is_traced = ending.has_read or is_python or stage.can_tell_reads()
        return Run(ending, submitted, not is_traced)


def _interpreter(script: Script, path: Path) -> list[str]:
    if path.suffix in JAVASCRIPT:
        return ["node", "--require", str(INJECTED / "preload.cjs"), str(path)]
    own = script.root / ".venv" / "bin" / "python"
    python = str(own) if own.exists() else sys.executable
    if RELATIVE_IMPORT.search(source_text(path)):
        return [python, "-m", ".".join(path.relative_to(script.root).with_suffix("").parts)]
    return [python, str(path)]


def _settings(stage: Stage, case: Case, manner: Manner) -> dict[str, str]:
    """For the files in `injected`. Any command may start Python, so all get them."""
    script = stage.script
    words = {"suffixes": names.SUFFIXES, "samples": names.SAMPLES}
    declared = os.path.normpath(script.input_name) if script.input_name else ""
    return {
        "AOC_YEAR": str(script.year),
        "AOC_DAY": str(script.day),
        "AOC_SCRIPT_ROOT": str(script.root),
        "AOC_SCRIPT_FOLDERS": "\n".join(str(stage.place(folder)) for folder in script.folders),
        "AOC_SCRIPT_SCRATCH": str(stage.folder),
        "AOC_SCRIPT_INPUT": declared.replace(f"..{os.sep}", "").lstrip(os.sep),
        "AOC_SCRIPT_NAMES": json.dumps(words | {"others": names.OTHERS + names.SECRETS}),
        "AOCD_EXTRA": json.dumps(dict(case.params), default=str),
        "PYTHONPATH": os.pathsep.join(filter(None, [str(INJECTED), os.environ.get("PYTHONPATH")])),
        "PYTHONUSERBASE": site.getuserbase(),
        "PYTHONOPTIMIZE": "" if manner.asserts else "1",
        "PYTHONBREAKPOINT": "0",
        "PYTHONUTF8": "1",
        "MPLBACKEND": "Agg",  # a plot opens no window to wait for
    }
