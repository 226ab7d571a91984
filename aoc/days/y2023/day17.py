"""Clumsy Crucible.

Technique: Dijkstra's algorithm.

We want the cheapest route across a grid of costs, with limits on how far it may go straight before
it turns.

A position alone is not enough of a state, because what may come next depends on how we arrived. The
plain answer is to add the direction and the number of straight steps so far. Far fewer states are
needed if one move is a whole straight run followed by a turn. A state is then just a position and
the axis of the next run, and the two parts differ only in which lengths a run may have. The rule
that a route must end with a full run holds by itself.

A state is stored as the number 2 * position + axis, which is quicker to look up than a pair.
"""

from collections.abc import Iterator

from aoc import InputError, hookimpl
from aoc.common import BORDER, Grid, dijkstra

ACROSS, DOWN = AXES = range(2)


@hookimpl
def parse(text: str) -> Grid:
    return Grid(text, tiles="123456789")


def least_loss(grid: Grid, shortest: int, longest: int) -> int:
    """Return the least heat lost on a route whose straight runs have lengths in these limits."""
    losses = [0 if tile == BORDER else int(tile) for tile in grid]
    lengths = range(1, longest + 1)

    def runs(state: int) -> Iterator[tuple[int, int]]:
        """Yield the state at the end of each possible run, with the heat lost along it."""
        start, axis = divmod(state, 2)
        step, turned = (grid.east, DOWN) if axis == ACROSS else (grid.south, ACROSS)
        for direction in step, -step:
            p, loss = start, 0
            for length in lengths:
                p += direction
                if not losses[p]:  # off the map
                    break
                loss += losses[p]
                if length >= shortest:
                    yield 2 * p + turned, loss

    least = dijkstra([2 * grid.top_left + axis for axis in AXES], runs)
    arrivals = [loss for state, loss in least.items() if state // 2 == grid.bottom_right]
    if not arrivals:
        raise InputError(f"no runs of {shortest} to {longest} blocks lead to the far corner")
    return min(arrivals)


@hookimpl
def part1(data: Grid) -> int:
    return least_loss(data, 1, 3)


@hookimpl
def part2(data: Grid) -> int:
    return least_loss(data, 4, 10)
