"""RAM Run: a breadth-first search for part 1, and a binary search over such searches for part 2.

Once the way is blocked it stays blocked, so halving finds the first byte that blocks it.
The parameters `size` and `fallen` can also be given by aocd's names, `width` and `n_bytes`.
"""

from bisect import bisect_left

from aoc import InputError, hookimpl
from aoc.common import Grid, bfs, int_records

from ..aliases import either

Bytes = list[tuple[int, ...]]
Memory = tuple[int, Bytes]  # its size, and where the bytes fall

SIZE, FALLEN = 71, 1024
LARGEST = 500
CORNER = 16  # bytes that all fall this near the top left are an example's


@hookimpl
def parse(text: str, size: int = SIZE, width: int = SIZE) -> Memory:
    size = either(SIZE, size=size, width=width)
    falling = int_records(r"(\d{1,9}),(\d{1,9})", text)
    if size > LARGEST:
        raise InputError(f"the limit for size (or width) is {LARGEST}")
    for number, (x, y) in enumerate(falling, 1):
        if max(x, y) >= size:
            raise InputError(f"line {number}: {x},{y} is outside a memory of size {size}")
    if size == SIZE and max(map(max, falling)) < CORNER:
        raise InputError(
            f"the bytes all fall in one corner of a memory of size {size}; for a small example, "
            "set the parameters size (or width) and fallen (or n_bytes)"
        )
    return size, falling


def steps(fallen: Bytes, size: int) -> int | None:
    grid = Grid.filled(size, size)
    for x, y in fallen:
        grid[grid.at(y, x)] = "#"
    if grid[grid.top_left] == "#":
        return None
    return bfs([grid.top_left], grid.moves(walls="#")).get(grid.bottom_right)


@hookimpl
def part1(data: Memory, fallen: int = FALLEN, n_bytes: int = FALLEN) -> int:
    size, falling = data
    fallen = either(FALLEN, fallen=fallen, n_bytes=n_bytes)
    if not 0 <= fallen <= len(falling):
        raise InputError(
            f"{fallen} bytes cannot fall from a list of {len(falling)}; "
            "set the parameter fallen (or n_bytes)"
        )
    fewest = steps(falling[:fallen], size)
    if fewest is None:
        raise InputError(f"the first {fallen} bytes already block the way")
    return fewest


@hookimpl
def part2(data: Memory) -> str:
    size, falling = data

    def blocks(index: int) -> bool:
        return steps(falling[: index + 1], size) is None

    first = bisect_left(range(len(falling)), True, key=blocks)
    if first == len(falling):
        raise InputError(f"no byte ever blocks the way through a memory of size {size}")
    return "{},{}".format(*falling[first])
