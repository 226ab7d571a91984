"""Grid Computing: the cluster is a sliding puzzle, with one gap and some walls.

That holds if one node is empty, no node can take more data while it has any, and each node's data
either fits every node or, as a wall, none that could be emptied. Then a state is only where the
goal data and the gap are, and a move leads the gap round to a side of the goal data and swaps
them. A small cluster that is no such puzzle is searched move by move.
"""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import Grid, cheapest_path, int_records, layers, manhattan, shortest_path

MAX_NODES = 2500
MAX_PLAIN_NODES = 25
MAX_PLAIN_STATES = 30_000


class Cluster(NamedTuple):
    grid: Grid
    size: dict[int, int]  # by position
    used: dict[int, int]


@hookimpl
def parse(text: str) -> Cluster:
    heading, _, table = text.partition("Use%")
    if heading.split()[-4:] != ["Filesystem", "Size", "Used", "Avail"]:
        raise InputError("the table must start with its heading, from Filesystem to Use%")
    first = heading.count("\n") + 2
    form = r"/dev/grid/node-x(\d+)-y(\d+) +(\d+)T +(\d+)T +(\d+)T +\d+%"
    nodes = int_records(form, table.lstrip(), first)
    width, height = (max(node[axis] for node in nodes) + 1 for axis in (0, 1))
    if not len({node[:2] for node in nodes}) == len(nodes) == width * height <= MAX_NODES:
        raise InputError(f"the nodes must fill a rectangle of at most {MAX_NODES}, each once")
    cluster = Cluster(Grid.filled(width, height), {}, {})
    for number, (x, y, size, used, free) in enumerate(nodes, first):
        if used + free != size:
            raise InputError(f"line {number}: Used and Avail do not add up to Size")
        p = cluster.grid.at(y, x)
        cluster.size[p], cluster.used[p] = size, used
    return cluster


@hookimpl
def part1(data: Cluster) -> int:
    _, size, used = data
    free = sorted(size[p] - used[p] for p in size)
    fits_itself = sum(0 < used[p] <= size[p] - used[p] for p in size)
    return sum(len(free) - bisect_left(free, used[p]) for p in size if used[p]) - fits_itself


def as_puzzle(cluster: Cluster) -> Grid | None:
    """The cluster with _ for its gap and # for its walls, if it is a sliding puzzle."""
    grid, size, used = cluster
    gap, *full = sorted(used, key=used.__getitem__)
    if used[gap] or not full:
        return None
    walls = [p for p in full if used[p] > size[gap]]
    tiles = [p for p in full if used[p] <= size[gap]]
    sizes, least = [size[p] for p in (gap, *tiles)], used[full[0]]
    if (
        any(used[p] > min(sizes) for p in tiles[-1:])
        or max(sizes) >= 2 * least
        or any(used[p] <= max(sizes) for p in walls[:1])
        or any(size[p] - used[p] >= least for p in walls)
    ):
        return None
    puzzle = grid.copy()
    puzzle[gap] = "_"
    for p in walls:
        puzzle[p] = "#"
    return puzzle


def slide(puzzle: Grid, start: int) -> int | None:
    beside = puzzle.moves(walls="#")

    def swaps(state: tuple[int, int]) -> Iterator[tuple[tuple[int, int], int]]:
        goal, gap = state
        for side in beside(goal):
            way = shortest_path([gap], lambda p: [] if p == goal else beside(p), side.__eq__)
            if way:
                yield (side, goal), way.cost + 1

    def estimate(state: tuple[int, int]) -> int:
        """After a swap, the gap needs at least two moves to reach another side."""
        return 3 * manhattan(puzzle.row_col(state[0]))

    if puzzle[start] == "#":
        return None
    first = start, puzzle.find("_")
    route = cheapest_path([first], swaps, lambda state: state[0] == puzzle.top_left, estimate)
    return route.cost if route else None


def search_plainly(cluster: Cluster, start: int) -> int | None:
    grid, size, used = cluster

    def moves(state: tuple[int, tuple[int, ...]]) -> Iterator[tuple[int, tuple[int, ...]]]:
        goal, held = state[0], dict(zip(used, state[1]))
        for p in held:
            for q in grid.neighbours(p):
                if 0 < held[p] <= size[q] - held[q]:
                    after = held | {p: 0, q: held[p] + held[q]}
                    yield q if p == goal else goal, tuple(after.values())

    seen = 0
    for steps, layer in enumerate(layers([(start, tuple(used.values()))], moves)):
        if any(goal == grid.top_left for goal, _ in layer):
            return steps
        seen += len(layer)
        if seen > MAX_PLAIN_STATES or len(used) > MAX_PLAIN_NODES:
            raise InputError("the cluster is no sliding puzzle with one gap, and too big to search")
    return None


@hookimpl
def part2(data: Cluster) -> int:
    start = data.grid.at(0, data.grid.width - 1)
    if not data.used[start]:
        raise InputError("the top right node holds no data")
    if start == data.grid.top_left:
        return 0
    puzzle = as_puzzle(data)
    steps = slide(puzzle, start) if puzzle else search_plainly(data, start)
    if steps is None:
        raise InputError("the goal data cannot reach the top left node")
    return steps
