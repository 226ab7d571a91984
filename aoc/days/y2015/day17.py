"""No Such Thing as Too Much.

Technique: dynamic programming.

We count the sets of containers that hold exactly 150 liters, which is the subset sum problem. The
plain method tries all million subsets of twenty containers. But all that matters about a choice so
far is its volume and its number of containers, so we keep a count of the choices for each such
pair. Each new container is either left out, which keeps the counts, or added, which passes them on
to a larger volume.
"""

from collections import Counter

from aoc import InputError, hookimpl
from aoc.common import lines

MAX_CONTAINERS = 100


@hookimpl
def parse(text: str, liters: int = 150) -> list[int]:
    sizes = list(map(int, lines(r"[1-9]\d{0,8}", text)))
    if len(sizes) > MAX_CONTAINERS:
        raise InputError(f"this day takes at most {MAX_CONTAINERS} containers")
    if sum(sizes) < liters:
        raise InputError(f"the containers hold less than {liters}; set the parameter liters")
    return sizes


def fillings(sizes: list[int], liters: int) -> dict[int, int]:
    """Return the number of ways to hold exactly that much, by the containers used."""
    ways = Counter([(0, 0)])
    for size in sizes:
        for (volume, used), count in list(ways.items()):  # a copy, so it is added only once
            if volume + size <= liters:
                ways[volume + size, used + 1] += count
    return {used: count for (volume, used), count in ways.items() if volume == liters}


@hookimpl
def part1(data: list[int], liters: int = 150) -> int:
    return sum(fillings(data, liters).values())


@hookimpl
def part2(data: list[int], liters: int = 150) -> int:
    ways = fillings(data, liters)
    if not ways:
        raise InputError(f"no containers hold exactly {liters}; see the parameter liters")
    return ways[min(ways)]
