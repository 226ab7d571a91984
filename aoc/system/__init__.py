"""All that differs between Windows and the POSIX systems, Linux and macOS.

Each subject has a file for POSIX and a file for Windows, which offer the same names. This module
picks the right one, so other code imports it from here and never asks which system it runs on.
"""

import sys

if sys.platform == "win32":
    from aoc.system import windows_console as console
    from aoc.system import windows_processes as processes
else:
    from aoc.system import posix_console as console
    from aoc.system import posix_processes as processes

# Windows updates a file's time of access late or never, and also when a virus scanner reads it.
ACCESS_TIMES_ARE_RELIABLE = sys.platform != "win32"
PATHS_IGNORE_CASE = sys.platform in ("win32", "darwin")
PROGRAM_SUFFIX = ".exe" if sys.platform == "win32" else ""

__all__ = [
    "ACCESS_TIMES_ARE_RELIABLE",
    "PATHS_IGNORE_CASE",
    "PROGRAM_SUFFIX",
    "console",
    "processes",
]
