"""Read the storage cluster of day 22, and find out whether it is a sliding puzzle.

Every real input is one. The rules allow other clusters too, and a small one of those is solved by a
breadth-first search over the amount of data on every node.
"""

from collections.abc import Iterator
from typing import NamedTuple

from aoc import InputError
from aoc.common import Grid, int_records, layers

State = tuple[int, tuple[int, ...]]  # the position of the goal data, and each node's used space

NODE = r"/dev/grid/node-x(\d+)-y(\d+) +(\d+)T +(\d+)T +(\d+)T +\d+%"
MAX_NODES = 2500
MAX_SEARCHED_NODES = 25
MAX_SEARCHED_STATES = 30_000


class Cluster(NamedTuple):
    grid: Grid
    size: dict[int, int]  # by position
    used: dict[int, int]


def read_cluster(text: str) -> Cluster:
    """Return the cluster that the output of `df` describes."""
    heading, _, table = text.partition("Use%")
    if heading.split()[-4:] != ["Filesystem", "Size", "Used", "Avail"]:
        raise InputError("the table must start with its heading, from Filesystem to Use%")
    first_line = heading.count("\n") + 2
    nodes = int_records(NODE, table.lstrip(), first_line)
    places = {(x, y) for x, y, *_ in nodes}
    width = max(x for x, _ in places) + 1
    height = max(y for _, y in places) + 1
    if not len(places) == len(nodes) == width * height <= MAX_NODES:
        raise InputError(f"the nodes must fill a rectangle of at most {MAX_NODES}, each once")
    cluster = Cluster(Grid.filled(width, height), {}, {})
    for number, (x, y, size, used, free) in enumerate(nodes, first_line):
        if used + free != size:
            raise InputError(f"line {number}: Used and Avail do not add up to Size")
        p = cluster.grid.at(y, x)
        cluster.size[p], cluster.used[p] = size, used
    return cluster


def as_sliding_puzzle(cluster: Cluster) -> Grid | None:
    """Return a map with _ for the gap and # for the walls, or None if it is no sliding puzzle."""
    grid, size, used = cluster
    gap, *full = sorted(used, key=lambda p: used[p])
    if used[gap] or not full:
        return None
    walls = [p for p in full if used[p] > size[gap]]
    tiles = [p for p in full if used[p] <= size[gap]]
    open_sizes = [size[p] for p in (gap, *tiles)]
    smallest, largest = min(open_sizes), max(open_sizes)
    least_data = min(used[p] for p in full)

    tiles_fit_everywhere = all(used[p] <= smallest for p in tiles)
    tiles_never_share = largest < 2 * least_data
    walls_never_move = all(used[p] > largest for p in walls)
    walls_take_nothing = all(size[p] - used[p] < least_data for p in walls)
    if not (tiles_fit_everywhere and tiles_never_share and walls_never_move and walls_take_nothing):
        return None

    puzzle = grid.copy()
    puzzle[gap] = "_"
    for p in walls:
        puzzle[p] = "#"
    return puzzle


def search_every_move(cluster: Cluster, start: int) -> int | None:
    """Return the fewest moves that bring the data at `start` to the top left, or None."""
    grid, size, used = cluster

    def moves(state: State) -> Iterator[State]:
        goal, amounts = state
        held = dict(zip(used, amounts))
        for source in held:
            for target in grid.neighbours(source):
                if 0 < held[source] <= size[target] - held[target]:
                    after = held | {source: 0, target: held[source] + held[target]}
                    yield (target if source == goal else goal), tuple(after.values())

    seen = 0
    for steps, layer in enumerate(layers([(start, tuple(used.values()))], moves)):
        if any(goal == grid.top_left for goal, _ in layer):
            return steps
        seen += len(layer)
        if seen > MAX_SEARCHED_STATES or len(used) > MAX_SEARCHED_NODES:
            raise InputError("the cluster is no sliding puzzle with one gap, and too big to search")
    return None
