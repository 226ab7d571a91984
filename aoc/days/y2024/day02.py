"""Red-Nosed Reports: find the first bad step. Only dropping one of its two levels can mend it.

A report that falls is one that rises when it is read backward.
"""

from itertools import pairwise

from aoc import InputError, hookimpl
from aoc.common import ints, lines

Report = list[int]


@hookimpl
def parse(text: str) -> list[Report]:
    reports = [ints(line) for line in lines(r"\d{1,9}(?: +\d{1,9})*", text)]
    if all(len(report) == 1 for report in reports):
        raise InputError("no report has two levels to compare")
    return reports


def rises(levels: Report, spare: bool) -> bool:
    for i, (a, b) in enumerate(pairwise(levels)):
        if not 1 <= b - a <= 3:
            return spare and any(rises(levels[:j] + levels[j + 1 :], False) for j in (i, i + 1))
    return True


def count_safe(reports: list[Report], dampener: bool) -> int:
    return sum(rises(report, dampener) or rises(report[::-1], dampener) for report in reports)


@hookimpl
def part1(data: list[Report]) -> int:
    return count_safe(data, dampener=False)


@hookimpl
def part2(data: list[Report]) -> int:
    return count_safe(data, dampener=True)
