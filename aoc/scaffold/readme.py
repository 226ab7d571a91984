"""The table in a player's README: what it lists, and its place between two markers."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from aoc import events
from aoc.errors import AocError
from aoc.model import BUNDLED, Solver
from aoc.site import files, timings
from aoc.site.account import Account
from aoc.site.calendar import Day, calendar, title
from aoc.solvers.catalog import Catalog
from aoc.text import read_file

START, END = "<!-- aoc:start -->", "<!-- aoc:end -->"
# A marker on a line of its own, or else a block of code, in which a marker is only quoted.
MARKER_OR_CODE = re.compile(
    rf"^\ufeff?[ \t]*(?:(?P<marker>{START}|{END})[ \t]*(?=\r?$)"
    r"|(?P<fence>```+|~~~+)[^`\n]*\n(?s:.*?)^[ \t]*(?P=fence))",
    re.MULTILINE,
)


class Solution(NamedTuple):
    path: Path
    seconds: Mapping[int, float | None]  # by part


class Entry(NamedTuple):
    day: Day
    title: str
    solutions: Sequence[Solution]


def entries(catalog: Catalog, account: Account | None) -> Iterator[Entry]:
    """The days with a star or a solver of the player's own, newest year first."""
    root = catalog.workspace.root
    own = [(s, s.path) for s in catalog.solvers() if s.path and _is_own(s, s.path, root)]
    measured = timings.load(root)
    for year in reversed(events.years()):
        for day in calendar(account, year):
            solutions = [
                Solution(path, {n: measured.get((year, day.day, solver.name, n)) for n in (1, 2)})
                for solver, path in own
                if (solver.year, solver.day) == (year, day.day)
            ]
            if solutions or day.stars:
                yield Entry(day, title(account, day), solutions)


def _is_own(solver: Solver, path: Path, root: Path) -> bool:
    """Whether it is in the repository, so that a link to it holds."""
    is_installed = solver.origin == BUNDLED or "site-packages" in path.parts
    return path.is_relative_to(root) and not is_installed


def update(path: Path, lines: Sequence[str]) -> bool:
    """Put the lines between the markers, which are added if need be. True if the file changed."""
    old = ""
    if path.exists():
        read_file(path)  # for its refusals
        old = path.read_bytes().decode()
    new = _with_lines(old, lines, path)
    if new == old:
        return False
    path.open("ab").close()  # makes a new file with the usual mode, and refuses a read-only one
    files.write(path, new, mode=os.stat(path).st_mode)
    return True


def _with_lines(text: str, lines: Sequence[str], path: Path) -> str:
    newline = "\r\n" if text.count("\r\n") * 2 > text.count("\n") else "\n"
    block = newline.join(["", "", *lines, "", ""])
    markers = [match for match in MARKER_OR_CODE.finditer(text) if match["marker"]]
    if not markers:
        gap = newline * (1 if text.endswith("\n") else 2) if text else ""
        return text + gap + START + block + END + newline
    if [match["marker"] for match in markers] != [START, END]:
        raise AocError(f"{path} needs one line {START} and, after it, one line {END}; fix it there")
    return text[: markers[0].end()] + block + text[markers[1].start() :]
