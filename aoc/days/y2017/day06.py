"""Memory Reallocation.

Technique: cycle detection, simulation.

The fullest memory bank is emptied, and its blocks are dealt out to the banks in turn. Each
configuration decides the next and there are only so many, so one must come again. We note the cycle
in which each is first seen. The first repeat answers part 1, and the distance back to its first
sighting answers part 2.
"""

from aoc import InputError, hookimpl
from aoc.common import ints, line

Banks = tuple[int, ...]

MAX_WORK = 5_000_000  # cycles times banks


@hookimpl
def parse(text: str) -> Banks:
    return tuple(ints(line(r"\d{1,9}(?:\s+\d{1,9})+", text)))


def redistribute(banks: Banks) -> Banks:
    """Return the banks after the fullest has been dealt out."""
    fullest = banks.index(max(banks))
    each, extra = divmod(banks[fullest], len(banks))
    after = [blocks + each for blocks in banks]
    after[fullest] = each
    for bank in range(fullest + 1, fullest + 1 + extra):
        after[bank % len(banks)] += 1
    return tuple(after)


def first_repeat(banks: Banks) -> tuple[int, int]:
    """Return the two cycles in which the first repeated configuration is seen."""
    seen: dict[Banks, int] = {}
    for cycle in range(MAX_WORK // len(banks)):
        if banks in seen:
            return seen[banks], cycle
        seen[banks] = cycle
        banks = redistribute(banks)
    raise InputError(f"no configuration comes again within {len(seen):,} cycles")


@hookimpl
def part1(data: Banks) -> int:
    _, again = first_repeat(data)
    return again


@hookimpl
def part2(data: Banks) -> int:
    first, again = first_repeat(data)
    return again - first
