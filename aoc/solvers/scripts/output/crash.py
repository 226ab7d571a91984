"""Describe a crash or a failed build. No other module parses the text of a script's traceback."""

import os
import re
import signal
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from aoc.model import Failure
from aoc.solvers.scripts.script import INJECTED, Script

SHOWN_LINES = 15  # at each end of a long output
ERROR_LINE = r"(?m)^(?:Exception in thread \S+ )?((?:[\w.]*(?:Error|Exception)\b|panic: ).{,200})"
PYTHON_FRAME = r'(?m)^\s*File "(.+)", line (\d+)'  # the innermost frame comes last
OTHER_FRAME = r"(\.[a-z]+):(\d+)"  # as in main.rs:12; the innermost frame comes first
OUR_FILE = re.escape(str(INJECTED))
OUR_FRAME = rf'(?m)^  File "{OUR_FILE}.*\n(?:    .*\n)*|^    at .*{OUR_FILE}.*\n'


def crash(script: Script, sources: Iterable[Path], status: int, errors: str) -> Failure:
    """Return the Failure of a script that ended with that status and that standard error."""
    errors = re.sub(OUR_FRAME, "", errors)
    ending = f"exit status {status}" if status > 0 else signal.strsignal(-status)
    cause = [ending, *re.findall(ERROR_LINE, errors)][-1]
    file, line = _location(script, [script.path, *sources], errors)
    return failure(f"{script.name} failed ({cause})", errors)._replace(file=file, line=line)


def failure(message: str, output: str = "") -> Failure:
    details = f"{message}\n{excerpt(output)}" if output.strip() else None
    return Failure("crash", message, details)


def excerpt(output: str) -> str:
    """Return the start and the end of an output, indented."""
    lines = [line[:300] for line in output.rstrip().splitlines()]
    if (hidden := len(lines) - 2 * SHOWN_LINES) > 1:
        lines[SHOWN_LINES:-SHOWN_LINES] = [f"({hidden:,} lines are left out)"]
    return "\n".join(f"  {line}" for line in lines)


def _location(script: Script, sources: list[Path], errors: str) -> tuple[str | None, int | None]:
    """Return the file and line of the innermost frame of a traceback that is in a player's file."""
    for name, line in reversed(re.findall(PYTHON_FRAME, errors)):
        path = Path(name)
        is_own = path.is_relative_to(script.root) and "site-packages" not in path.parts
        if file := str(path) if is_own and os.path.isfile(path) else _source(name, sources):
            return file, int(line)
    for text in errors.splitlines():
        for frame in re.finditer(OTHER_FRAME, text):
            if file := _source(text[: frame.end(1)], sources):
                return file, int(frame[2])
    return None, None


def _source(text: str, sources: list[Path]) -> str | None:
    """Return the source file that a text ends with. A traceback may give only part of its path."""
    text = text.replace("\\", "/")
    for path in sources:
        if text.endswith(path.as_posix()):
            return str(path)
    name = PurePosixPath(re.split(r"[\s(']", text)[-1])
    if name.is_absolute() or "node_modules" in name.parts:
        return None
    return next(
        (str(path) for path in sources if path.parts[-len(name.parts) :] == name.parts), None
    )
