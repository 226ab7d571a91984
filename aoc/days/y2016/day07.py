"""Internet Protocol Version 7: gather what is outside the brackets and what is inside, and search.

The pieces are joined by two spaces, which no pattern can span.
"""

import re

from aoc import hookimpl
from aoc.common import lines

Addresses = list[tuple[str, str]]  # the supernet sequences, and the hypernet ones

ABBA = re.compile(r"(\w)(\w)\2\1(?<!\2)")
ABA = re.compile(r"(\w)(?=(\w)\1(?<!\2))")  # it looks ahead, as two may overlap


@hookimpl
def parse(text: str) -> Addresses:
    addresses = lines(r"(?=.)[a-z]*(?:\[[a-z]+\][a-z]*)*", text)
    split = (re.split(r"[\[\]]", address) for address in addresses)
    return [("  ".join(pieces[::2]), "  ".join(pieces[1::2])) for pieces in split]


@hookimpl
def part1(data: Addresses) -> int:
    return sum(1 for outside, inside in data if ABBA.search(outside) and not ABBA.search(inside))


@hookimpl
def part2(data: Addresses) -> int:
    return sum(
        any(b + a + b in inside for a, b in ABA.findall(outside)) for outside, inside in data
    )
