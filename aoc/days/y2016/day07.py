"""Internet Protocol Version 7.

Technique: regular expressions, string processing.

An address alternates between pieces outside and inside square brackets, and we look for short
palindromes in each kind. Splitting at the brackets puts the outside pieces at even indexes and the
inside ones at odd indexes. We join each kind with two spaces, which no pattern can span, so that
one search covers all its pieces.

Part 2 needs every ABA, and two of them may overlap. Its expression therefore consumes only the
first letter, and looks ahead for the other two.
"""

import re

from aoc import hookimpl
from aoc.common import lines

Addresses = list[tuple[str, str]]  # the supernet sequences, and the hypernet ones

# In both, (?<!\2) makes sure that the last letter differs from the middle one.
ABBA = re.compile(r"(\w)(\w)\2\1(?<!\2)")
ABA = re.compile(r"(\w)(?=(\w)\1(?<!\2))")


@hookimpl
def parse(text: str) -> Addresses:
    addresses = lines(r"(?=.)[a-z]*(?:\[[a-z]+\][a-z]*)*", text)
    split = (re.split(r"[\[\]]", address) for address in addresses)
    return [("  ".join(pieces[::2]), "  ".join(pieces[1::2])) for pieces in split]


@hookimpl
def part1(data: Addresses) -> int:
    return sum(1 for outside, inside in data if ABBA.search(outside) and not ABBA.search(inside))


def supports_ssl(outside: str, inside: str) -> bool:
    """Return whether an ABA outside the brackets has its BAB inside them."""
    return any(b + a + b in inside for a, b in ABA.findall(outside))


@hookimpl
def part2(data: Addresses) -> int:
    return sum(supports_ssl(outside, inside) for outside, inside in data)
