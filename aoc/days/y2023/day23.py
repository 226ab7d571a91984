"""A Long Walk: shrink the corridors to edges between junctions, then find the longest simple path.

Trying every path takes tens of millions of steps. Instead the edges are decided one by one, taken
or not, sweeping outward from the start. The taken edges form pieces of path, and all that the
future needs to know of them is which ends belong together at the few junctions that still have
edges to decide. Choices that agree on that are merged, keeping the longest.
"""

from collections.abc import Iterator

from aoc import InputError, hookimpl
from aoc.common import Grid, flood

Trails = dict[int, list[tuple[int, int]]]  # junction -> the junctions it leads to, and how far
# For each junction: its own number while untouched, FULL with two edges (or none to come), and
# otherwise the other end of its piece.
Ends = tuple[int, ...]

FULL = -1
MAX_JUNCTIONS = 200  # a real map has 36
MAX_CHOICES = 500_000  # a real map needs under a tenth of that
TOO_OPEN = "there are too many ways to hike; the paths must be narrow, with few junctions"


@hookimpl
def parse(text: str) -> Grid:
    grid = Grid(text, tiles="#.^>v<")
    rows, columns = grid.rows(), grid.columns()
    if set(columns[0] + columns[-1]) != {"#"}:
        raise InputError("the first and the last column must be forest")
    if grid.height < 2 or rows[0].strip("#") != "." or rows[-1].strip("#") != ".":
        raise InputError("the top row and the bottom row must each have exactly one path tile")
    return grid


def find_trails(grid: Grid, slippery: bool) -> tuple[Trails, int, int]:
    """The corridors between the junctions that can be reached, the start and the goal."""
    rows = grid.rows()
    start, goal = grid.at(0, rows[0].index(".")), grid.at(grid.height - 1, rows[-1].index("."))
    slopes = {slope: grid.direction(slope) for slope in "^>v<"} if slippery else {}
    moves = grid.moves(walls="#")

    def corridors(junction: int) -> Iterator[tuple[int, int]]:
        for p in moves(junction):
            previous, length = junction, 1
            while slopes.get(grid[previous], p - previous) == p - previous:
                onward = moves(p)
                if len(onward) != 2 or p in (start, goal):
                    yield p, length
                    break
                onward.remove(previous)
                previous, p, length = p, onward[0], length + 1

    trails: Trails = {}

    def neighbours(junction: int) -> list[int]:
        trails[junction] = [(p, length) for p, length in corridors(junction) if p != junction]
        return [p for p, _ in trails[junction]]

    flood([start], neighbours)
    if goal not in trails:
        raise InputError("no path leads from the top row to the bottom row")
    if len(trails) > MAX_JUNCTIONS:
        raise InputError(TOO_OPEN)
    return trails, start, goal


@hookimpl
def part1(data: Grid) -> int:
    """The slopes leave few paths, so here every one is tried."""
    trails, start, goal = find_trails(data, slippery=True)
    longest = 0
    pending = [(start, 0, {start})]
    for _ in range(MAX_CHOICES):
        if not pending:
            return longest
        junction, walked, seen = pending.pop()
        if junction == goal:
            longest = max(longest, walked)
        else:
            pending += [(p, walked + n, seen | {p}) for p, n in trails[junction] if p not in seen]
    raise InputError(TOO_OPEN)


@hookimpl
def part2(data: Grid) -> int:
    trails, start, goal = find_trails(data, slippery=False)
    number = {junction: i for i, junction in enumerate(trails)}  # nearest the start first
    edges = [
        (number[p], number[q], n) for p in trails for q, n in trails[p] if number[p] < number[q]
    ]
    last_edge = {junction: i for i, (a, b, _) in enumerate(edges) for junction in (a, b)}
    # An imagined piece from the goal back to the start makes the hike the one permitted cycle.
    ends = list(range(len(number)))
    ends[number[start]], ends[number[goal]] = number[goal], number[start]
    best: dict[Ends, int] = {tuple(ends): 0}
    longest = tried = 0
    for i, (a, b, length) in enumerate(edges):
        finished = [junction for junction in (a, b) if last_edge[junction] == i]
        choices, best = best, {}
        if (tried := tried + len(choices)) > MAX_CHOICES:
            raise InputError(TOO_OPEN)
        for state, walked in choices.items():
            keep(best, list(state), walked, finished)
            if state[a] == b:  # closes a cycle: a hike, if no other piece is left over
                if all(end in (FULL, j) or j in (a, b) for j, end in enumerate(state)):
                    longest = max(longest, walked + length)
            elif FULL not in (state[a], state[b]):
                keep(best, joined(state, a, b), walked + length, finished)
    return longest


def joined(state: Ends, a: int, b: int) -> list[int]:
    ends = list(state)
    ends[a] = ends[b] = FULL
    ends[state[a]], ends[state[b]] = state[b], state[a]
    return ends


def keep(best: dict[Ends, int], ends: list[int], walked: int, finished: list[int]) -> None:
    """Remember a choice, unless a piece ends at a junction with no edge left to continue it."""
    for junction in finished:
        if ends[junction] not in (FULL, junction):
            return
        ends[junction] = FULL
    state = tuple(ends)
    if best.get(state, -1) < walked:
        best[state] = walked
