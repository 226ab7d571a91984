"""Seven Segment Search.

Technique: counting, sets.

Each entry shows all ten digits of a seven-segment display whose wires are mixed up, and then four
digits to decode. The plain way is to try all 5,040 wirings.

Instead we look for something that mixing the wires cannot change. Count in how many of the ten
patterns each wire is lit, and add up those counts over the wires of one pattern. We call that sum
the pattern's signature. It happens to be different for each of the ten digits, so a table made from
a correctly wired display decodes every other. This trick is well known in the Advent of Code
community.
"""

import re

from aoc import InputError, hookimpl
from aoc.common import records

Pattern = frozenset[str]
Entry = tuple[list[Pattern], list[Pattern]]  # the ten patterns, and the four of the output

SEGMENTS = "abcefg cf acdeg acdfg bcdf abdfg abdefg acf abcdefg abcdfg"  # of 0 to 9
DIGITS = [frozenset(segments) for segments in SEGMENTS.split()]
WIRES = "abcdefg"
UNIQUE_LENGTHS = 2, 4, 3, 7  # of the digits 1, 4, 7 and 8


@hookimpl
def parse(text: str) -> list[Entry]:
    unwrapped = re.sub(r"\| *\n", "| ", text)  # the puzzle's example breaks its lines at the bar
    found = records(r"((?:[a-g]{2,7} ){10})\|((?: [a-g]{2,7}){4})", unwrapped)
    entries = []
    for number, sides in enumerate(found, 1):
        patterns, output = ([frozenset(word) for word in side.split()] for side in sides)
        if describe_wiring(patterns) != CORRECT_WIRING or not set(output) <= set(patterns):
            raise InputError(f"entry {number}: no wiring of a display shows these patterns")
        entries.append((patterns, output))
    return entries


def signatures(patterns: list[Pattern]) -> list[int]:
    """Return, for each pattern, the sum of how often its wires are lit in all ten."""
    uses = {wire: sum(wire in pattern for pattern in patterns) for wire in WIRES}
    return [sum(uses[wire] for wire in pattern) for pattern in patterns]


def describe_wiring(patterns: list[Pattern]) -> list[list[int]]:
    """Return the signatures that each wire is part of. Every real display gives the same result."""
    signed = list(zip(signatures(patterns), patterns))
    by_wire = [[signature for signature, pattern in signed if wire in pattern] for wire in WIRES]
    return sorted(map(sorted, by_wire))


CORRECT_WIRING = describe_wiring(DIGITS)
DIGIT_BY_SIGNATURE = dict(zip(signatures(DIGITS), "0123456789"))


def decode(patterns: list[Pattern], output: list[Pattern]) -> str:
    """Return the four digits that the output shows."""
    signature = dict(zip(patterns, signatures(patterns)))
    return "".join(DIGIT_BY_SIGNATURE[signature[pattern]] for pattern in output)


@hookimpl
def part1(data: list[Entry]) -> int:
    return sum(len(pattern) in UNIQUE_LENGTHS for _, output in data for pattern in output)


@hookimpl
def part2(data: list[Entry]) -> int:
    return sum(int(decode(*entry)) for entry in data)
