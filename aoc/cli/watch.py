"""`aoc run --watch`: a new process for each save, so code is fresh and a run can be stopped."""

import signal
import sys
from functools import partial
from multiprocessing.process import BaseProcess
from pathlib import Path
from time import strftime
from typing import Any

from watchfiles import watch

from aoc.cli import guard
from aoc.cli.views.output import note
from aoc.discovery import Catalog
from aoc.errors import AocError
from aoc.pool import CONTEXT, stop

QUIET_MS = 20  # an editor's save is several events; a run starts when they have paused this long


def watch_and_run(catalog: Catalog, arguments: dict[str, Any]) -> int:
    """Call `aoc run` with these arguments now, and after each change, until Ctrl-C."""
    folders = [place.folder for place in catalog.places() if place.folder.is_dir()]
    if not folders:
        raise AocError(f"there is no {catalog.own.folder} to watch; `aoc new YEAR DAY` makes it")
    file = Path(arguments["input_file"]).resolve() if arguments["input_file"] else None

    def matters(_change: object, name: str) -> bool:
        path = Path(name)
        return path.suffix in (".py", ".toml") and not path.name.startswith((".", "#"))

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    arguments = arguments | {"watch": False, "submit": False}
    process: BaseProcess | None = None
    stamp = 0
    try:
        # The first, empty batch comes once the watcher is listening, so that no save is missed.
        for changes in watch(
            *folders, watch_filter=matters, step=QUIET_MS, rust_timeout=100, yield_on_timeout=True
        ):
            # Watching the input's whole folder could mean watching a home directory.
            old, stamp = stamp, file.stat().st_mtime_ns if file and file.exists() else 0
            if changes or stamp != old or process is None:
                stopped = "; stopped the run before" if _stop(process) else ""
                note(f"--- {strftime('%H:%M:%S')}, watching for saves (Ctrl-C ends){stopped}")
                process = CONTEXT.Process(target=_run, args=(arguments,))
                process.start()
    except KeyboardInterrupt:
        pass
    finally:
        _stop(process)
    return 0


def _stop(process: BaseProcess | None) -> bool:
    """Whether it was still running."""
    if process is None or not process.is_alive():
        return False
    stop(process)
    return True


def _run(arguments: dict[str, Any]) -> None:
    from aoc.cli.commands.run import command

    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    sys.stdin = open(0, closefd=False)  # noqa: SIM115 - multiprocessing closed it; pdb needs it
    assert command.callback
    guard(partial(command.callback, **arguments))
