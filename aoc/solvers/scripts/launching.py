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
from aoc.solvers.scripts.reading import Reading, read_run
from aoc.solvers.scripts.script import JAVASCRIPT, PYTHON, Script, source_text
from aoc.solvers.scripts.stage import Stage

INJECTED = Path(__file__).with_name("injected")
RELATIVE_IMPORT = re.compile(r"^from \.", re.MULTILINE)
STARTS_PROGRAMS = re.compile(r"\bsubprocess\b|\bos\.(system|popen)\b")  # which could write anywhere


class Manner(NamedTuple):
    """The choices on which scripts differ, and which cannot all be offered at once."""

    argument: bool  # the input's path is its first argument
    newline: str = "\n"
    final_newline: bool = True
    odd_name: str | None = None  # one more file that is the input
    asserts: bool = True
    token_names: tuple[str, ...] = ()  # variables that it wants set


class Run(NamedTuple):
    manner: Manner
    status: int  # minus the signal, if one ended it
    out: str
    err: str
    seconds: float
    readings: dict[int, Reading]
    has_read: bool  # the input


def launch(script: Script, case: Case, manner: Manner, echo: bool = False) -> Run:
    script = script._replace(input=manner.odd_name or script.input)
    run, is_traced = _launch(script, case, manner, echo)
    if is_traced:
        return run
    empty, _ = _launch(script, case._replace(text=""), manner, echo=False)
    return run._replace(has_read=(empty.status, empty.readings) != (run.status, run.readings))


def _launch(script: Script, case: Case, manner: Manner, echo: bool) -> tuple[Run, bool]:
    """Also whether a read of the input would have left a trace."""
    is_python = script.path.suffix in PYTHON and not script.is_built
    is_embedded = script.is_built and bool(sources.embedded_names(script))
    out = building.program(script, case.text) if script.is_built else Path()
    with Stage(script, case.text, manner.newline, manner.final_newline) as stage:
        if not is_python or STARTS_PROGRAMS.search(source_text(script.path)):
            stage.copy_workspace(sources.input_names(script), sources.named_files(script))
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
        status, printed, err, seconds = process.execute(words, stage, path.parent, env, echo)
        readings = read_run(printed, "" if status else err, stage.submitted(), script.part)
        has_read = stage.was_read() or (is_embedded and case.text.encode() in out.read_bytes())
        is_traced = has_read or is_python or (not is_embedded and stage.can_tell_reads())
        return Run(manner, status, printed, err, seconds, readings, has_read), is_traced


def _interpreter(script: Script, path: Path) -> list[str]:
    if path.suffix in JAVASCRIPT:
        return ["node", "--require", str(INJECTED / "preload.cjs"), str(path)]
    own = script.root / ".venv" / "bin" / "python"
    python = str(own) if own.exists() else sys.executable
    if RELATIVE_IMPORT.search(source_text(path)):
        return [python, "-m", script.name.removesuffix(".py").replace("/", ".")]
    return [python, "--", path.name]


def _settings(stage: Stage, case: Case, manner: Manner) -> dict[str, str]:
    """For the files in `injected`. Any command may start Python, so all get them."""
    script = stage.script
    words = [names.SUFFIXES, names.SAMPLES, names.OTHERS + names.SECRETS]
    declared = os.path.normpath(script.input_name) if script.input_name else ""
    return {
        **dict.fromkeys(manner.token_names, names.NO_TOKEN),
        "AOC_YEAR": str(script.year),
        "AOC_DAY": str(script.day),
        "AOC_SCRIPT_ROOT": str(script.root),
        "AOC_SCRIPT_FOLDERS": "\n".join(str(stage.place(folder)) for folder in script.folders),
        "AOC_SCRIPT_SCRATCH": str(stage.folder),
        "AOC_SCRIPT_INPUT": declared.replace(f"..{os.sep}", "").lstrip(os.sep),
        "AOC_SCRIPT_NAMES": json.dumps(words),
        "AOCD_EXTRA": json.dumps(dict(case.params), default=str),
        "PYTHONPATH": os.pathsep.join(filter(None, [str(INJECTED), os.environ.get("PYTHONPATH")])),
        "PYTHONUSERBASE": site.getuserbase(),
        "PYTHONOPTIMIZE": "" if manner.asserts else "1",
        "PYTHONDONTWRITEBYTECODE": "",  # or each run would compile `injected`
        "PYTHONBREAKPOINT": "0",
        "PYTHONUTF8": "1",
        "MPLBACKEND": "Agg",  # a plot opens no window to wait for
    }
