"""Signals and Noise.

Technique: counting.

The same message was received many times with errors. Each column is independent of the others, so
we count its letters and take the most common one, or in part 2 the least common.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from string import ascii_lowercase

from aoc import InputError, hookimpl
from aoc.common import Grid


@hookimpl
def parse(text: str) -> list[str]:
    return Grid(text, tiles=ascii_lowercase).columns()


def message(columns: list[str], pick: Callable[[Iterable[int]], int]) -> str:
    """Return the letter of each column whose count `pick` chooses, which is min or max."""
    found = ""
    for number, column in enumerate(columns, 1):
        counts = Counter(column)
        wanted = pick(counts.values())
        letter, *ties = (letter for letter in counts if counts[letter] == wanted)
        if ties:
            raise InputError(f"column {number}: {letter} and {ties[0]} are equally common")
        found += letter
    return found


@hookimpl
def part1(data: list[str]) -> str:
    return message(data, max)


@hookimpl
def part2(data: list[str]) -> str:
    return message(data, min)
