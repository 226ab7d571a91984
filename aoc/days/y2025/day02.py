"""Gift Shop: a repeated block of digits is the block times a number like 1001 or 10101.

So those in a range add up as an arithmetic series. 111111 repeats blocks of one, two and three
digits; part 2 counts it only under the shortest.
"""

import re

from aoc import InputError, hookimpl
from aoc.common import ints, line, overlap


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
    """The sum of the IDs with `length` digits that repeat their first `block` digits."""
    factor = (10**length - 1) // (10**block - 1)
    fitting = range(-(-ids.start // factor), -(-ids.stop // factor))
    blocks = overlap(fitting, range(10 ** (block - 1), 10**block))
    return factor * (blocks[0] + blocks[-1]) * len(blocks) // 2 if blocks else 0


def lengths(ids: range) -> range:
    return range(len(str(ids[0])), len(str(ids[-1])) + 1)


@hookimpl
def part1(data: list[range]) -> int:
    return sum(repeated_sum(ids, n, n // 2) for ids in data for n in lengths(ids) if n % 2 == 0)


@hookimpl
def part2(data: list[range]) -> int:
    total = 0
    for ids in data:
        for length in lengths(ids):
            by_shortest: dict[int, int] = {}
            for block in range(1, length):
                if length % block == 0:
                    counted = sum(part for size, part in by_shortest.items() if block % size == 0)
                    by_shortest[block] = repeated_sum(ids, length, block) - counted
            total += sum(by_shortest.values())
    return total
