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

PATHS_IGNORE_CASE = sys.platform in ("win32", "darwin")
PROGRAM_SUFFIX = ".exe" if sys.platform == "win32" else ""

__all__ = ["PATHS_IGNORE_CASE", "PROGRAM_SUFFIX", "console", "processes"]
