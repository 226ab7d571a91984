"""Seven Segment Search: a digit is known by how common its segments are.

Count in how many of the ten patterns each wire is on. The sum of those counts over a pattern is
different for each digit, and is the same however the wires are mixed up.
"""

import re

from aoc import InputError, hookimpl
from aoc.common import records

Pattern = frozenset[str]
Entry = tuple[list[Pattern], list[Pattern]]  # the ten patterns, and the four of the output

SEGMENTS = "abcefg cf acdeg acdfg bcdf abdfg abdefg acf abcdefg abcdfg"  # of 0 to 9
DIGITS = [frozenset(segments) for segments in SEGMENTS.split()]
WIRES = "abcdefg"


@hookimpl
def parse(text: str) -> list[Entry]:
    unwrapped = re.sub(r"\| *\n", "| ", text)  # the puzzle's example breaks its lines at the bar
    found = records(r"((?:[a-g]{2,7} ){10})\|((?: [a-g]{2,7}){4})", unwrapped)
    entries = []
    for number, sides in enumerate(found, 1):
        patterns, output = ([frozenset(word) for word in side.split()] for side in sides)
        if wiring(patterns) != PROPER_WIRING or not set(output) <= set(patterns):
            raise InputError(f"entry {number}: no wiring of a display shows these patterns")
        entries.append((patterns, output))
    return entries


def signatures(patterns: list[Pattern]) -> list[int]:
    uses = {wire: sum(wire in pattern for pattern in patterns) for wire in WIRES}
    return [sum(uses[wire] for wire in pattern) for pattern in patterns]


def wiring(patterns: list[Pattern]) -> list[list[int]]:
    """The digits that each wire is part of, without the wires' names."""
    digits = sorted(zip(signatures(patterns), patterns))
    return sorted([digit for digit, pattern in digits if wire in pattern] for wire in WIRES)


PROPER_WIRING = wiring(DIGITS)
BY_SIGNATURE = dict(zip(signatures(DIGITS), "0123456789"))


def decode(patterns: list[Pattern], output: list[Pattern]) -> str:
    signature = dict(zip(patterns, signatures(patterns)))
    return "".join(BY_SIGNATURE[signature[pattern]] for pattern in output)


@hookimpl
def part1(data: list[Entry]) -> int:
    return sum(len(pattern) in (2, 3, 4, 7) for _, output in data for pattern in output)


@hookimpl
def part2(data: list[Entry]) -> int:
    return sum(int(decode(*entry)) for entry in data)
