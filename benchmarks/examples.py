"""Measure how often our example finder agrees with aocd's curated examples, on real pages.

AOC_PAGES names a folder of saved puzzle pages, at any depth. With -v, each miss is listed.
"""

import os
import re
import sys
from collections import Counter, defaultdict
from pathlib import Path

from aoc.scaffold.examples.finder import find_examples
from aoc.site.curated import curated_examples
from aoc.text import normalize

OUTCOMES = ["right", "wrong", "none"]


def read_pages(folder: Path) -> dict[tuple[int, int], str]:
    """Return the most complete page of each day."""
    pages = {}
    texts = (path.read_text(encoding="utf-8") for path in folder.rglob("*.html"))
    for text in sorted(texts, key=lambda text: text.count("<article")):
        if title := re.search(r"<title>Day (\d+) - Advent of Code (\d+)", text):
            pages[int(title[2]), int(title[1])] = text
    return dict(sorted(pages.items()))


def judge(page: str, part: int) -> tuple[str | None, str]:
    """Return the outcome for a part, and the details. Part 1 is found without part 2's text."""
    curated = {
        (normalize(example.input_data), example.answers[part - 1])
        for example in curated_examples(page) or []
        if example.answers[part - 1]
    }
    seen = page if part == 2 else page.partition("</article>")[0]
    ours = {(f.text, f.answer) for f in find_examples(seen) if f.part == part and f.answer}
    detail = f"ours {[(t[:20], a) for t, a in ours]}, theirs {[(t[:20], a) for t, a in curated]}"
    if ours:
        return "right" if ours <= curated else "wrong", detail
    return "none" if curated else None, detail


if not os.environ.get("AOC_PAGES"):
    sys.exit("set AOC_PAGES to a folder of saved puzzle pages")
tallies: dict[str, Counter[str]] = defaultdict(Counter)
for (year, day), page in read_pages(Path(os.environ["AOC_PAGES"])).items():
    for part in 1, 2:
        outcome, detail = judge(page, part)
        if outcome:
            for group in str(year), "before 2020" if year < 2020 else "from 2020":
                tallies[group][outcome] += 1
        if outcome in ("wrong", "none") and "-v" in sys.argv:
            print(f"{year} day {day} part {part}: {outcome}: {detail}")
for group, tally in sorted(tallies.items()):
    shares = (f"{name} {tally[name]:3} ({tally[name] / tally.total():4.0%})" for name in OUTCOMES)
    print(f"{group:12} {tally.total():3} parts  " + "  ".join(shares))
print("targets: from 2020, at least 85% right and at most 5% wrong; before, at most 10% wrong")
