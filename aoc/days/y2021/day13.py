"""Transparent Origami.

Technique: sets.

A sheet with dots on it is folded several times, and the dots end up spelling a code. We store only
the dots, so the size of the sheet never matters. After a fold, a dot is as far from the fold line
as before, but always on the near side. Keeping the dots in a set merges those that land on each
other.
"""

from aoc import InputError, hookimpl
from aoc.common import SparseGrid, int_records, records, sections

Dots = set[tuple[int, ...]]
Manual = tuple[Dots, list[tuple[str, int]]]  # the dots, and each fold's axis and place

LARGEST_PICTURE = 200


@hookimpl
def parse(text: str) -> Manual:
    top, bottom = sections(text, 2)
    dots = set(int_records(r"(\d{1,9}),(\d{1,9})", *top))
    return dots, [(axis, int(at)) for axis, at in records(r"fold along ([xy])=(\d{1,9})", *bottom)]


def fold(dots: Dots, axis: str, at: int) -> Dots:
    """Return the dots after folding along the line where `axis` equals `at`."""
    if any(dot["xy".index(axis)] == at for dot in dots):
        raise InputError(f"a dot lies on the fold along {axis}={at}")
    if axis == "x":
        return {(at - abs(at - x), y) for x, y in dots}
    return {(x, at - abs(at - y)) for x, y in dots}


@hookimpl
def part1(data: Manual) -> int:
    dots, folds = data
    return len(fold(dots, *folds[0]))


@hookimpl
def part2(data: Manual) -> str:
    dots, folds = data
    for axis, at in folds:
        dots = fold(dots, axis, at)
    paper = SparseGrid(dict.fromkeys(dots, "#"))
    if max(map(len, paper.bounds())) > LARGEST_PICTURE:
        raise InputError(f"the folded paper is over {LARGEST_PICTURE} dots across, too big to read")
    return str(paper)
