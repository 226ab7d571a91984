"""Grid Computing.

Technique: binary search, A* search, breadth-first search.

A grid of storage nodes can pass their data to their neighbours, and we must bring the data of the
top right node to the top left. Part 1 only counts the pairs in which one node's data fits into
another's free space. With the free spaces sorted, a binary search counts them for each node.

A search over the contents of a thousand nodes would be hopeless, but real inputs are simpler than
the rules allow. One node is empty. Most hold data that fits any empty node but never fits beside
other data, and a few hold so much that it can never move. So the cluster is a sliding puzzle, with
one gap, interchangeable tiles and some walls. `cluster.py` checks this, and has a slow search for
small clusters that are different.

All that matters now is where the goal data and the gap are. The goal data only moves by swapping
with the gap, so we treat this as one move: lead the gap to a side of the goal data without
disturbing it, and swap the two. A breadth-first search gives the cost of such a move, and A* finds
the cheapest series of them.
"""

from bisect import bisect_left
from collections.abc import Iterator

from aoc import InputError, hookimpl
from aoc.common import Grid, cheapest_path, manhattan, shortest_path

from .cluster import Cluster, as_sliding_puzzle, read_cluster, search_every_move

State = tuple[int, int]  # the positions of the goal data and of the gap


@hookimpl
def parse(text: str) -> Cluster:
    return read_cluster(text)


@hookimpl
def part1(data: Cluster) -> int:
    free = {p: size - data.used[p] for p, size in data.size.items()}
    spaces = sorted(free.values())
    pairs = 0
    for p, used in data.used.items():
        if used:
            pairs += len(spaces) - bisect_left(spaces, used)
            if used <= free[p]:
                pairs -= 1  # A node makes no pair with itself.
    return pairs


def gap_distance(puzzle: Grid, state: State, target: int) -> int | None:
    """Return the moves that take the gap to a target, round the walls and the goal data."""
    goal, gap = state
    beside = puzzle.moves(walls="#")
    way = shortest_path([gap], lambda p: [] if p == goal else beside(p), lambda p: p == target)
    return way.cost if way else None


def slide(puzzle: Grid, start: int) -> int | None:
    """Return the fewest moves that bring the tile at `start` to the top left, or None."""
    if puzzle[start] == "#":
        return None
    beside = puzzle.moves(walls="#")

    def swaps(state: State) -> Iterator[tuple[State, int]]:
        goal, _ = state
        for side in beside(goal):
            distance = gap_distance(puzzle, state, side)
            if distance is not None:
                yield (side, goal), distance + 1

    def estimate(state: State) -> int:
        # After a swap, the gap needs two moves to reach another side, and one for the next swap.
        goal, _ = state
        return 3 * manhattan(puzzle.row_col(goal))

    first = start, puzzle.find("_")
    route = cheapest_path([first], swaps, lambda state: state[0] == puzzle.top_left, estimate)
    return route.cost if route else None


@hookimpl
def part2(data: Cluster) -> int:
    start = data.grid.at(0, data.grid.width - 1)
    if not data.used[start]:
        raise InputError("the top right node holds no data")
    if start == data.grid.top_left:
        return 0
    puzzle = as_sliding_puzzle(data)
    steps = slide(puzzle, start) if puzzle else search_every_move(data, start)
    if steps is None:
        raise InputError("the goal data cannot reach the top left node")
    return steps
