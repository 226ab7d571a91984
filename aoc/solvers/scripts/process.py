"""A script's process: it has the input, but no token, proxy or terminal."""

import os
import re
import shutil
import subprocess
import sys
from collections import deque
from contextlib import suppress
from pathlib import Path
from time import perf_counter
from typing import IO

from aoc.errors import PluginError
from aoc.solvers.scripts.stage import Stage

SECRET = re.compile(r"(?i)session|token|cookie|^aocd_|_proxy$")
NOWHERE = "http://127.0.0.1:1"
KEPT_LINES = 2000  # at each end of a long output
NOTABLE = r"(?i)part|answer|^\w+$"  # lines that are kept from its middle too
LONGEST_LINE = 2**16
SHOWN_LINES = 15  # at each end


def without_token() -> dict[str, str]:
    """The environment for a compiler, which keeps its proxy for fetching dependencies."""
    token = os.environ.get("AOC_SESSION")
    return {
        name: value
        for name, value in os.environ.items()
        if value != token and (name.lower().endswith("_proxy") or not SECRET.search(name))
    }


def environment(stage: Stage, needs_home: bool) -> dict[str, str]:
    """Its home is a new one. Tools that live in the real one are linked, but not `.config`."""
    home, real_home = stage.folder / "home", Path.home()
    if needs_home:
        home.mkdir()
        aocd = [Path(os.environ.get(name, "/")) for name in ("AOCD_DIR", "AOCD_CONFIG_DIR")]
        for folder in filter(Path.is_dir, real_home.glob(".*")):
            if folder.name != ".config" and not any(p.is_relative_to(folder) for p in aocd):
                (home / folder.name).symlink_to(folder)
    proxies = ["http_proxy", "https_proxy", "all_proxy"]
    return {
        **{name: value for name, value in without_token().items() if not SECRET.search(name)},
        **dict.fromkeys([*proxies, *map(str.upper, proxies)], NOWHERE),
        **dict.fromkeys(["HOME", "USERPROFILE", "XDG_CONFIG_HOME"], str(home)),
        "XDG_CACHE_HOME": os.environ.get("XDG_CACHE_HOME") or str(real_home / ".cache"),
    }


def find_program(name: str, folder: Path, purpose: str, setting: str) -> str:
    if found := shutil.which(folder / name if "/" in name else name):
        return str(found)
    raise PluginError(
        f"{purpose} needs {name}, which was not found; "
        f"install it, or set `{setting}` in [[tool.aoc.scripts]]"
    )


def execute(
    words: list[str], stage: Stage, folder: Path, env: dict[str, str], echo: bool
) -> tuple[int, str, str, float]:
    """Its exit status, output, errors and seconds. `echo` passes the output on as it comes."""
    with stage.input.open("rb") as given, open(stage.folder / "stderr", "w+b") as errors:
        start = perf_counter()
        with subprocess.Popen(
            words,
            cwd=folder,
            env=env,
            stdin=given,
            stdout=subprocess.PIPE,
            stderr=errors,
            preexec_fn=_leave_terminal if _has_terminal() else None,
        ) as process:
            assert process.stdout
            try:
                out = _read(process.stdout, echo)
                status = process.wait()
            finally:
                process.kill()
        seconds = perf_counter() - start
        if given.tell():
            stage.input.touch()  # tells that it was read, on any file system
        errors.seek(0)
        err = _read(errors, echo=False)
        return status, stage.in_players_terms(out), stage.in_players_terms(err), seconds


def _read(stream: IO[bytes], echo: bool) -> str:
    head: list[str] = []
    tail: deque[str] = deque(maxlen=KEPT_LINES)
    while line := stream.readline(LONGEST_LINE).decode(errors="replace"):
        if len(tail) == KEPT_LINES and len(head) < 2 * KEPT_LINES and re.search(NOTABLE, tail[0]):
            head.append(tail[0])
        (head if len(head) < KEPT_LINES else tail).append(line)
        if echo:
            sys.stdout.write(line if line.endswith("\n") else line + "\n")
    return "".join([*head, *tail])


def _has_terminal() -> bool:
    with suppress(OSError), open("/dev/tty", "rb", buffering=0):
        return True
    return False


def _leave_terminal() -> None:
    """A new session would do it too, but would leave the worker's group, which is killed as one."""
    import fcntl
    import termios

    with suppress(OSError), open("/dev/tty", "rb", buffering=0) as terminal:
        fcntl.ioctl(terminal, termios.TIOCNOTTY)


def excerpt(text: str) -> str:
    lines = [line[:300] for line in text.rstrip().splitlines()]
    if (hidden := len(lines) - 2 * SHOWN_LINES) > 1:
        lines[SHOWN_LINES:-SHOWN_LINES] = [f"({hidden:,} lines are left out)"]
    return "\n".join(f"  {line}" for line in lines)
