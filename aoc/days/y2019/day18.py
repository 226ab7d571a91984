"""Many-Worlds Interpretation.

Technique: graph compression, dynamic programming, bitmask.

We want the shortest walk that collects every key in a maze, where each door needs its key. Part 2
has four robots, which share their keys. What matters at any moment is only where the robots are and
which keys are held, and not the order in which they were found. The plain method is a breadth-first
search over those states, a step at a time, and it visits millions.

We search by whole trips from key to key instead. First the maze is reduced to tunnels between
neighbouring entrances, keys and doors, and from those we list the trips. A trip needs the keys of
the doors on its way. We also make it need the keys that lie on its way, since a trip that would
pick one up is better seen as two trips. Where the tunnels have loops, a longer trip is kept too if
it avoids some key that the shorter one needs.

Each trip then adds exactly one key. So the best walks that hold n + 1 keys follow from the best
walks that hold n, and we need no priority queue. A set of keys is an integer with a bit for each
letter.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from string import ascii_letters, ascii_lowercase

from aoc import InputError, hookimpl
from aoc.common import Grid, bfs

Tunnels = dict[int, list[tuple[int, int]]]  # from each entrance, key or door: the next, and how far
Trip = tuple[int, int, int, int]  # the key that it fetches, the keys it needs, its end, its steps
State = tuple[tuple[int, ...], int]  # where the robots are, and the keys that they hold

BITS = {key: 1 << i for i, key in enumerate(ascii_lowercase)}
MAX_STATES = 250_000  # with the same number of keys
MAX_DETOURS = 100  # between two places


@hookimpl
def parse(text: str) -> Grid:
    grid = Grid.walled(text, ".@" + ascii_letters)
    for key in sorted(BITS.keys() & set(grid)):
        grid.find(key)  # This refuses a key that is there twice.
    return grid


def find_tunnels(grid: Grid) -> Tunnels:
    """Return the direct ways between landmarks, which are the entrances, keys and doors."""
    landmarks, moves = set(grid.find_all("@" + ascii_letters)), grid.moves(walls="#")

    def nearest(start: int) -> list[tuple[int, int]]:
        steps = bfs([start], lambda p: moves(p) if p == start or p not in landmarks else [])
        return [(p, steps[p]) for p in landmarks & steps.keys() if p != start]

    return {p: nearest(p) for p in landmarks}


def trips_from(start: int, grid: Grid, tunnels: Tunnels) -> Iterator[Trip]:
    """Yield the trips from a place to each key, by Dijkstra's algorithm.

    A way is left out if a shorter one to the same place needs no key that this one does not.
    """
    tried: dict[int, list[int]] = {p: [] for p in tunnels}
    queue = [(0, 0, start)]
    while queue:
        steps, needs, p = heappop(queue)
        if any(needs & earlier == earlier for earlier in tried[p]):
            continue
        tried[p].append(needs)
        if p != start and grid[p] in BITS:
            yield BITS[grid[p]], needs, p, steps
        needs |= BITS.get(grid[p].lower(), 0)  # Going on past a key or a door needs that key.
        for q, distance in tunnels[p]:
            heappush(queue, (steps + distance, needs, q))
        if len(tried[p]) > MAX_DETOURS:
            raise InputError(f"{grid.where(p)}: too many ways lead here; the vault is too open")


def fetch_one_more_key(walks: dict[State, int], trips: dict[int, list[Trip]]) -> dict[State, int]:
    """Return the fewest steps to each state that is one trip on from one of these."""
    longer: dict[State, int] = {}
    for (robots, held), walked in walks.items():
        for robot, position in enumerate(robots):
            for key, needs, end, steps in trips[position]:
                if held & key or held & needs != needs:
                    continue
                state = (*robots[:robot], end, *robots[robot + 1 :]), held | key
                if state not in longer or walked + steps < longer[state]:
                    longer[state] = walked + steps
        if len(longer) > MAX_STATES:
            raise InputError("there are too many orders for the keys; the vault is too open")
    return longer


def fewest_steps(grid: Grid) -> int:
    """Return the fewest steps in which robots at all the entrances can collect every key."""
    entrances, keys = grid.find_all("@"), grid.find_all(ascii_lowercase)
    tunnels = find_tunnels(grid)
    trips = {p: list(trips_from(p, grid, tunnels)) for p in entrances + keys}
    walks = {(tuple(entrances), 0): 0}
    for _ in keys:
        walks = fetch_one_more_key(walks, trips)
    if not walks:
        raise InputError("not every key can be reached")
    return min(walks.values())


@hookimpl
def part1(data: Grid) -> int:
    data.find("@")  # This refuses a map that has no entrance, or several.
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
