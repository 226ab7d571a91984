"""Two Steps Forward: follow every path, breadth first, until it is at the vault or locked in.

Each path carries its unfinished hash, so a step hashes one letter more, not the whole path again.
"""

from collections.abc import Iterator
from hashlib import md5

from aoc import InputError, hookimpl
from aoc.common import BORDER, Grid, line

MAX_STEPS = 5000


@hookimpl
def parse(text: str) -> str:
    return line(r"[a-z]{1,32}", text)


def arrivals(passcode: str) -> Iterator[list[str]]:
    """The paths to the vault, by their length, shortest first."""
    rooms = Grid.filled(4, 4)
    doors = [(door, rooms.direction(door)) for door in "UDLR"]
    walks = [(rooms.top_left, "", md5(passcode.encode()))]
    for _ in range(MAX_STEPS):
        before, walks = walks, []
        for room, path, hashed in before:
            for (door, step), digit in zip(doors, hashed.hexdigest()):
                if digit > "a" and rooms[room + step] != BORDER:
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
