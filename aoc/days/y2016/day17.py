"""Two Steps Forward.

Technique: breadth-first search.

We walk through four by four rooms, and the MD5 hash of the path so far says which doors are open.
Two paths to the same room have different futures, so a state is the whole path and nothing counts
as already visited. Every path ends sooner or later, either in the vault or behind locked doors, so
we can follow them all, one step at a time. The first to reach the vault is the shortest, and the
last is the longest.

Each path carries its unfinished hash, so that a step only hashes one more letter.
"""

from collections.abc import Iterator
from hashlib import md5

from aoc import InputError, hookimpl
from aoc.common import BORDER, Grid, line

OPEN = "bcdef"
MAX_STEPS = 5000


@hookimpl
def parse(text: str) -> str:
    return line(r"[a-z]{1,32}", text)


def arrivals(passcode: str) -> Iterator[list[str]]:
    """Yield the paths to the vault, as a list for each length, shortest first."""
    rooms = Grid.filled(4, 4)
    doors = [(door, rooms.direction(door)) for door in "UDLR"]
    walks = [(rooms.top_left, "", md5(passcode.encode()))]
    for _ in range(MAX_STEPS):
        before, walks = walks, []
        for room, path, hashed in before:
            for (door, step), digit in zip(doors, hashed.hexdigest()):
                if digit in OPEN and rooms[room + step] != BORDER:
                    longer = hashed.copy()
                    longer.update(door.encode())
                    walks.append((room + step, path + door, longer))
        if arrived := [path for room, path, _ in walks if room == rooms.bottom_right]:
            yield arrived
            walks = [walk for walk in walks if walk[0] != rooms.bottom_right]
        if not walks:
            return
    raise InputError(f"some paths are still open after {MAX_STEPS} steps")


@hookimpl
def part1(data: str) -> str:
    shortest = next(arrivals(data), [])
    if len(shortest) != 1:
        raise InputError(f"{len(shortest)} shortest paths lead to the vault; exactly one must")
    return shortest[0]


@hookimpl
def part2(data: str) -> int:
    lengths = [len(paths[0]) for paths in arrivals(data)]
    if not lengths:
        raise InputError("no path leads to the vault")
    return lengths[-1]
