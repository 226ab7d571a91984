"""Hot Springs: place the groups one after another, counting the ways to be at each position.

Packed to the left, the groups leave some slack, and each can only sit that far right of its packed
place, and no further left than the one before. So the table has just `slack + 1` columns.
"""

from aoc import hookimpl
from aoc.common import ints, records

Rows = list[tuple[str, list[int]]]


@hookimpl
def parse(text: str) -> Rows:
    rows = records(r"([.#?]{1,1000}) ([1-9]\d{0,3}(?:,[1-9]\d{0,3})*)", text)
    return [(springs, ints(sizes)) for springs, sizes in rows]


def arrangements(springs: str, groups: list[int]) -> int:
    springs += "."  # every group is now followed by a gap
    slack = len(springs) - sum(groups) - len(groups)
    if slack < 0:
        return 0
    room, run = [], 0  # room[i]: how many springs just before i could all be damaged
    for spring in springs:
        room.append(run)
        run = 0 if spring == "." else run + 1
    # ways[shift]: placings of the groups so far that cover the first packed + shift springs
    ways = [int("#" not in springs[:shift]) for shift in range(slack + 1)]
    packed = 0
    for size in groups:
        gap = packed + size
        total, placed = 0, []
        for before, spring, free in zip(ways, springs[gap : gap + slack + 1], room[gap:]):
            if spring == "#":  # it can be no gap, so every arrangement up to here dies
                total = 0
            elif free >= size:
                total += before
            placed.append(total)
        ways, packed = placed, gap + 1
    return ways[-1]


@hookimpl
def part1(data: Rows) -> int:
    return sum(arrangements(springs, groups) for springs, groups in data)


@hookimpl
def part2(data: Rows, copies: int = 5) -> int:
    return sum(
        arrangements("?".join([springs] * copies), sizes * copies) for springs, sizes in data
    )
