"""Write the index of techniques in learning.md, from the docstrings of the bundled days.

Run it with `python docs/technique_index.py`. A test fails while the index is out of date.
"""

from collections import defaultdict
from pathlib import Path

from aoc.lessons import load_lesson
from aoc.model import DEFAULT
from aoc.solvers.days import BUNDLED_DAYS, solvers_in

PAGE = Path(__file__).with_name("learning.md")
MARKER = "<!-- The rest of this page is written by technique_index.py. -->\n"


def updated_page() -> str:
    days = defaultdict(list)
    for solver in solvers_in(BUNDLED_DAYS):
        if solver.name == DEFAULT:
            for technique in load_lesson(solver.files[0]).techniques:
                days[technique].append(f"{solver.year}/{solver.day}")
    rows = [f"| {name} | {', '.join(days[name])} |\n" for name in sorted(days, key=str.lower)]
    start = PAGE.read_text(encoding="utf-8").partition(MARKER)[0]
    return "".join([start, MARKER, "\n| Technique | Year/day |\n| --- | --- |\n", *rows])


if __name__ == "__main__":
    PAGE.write_text(updated_page(), encoding="utf-8", newline="\n")
