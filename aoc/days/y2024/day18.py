"""RAM Run: a breadth-first search for part 1, and a binary search over such searches for part 2.

Once the way is blocked it stays blocked, so halving finds the first byte that blocks it.
"""

from bisect import bisect_left

from aoc import InputError, hookimpl
from aoc.common import Grid, bfs, records

Bytes = list[tuple[int, int]]


@hookimpl
def parse(text: str, size: int = 71) -> Bytes:
    falling = [(int(x), int(y)) for x, y in records(r"(\d+),(\d+)", text)]
    for number, (x, y) in enumerate(falling, 1):
        if max(x, y) >= size:
            raise InputError(f"line {number}: {x},{y} is outside a memory of size {size}")
    return falling


def steps(fallen: Bytes, size: int) -> int | None:
    grid = Grid("\n".join(["." * size] * size))
    for x, y in fallen:
        grid[grid.at(y, x)] = "#"
    start, end = grid.at(0, 0), grid.at(size - 1, size - 1)
    return None if grid[start] == "#" else bfs([start], grid.moves(walls="#")).get(end)


@hookimpl
def part1(data: Bytes, size: int = 71, fallen: int = 1024) -> int:
    fewest = steps(data[:fallen], size)
    if fewest is None:
        raise InputError(f"the first {fallen} bytes already block the way")
    return fewest


@hookimpl
def part2(data: Bytes, size: int = 71) -> str:
    first = bisect_left(range(len(data)), True, key=lambda i: steps(data[: i + 1], size) is None)
    if first == len(data):
        raise InputError("no byte ever blocks the way")
    return "{},{}".format(*data[first])
