"""Start a script's process, detached from the terminal, and collect what it prints."""

import os
import re
import shutil
import subprocess
import sys
from collections import deque
from contextlib import suppress
from pathlib import Path
from threading import Thread
from time import perf_counter
from typing import IO, NamedTuple

from aoc.errors import PluginError
from aoc.solvers.scripts.stage.folder import Stage
from aoc.system import console

KEPT_LINES = 2000  # at each end of a long output
NOTABLE_LINE = r"(?i)part|answer|^\w+$"  # these lines are also kept from the middle of an output
LONGEST_LINE = 2**16
END_MARK = b"\0the script has ended\n"  # it is written as a line of its own


class Finished(NamedTuple):
    status: int  # minus the signal's number, if a signal ended it
    out: str
    err: str
    seconds: float
    has_read_stdin: bool


def find_program(name: str, stage: Stage, env: dict[str, str], purpose: str, setting: str) -> str:
    """Return a program's path. For a program that is not copied, as in `.venv`, use the original.

    `purpose` and `setting` go into the error message if the program is not found.
    """
    places = [name]
    if os.path.dirname(name):
        own_folder = stage.script.path.parent
        places = [str(stage.path.parent / name), str(own_folder / stage.with_players_paths(name))]
    for place in places:
        if found := shutil.which(place, path=env.get("PATH")):
            return found
    raise PluginError(
        f"{purpose} needs {stage.with_players_paths(name)}, which was not found; "
        f"install it, or set `{setting}` in [[tool.aoc.scripts]]"
    )


def execute(
    words: list[str], stage: Stage, stdin: Path, env: dict[str, str], echo: bool
) -> Finished:
    """Run a command in the scratch folder. With `echo`, show its output as it is printed."""
    reader, writer = os.pipe()
    with (
        open(reader, "rb") as output,
        open(writer, "wb", buffering=0) as output_writer,
        open(stdin, "rb") as given,
        open(stage.folder / "stderr", "w+b") as errors,
    ):
        start = perf_counter()
        process = subprocess.Popen(
            words,
            cwd=stage.working_folder,
            env=env,
            stdin=given,
            stdout=output_writer,
            stderr=errors,
            **console.without_terminal(),
        )
        waiter = Thread(target=_mark_end, args=(process, output_writer), daemon=True)
        waiter.start()
        try:
            out = _read(output, stage, echo)
            waiter.join()
        finally:
            process.kill()
        seconds = perf_counter() - start
        errors.seek(0)
        err = _read(errors, stage, echo=False)
        return Finished(process.returncode, out, err, seconds, given.tell() > 0)


def _mark_end(process: subprocess.Popen[bytes], output: IO[bytes]) -> None:
    """Write END_MARK to the pipe when the script ends.

    The reader cannot wait for the pipe to close, as a background process may keep it open.
    """
    process.wait()
    with suppress(OSError, ValueError):  # the run was interrupted
        output.write(b"\n" + END_MARK)


def _read(stream: IO[bytes], stage: Stage, echo: bool) -> str:
    """Read an output, and replace the paths of the copy by the player's own paths.

    Most lines in the middle of a very long output are dropped.
    """
    head: list[str] = []
    tail: deque[str] = deque(maxlen=KEPT_LINES)
    blank = ""  # a blank line is echoed late, as the one before the end mark is our own
    while (data := stream.readline(LONGEST_LINE)) not in (b"", END_MARK):
        line = data.decode(errors="replace").replace("\r\n", "\n")
        if stage.folder.name in line:
            line = stage.with_players_paths(line)
        is_dropping = len(tail) == KEPT_LINES and len(head) < 2 * KEPT_LINES
        if is_dropping and re.search(NOTABLE_LINE, tail[0]):
            head.append(tail[0])
        (head if len(head) < KEPT_LINES else tail).append(line)
        if echo:
            sys.stdout.write(blank if line == "\n" else blank + line.removesuffix("\n") + "\n")
            blank = line if line == "\n" else ""
    return "".join([*head, *tail])
