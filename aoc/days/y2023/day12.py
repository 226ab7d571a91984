"""Hot Springs.

Technique: dynamic programming.

A row of springs has some unknowns, and we know the sizes of its groups of damaged springs. We count
the ways to fill in the unknowns. Trying them all is hopeless in part 2, where a row has dozens.

Count instead the ways in which the first few groups can explain the first few springs, ending on a
working spring. There are two ways to get there. Either the same groups already explained one spring
fewer, or the newest group ends just before that working spring and the earlier groups explain all
that comes before it. Adding those two counts fills a table, one group at a time.

Most of that table is never needed. Packed tightly to the left, the groups leave some springs over,
which we call the slack, and no group can move further right than that. So `ways[extra]` is the
count for `extra` springs more than the groups so far need, and `extra` only runs up to the slack.
"""

from aoc import hookimpl
from aoc.common import ints, records

Rows = list[tuple[str, list[int]]]


@hookimpl
def parse(text: str) -> Rows:
    rows = records(r"([.#?]{1,1000}) ([1-9]\d{0,3}(?:,[1-9]\d{0,3})*)", text)
    return [(springs, ints(sizes)) for springs, sizes in rows]


def longest_runs(springs: str) -> list[int]:
    """Return for each position how many springs just before it could all be damaged."""
    runs = [0]
    for spring in springs:
        runs.append(0 if spring == "." else runs[-1] + 1)
    return runs


def arrangements(springs: str, groups: list[int]) -> int:
    """Count the ways to place the groups of damaged springs in a row."""
    springs += "."  # every group, even the last, is now followed by a working spring
    slack = len(springs) - sum(groups) - len(groups)
    if slack < 0:
        return 0
    runs = longest_runs(springs)
    # With no group placed yet, the springs that are explained must all be working.
    ways = [int("#" not in springs[:extra]) for extra in range(slack + 1)]
    packed = 0  # the springs that the groups so far need at least
    for size in groups:
        count = 0
        for extra in range(slack + 1):
            last = packed + size + extra  # the last spring explained, which must be working
            if springs[last] == "#":
                count = 0
            elif runs[last] >= size:  # the group can end just before it
                count += ways[extra]
            ways[extra] = count
        packed += size + 1
    return ways[slack]


@hookimpl
def part1(data: Rows) -> int:
    return sum(arrangements(springs, groups) for springs, groups in data)


@hookimpl
def part2(data: Rows, copies: int = 5) -> int:
    return sum(
        arrangements("?".join([springs] * copies), sizes * copies) for springs, sizes in data
    )
