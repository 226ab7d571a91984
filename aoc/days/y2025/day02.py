"""Gift Shop.

Technique: closed-form formula, inclusion-exclusion.

We add up the IDs in some ranges that are a block of digits written twice, or in part 2 at least
twice. Testing each of a couple of million IDs works, but we can do without looking at any.

Repeating a block is a multiplication: 6464 is 64 * 101, and 646464 is 64 * 10101. For a given
length of ID and of block, dividing the ends of a range by that factor gives the lowest and the
highest block that fit. All the blocks between them add up as an arithmetic series.

In part 2 an ID such as 111111 repeats blocks of one, two and three digits, but must count once. We
count it under its shortest block, by subtracting from each block length what was already counted
for the lengths that divide it.
"""

import re

from aoc import InputError, hookimpl
from aoc.common import ints, line


@hookimpl
def parse(text: str) -> list[range]:
    unwrapped = re.sub(r",\s*\n", ",", text)
    span = r"[1-9]\d{0,29}-[1-9]\d{0,29}"
    ranges = []
    for item in line(rf"{span}(?:,{span})*", unwrapped).split(","):
        first, last = ints(item)
        if first > last:
            raise InputError(f"the range {item} runs backwards")
        ranges.append(range(first, last + 1))
    return ranges


def repeated_sum(ids: range, length: int, block: int) -> int:
    """Add up the IDs that have `length` digits and repeat their first `block` digits."""
    factor: int = (10**length - 1) // (10**block - 1)  # 10101 for two digits three times
    lowest: int = max(10 ** (block - 1), (ids[0] + factor - 1) // factor)
    highest: int = min(10**block - 1, ids[-1] // factor)
    if lowest > highest:
        return 0
    return factor * (lowest + highest) * (highest - lowest + 1) // 2


def any_repeat_sum(ids: range, length: int) -> int:
    """Add up the IDs that have `length` digits and repeat any block, each ID once."""
    sums: dict[int, int] = {}  # by the length of the shortest block that the ID repeats
    for block in range(1, length):
        if length % block == 0:
            counted = sum(total for shorter, total in sums.items() if block % shorter == 0)
            sums[block] = repeated_sum(ids, length, block) - counted
    return sum(sums.values())


def lengths(ids: range) -> range:
    """Return the numbers of digits that these IDs have."""
    return range(len(str(ids[0])), len(str(ids[-1])) + 1)


@hookimpl
def part1(data: list[range]) -> int:
    return sum(repeated_sum(ids, n, n // 2) for ids in data for n in lengths(ids) if n % 2 == 0)


@hookimpl
def part2(data: list[range]) -> int:
    return sum(any_repeat_sum(ids, length) for ids in data for length in lengths(ids))
