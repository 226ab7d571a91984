"""Temporary folders that are named after their process, so that another process can remove them.

On Windows, a worker gets no chance to tidy up when it is stopped, and a folder cannot be removed
while a process that a script left behind is still in it.
"""

import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir


def scratch_folder() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix=f"aoc-{os.getpid()}-", ignore_cleanup_errors=True)


def remove_scratch_folders(pid: int) -> None:
    """Remove the folders that a process, which has ended, left behind."""
    for folder in Path(gettempdir()).glob(f"aoc-{pid}-*"):
        shutil.rmtree(folder, ignore_errors=True)
