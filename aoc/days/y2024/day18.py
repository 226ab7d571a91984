"""RAM Run.

Technique: breadth-first search, binary search.

Bytes fall onto a grid and become walls. Part 1 is the shortest way across after some have fallen,
which a breadth-first search finds.

Part 2 asks for the first byte that blocks the way. We could search again after every byte, but once
the way is blocked it stays blocked. So a binary search over the number of fallen bytes needs only a
dozen searches.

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
    check_size(falling, size)
    return size, falling


def check_size(falling: Bytes, size: int) -> None:
    """Refuse a size of the memory that does not suit these bytes."""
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


def steps(fallen: Bytes, size: int) -> int | None:
    """Return the fewest steps from corner to corner, or None if these bytes block the way."""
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
        """Return whether the way is blocked once the byte at this index has fallen."""
        return steps(falling[: index + 1], size) is None

    first = bisect_left(range(len(falling)), True, key=blocks)
    if first == len(falling):
        raise InputError(f"no byte ever blocks the way through a memory of size {size}")
    return "{},{}".format(*falling[first])
