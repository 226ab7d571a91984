"""Collect the rows of the table in a player's README, and write it between two markers."""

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
from aoc.solvers.scripts.languages import UNKNOWN, language_of
from aoc.text import read_file

START, END = "<!-- aoc:start -->", "<!-- aoc:end -->"
MARKDOWN_SUFFIXES = ".md", ".markdown"


class Solution(NamedTuple):
    path: Path
    seconds: Mapping[int, float | None]  # by part


class Entry(NamedTuple):
    day: Day
    title: str
    solutions: Sequence[Solution]


def entries(catalog: Catalog, account: Account | None) -> Iterator[Entry]:
    """Yield each day that has a star or one of the player's solvers, newest year first."""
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
    """Return whether the solver is in the player's repository, so that a link to it will work."""
    is_installed = solver.origin == BUNDLED or "site-packages" in path.parts
    return path.is_relative_to(root) and not is_installed


def find_readme(folder: Path) -> Path:
    """Return the folder's README, however its name is spelt, or else the path for a new one."""
    found = [p for p in sorted(folder.iterdir()) if p.stem.lower() == "readme" and p.is_file()]
    markdown = [path for path in found if path.suffix.lower() in MARKDOWN_SUFFIXES]
    return [*markdown, *found, folder / "README.md"][0]


def update(path: Path, table: Sequence[str]) -> bool:
    """Put the table's lines between the file's markers. Return whether the file changed.

    If there are no markers, they are added at the end. The rest of the file stays byte for byte.
    """
    old = ""
    if path.exists():
        read_file(path)  # raises a clear error if the file is unreadable or too large
        try:
            old = path.read_bytes().decode()
        except UnicodeDecodeError:
            raise AocError(f"{path} is not UTF-8 text; save it as UTF-8") from None
    new = _with_table(old, table, path)
    if new == old:
        return False
    path.open("ab").close()  # creates a new file with the usual mode, and refuses a read-only one
    files.write(path, new, mode=os.stat(path).st_mode)
    return True


def _with_table(text: str, table: Sequence[str], path: Path) -> str:
    newline = "\r\n" if text.count("\r\n") * 2 > text.count("\n") else "\n"
    is_new = not _find_markers(text)
    if language_of(path) is not UNKNOWN or (
        is_new and path.suffix.lower() not in MARKDOWN_SUFFIXES
    ):
        raise AocError(f"{path} is not a Markdown file; name one, as in `aoc readme STARS.md`")
    if is_new:
        gap = newline * (1 if text.endswith("\n") else 2) if text else ""
        text += gap + START + newline + END + newline
    markers = _find_markers(text)
    if not markers:
        raise AocError(f"{path} ends inside a block of code; close that block, and run again")
    if [marker[1] for marker in markers] != [START, END]:
        raise AocError(f"{path} needs one line {START} and, after it, one line {END}; fix it there")
    block = newline.join(["", "", *table, "", ""])
    return text[: markers[0].end()] + block + text[markers[1].start() :]


def _find_markers(text: str) -> list[re.Match[str]]:
    """Return the markers that are on lines of their own, except those quoted in blocks of code."""
    from markdown_it import MarkdownIt

    code_lines: set[int] = set()
    for token in MarkdownIt().parse(text.removeprefix("\ufeff")):
        is_html_code = token.type == "html_block" and re.search(r"(?i)<(pre|code)\b", token.content)
        if token.map and (token.type in ("fence", "code_block") or is_html_code):
            code_lines.update(range(*token.map))
    markers = re.finditer(rf"(?m)^\ufeff?[ \t]*({START}|{END})[ \t]*(?=\r?$)", text)
    return [marker for marker in markers if _line_number(text, marker.start()) not in code_lines]


def _line_number(text: str, position: int) -> int:
    """Return the number of the line at this position, counting from 0 as markdown-it does."""
    return len(re.findall(r"\r\n?|\n", text[:position]))
