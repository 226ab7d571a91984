"""Red-Nosed Reports.

Technique: brute force.

A report is safe if it rises, or falls, by 1 to 3 at every step. A falling report rises when it is
read backward, so we only test for rising, once in each direction.

In part 2 one level may be dropped. Trying each level works well. With the direction fixed, though,
only two are worth trying: the first bad step stays bad unless one of its own two levels goes.
"""

from itertools import pairwise

from aoc import hookimpl
from aoc.common import ints, lines

Report = list[int]


@hookimpl
def parse(text: str) -> list[Report]:
    return [ints(line) for line in lines(r"\d{1,9}(?: +\d{1,9})*", text)]


def rises(levels: Report, may_drop: bool) -> bool:
    """Return whether each step goes up by 1 to 3, perhaps after dropping one level."""
    for i, (a, b) in enumerate(pairwise(levels)):
        if not 1 <= b - a <= 3:
            without_a, without_b = levels[:i] + levels[i + 1 :], levels[: i + 1] + levels[i + 2 :]
            return may_drop and (rises(without_a, False) or rises(without_b, False))
    return True


def count_safe(reports: list[Report], dampener: bool) -> int:
    return sum(rises(report, dampener) or rises(report[::-1], dampener) for report in reports)


@hookimpl
def part1(data: list[Report]) -> int:
    return count_safe(data, dampener=False)


@hookimpl
def part2(data: list[Report]) -> int:
    return count_safe(data, dampener=True)
