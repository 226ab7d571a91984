"""Many-Worlds Interpretation: search by whole trips from key to key, not by steps.

A trip needs the keys of the doors on its way. It is made to need the keys that lie on its way too,
since a trip that would pick one up is better seen as two. Each trip then adds exactly one key, so
the states (where the robots are, and the keys held) can be worked through a key at a time. Where
the tunnels have loops, a longer trip is kept if it needs other keys. Sets of keys are bit masks.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from string import ascii_letters, ascii_lowercase

from aoc import InputError, hookimpl
from aoc.common import Grid, bfs

Tunnels = dict[int, list[tuple[int, int]]]  # from each entrance, key or door: the next, and how far
Trip = tuple[int, int, int, int]  # the key that it fetches, the keys it needs, its end, its steps

BITS = {key: 1 << i for i, key in enumerate(ascii_lowercase)}
MAX_STATES = 1_000_000
MAX_DETOURS = 100  # between two places


@hookimpl
def parse(text: str) -> Grid:
    grid = Grid.walled(text, ".@" + ascii_letters)
    for key in sorted(BITS.keys() & set(grid)):
        grid.find(key)  # there is only one of each
    return grid


def find_tunnels(grid: Grid) -> Tunnels:
    landmarks, moves = set(grid.find_all("@" + ascii_letters)), grid.moves(walls="#")

    def nearest(start: int) -> list[tuple[int, int]]:
        steps = bfs([start], lambda p: moves(p) if p == start or p not in landmarks else [])
        return [(p, steps[p]) for p in landmarks & steps.keys() if p != start]

    return {p: nearest(p) for p in landmarks}


def trips_from(start: int, grid: Grid, tunnels: Tunnels) -> Iterator[Trip]:
    """Shortest first, but for any that needs all the keys of a shorter one to the same place."""
    tried: dict[int, list[int]] = {p: [] for p in tunnels}
    queue = [(0, 0, start)]
    while queue:
        steps, needs, p = heappop(queue)
        if any(needs & fewer == fewer for fewer in tried[p]):
            continue
        tried[p].append(needs)
        if p != start and grid[p] in BITS:
            yield BITS[grid[p]], needs, p, steps
        for q, distance in tunnels[p]:
            heappush(queue, (steps + distance, needs | BITS.get(grid[p].lower(), 0), q))
        if len(tried[p]) > MAX_DETOURS:
            raise InputError(f"{grid.where(p)}: too many ways lead here; the vault is too open")


def fewest_steps(grid: Grid) -> int:
    entrances, keys = grid.find_all("@"), grid.find_all(ascii_lowercase)
    tunnels = find_tunnels(grid)
    trips = {p: list(trips_from(p, grid, tunnels)) for p in entrances + keys}
    best = {(tuple(entrances), 0): 0}
    states = 0
    for _ in keys:
        before, best = best, {}
        for (robots, held), walked in before.items():
            for i, p in enumerate(robots):
                for key, needs, end, steps in trips[p]:
                    if not held & key and held & needs == needs:
                        state = (*robots[:i], end, *robots[i + 1 :]), held | key
                        if state not in best or walked + steps < best[state]:
                            best[state] = walked + steps
            if states + len(best) > MAX_STATES:
                raise InputError("there are too many orders for the keys; the vault is too open")
        states += len(best)
    if not best:
        raise InputError("not every key can be reached")
    return min(best.values())


@hookimpl
def part1(data: Grid) -> int:
    data.find("@")  # there is only one
    return fewest_steps(data)


@hookimpl
def part2(data: Grid) -> int:
    if data.count("@") != 4:
        middle = data.find("@")
        for way in data.around:
            if data[middle + way] != ".":
                raise InputError(f"{data.where(middle + way)}: all around @ must be open")
            data[middle + way] = "#" if way in data.directions else "@"
        data[middle] = "#"
    return fewest_steps(data)
