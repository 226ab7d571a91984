"""Read a TOML file of buggy solvers, and install one in the scratch workspace.

Each `[[solver]]` table has a `year`, `day` and `part`, and a `mistake` in words. The fixed solver
is one of `source` (a whole plugin), `solve` (code that defines `solve(text)`) and `script`.
Replacing the text `right`, which occurs once in it, with `wrong` gives the buggy solver. `example`
is an input on which both are right, and `answer`, if it is given, is that example's answer.
"""

import shutil
import sys
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

PLUGIN = """\
import functools, itertools, json, math, re
from collections import Counter
from aoc import hookimpl
def ints(text):
    return [int(number) for number in re.findall(r"-?\\d+", text)]
def grid(text):
    return {{x + y * 1j: c for y, row in enumerate(text.split()) for x, c in enumerate(row)}}
{code}
@hookimpl
def part{part}(data):
    return solve(data)
"""
SETTINGS = '[[tool.aoc.scripts]]\npath = "scripts/{year}/{day}_{part}.py"\n'


class Bug(NamedTuple):
    year: int
    day: int
    part: int
    mistake: str
    fixed: str
    buggy: str
    is_script: bool
    example: str | None
    answer: object

    @property
    def puzzle(self) -> str:
        return f"{self.year}/{self.day}/{self.part}"

    def install(self, source: str, year: int, day: int) -> None:
        """Make the source the workspace's only solver, for the given day."""
        for folder in "plugins", "scripts":
            shutil.rmtree(folder, ignore_errors=True)
        path = Path(f"plugins/y{year}/day{day:02}.py")
        path.parent.mkdir(parents=True)
        if self.is_script:
            path = Path(f"scripts/{year}/{day}_{self.part}.py")
            path.parent.mkdir(parents=True)
        path.write_text(source, encoding="utf-8")
        Path("pyproject.toml").write_text(SETTINGS, encoding="utf-8")


def read_bugs(path: Path, words: Sequence[str]) -> list[Bug]:
    """Return the bugs whose puzzle or mistake has one of the words, or all if there is no word."""
    bugs = []
    for table in tomllib.loads(path.read_text(encoding="utf-8"))["solver"]:
        year, day, part, right = table["year"], table["day"], table["part"], table["right"]
        code = table.get("source") or table.get("script") or table["solve"]
        if code.count(right) != 1:
            sys.exit(f"{year}/{day}: {right!r} must occur once in the source")
        fixed, buggy = (
            PLUGIN.format(code=text, part=part) if "solve" in table else text
            for text in (code, code.replace(right, table["wrong"]))
        )
        example = table.get("example"), table.get("answer")
        bugs.append(
            Bug(year, day, part, table["mistake"], fixed, buggy, "script" in table, *example)
        )
    return [bug for bug in bugs if any(w in f"{bug.puzzle} {bug.mistake}" for w in words or [""])]
