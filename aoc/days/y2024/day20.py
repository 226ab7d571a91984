"""Race Condition: a race with a cheat is the way from S, the cheat's length, and the way to E.

Take the starts from the last to the first, so that ever more ends are good enough. An end that is
good even for the longest cheat joins a set of bits, and those in reach are counted with one mask
in the shape of a diamond. Only the few ends that are nearly that good are measured one by one.

`dt_min` is the least time that a cheat must save.
"""

from collections import deque

from aoc import InputError, hookimpl
from aoc.common import Grid, bfs

DT_MIN = 100


@hookimpl
def parse(text: str) -> Grid:
    return Grid.walled(text, ".SE")


def times(grid: Grid) -> tuple[dict[int, int], dict[int, int]]:
    """From S to each position on the track, and from each to E, the shortest first."""
    start, end, moves = grid.find("S"), grid.find("E"), grid.moves(walls="#")
    from_start = bfs([start], moves)
    joins = sum((p + grid.east in from_start) + (p + grid.south in from_start) for p in from_start)
    if end not in from_start or joins >= len(from_start):
        raise InputError("the track is not a single path from S to E")
    return from_start, bfs([end], moves)


def count_cheats(track: Grid, longest: int, dt_min: int) -> int:
    grid = Grid(str(track), pad=longest)  # so that the diamond never wraps around
    from_start, to_end = times(grid)
    allowed = from_start[grid.find("E")] - dt_min
    if dt_min < 1 or (dt_min == DT_MIN and allowed < 0):
        raise InputError(f"saving {dt_min} picoseconds does not suit this track; set dt_min")
    offsets, centre = range(-longest, longest + 1), grid.top_left
    diamond = sum(
        1 << grid.at(dy, dx) for dy in offsets for dx in offsets if abs(dy) + abs(dx) <= longest
    )
    waiting = deque((time, p, *grid.row_col(p)) for p, time in to_end.items())
    nearly: deque[tuple[int, int, int, int]] = deque()
    good = cheats = 0
    for p, time in reversed(from_start.items()):
        left = allowed - time
        while waiting and waiting[0][0] < left:
            nearly.append(waiting.popleft())
        while nearly and nearly[0][0] + longest <= left:
            good |= 1 << nearly.popleft()[1]
        row, col = grid.row_col(p)
        cheats += (good >> p - centre & diamond).bit_count()
        cheats += sum(abs(r - row) + abs(c - col) + rest <= left for rest, _, r, c in nearly)
    return cheats


@hookimpl
def part1(data: Grid, dt_min: int = DT_MIN) -> int:
    return count_cheats(data, 2, dt_min)


@hookimpl
def part2(data: Grid, dt_min: int = DT_MIN) -> int:
    return count_cheats(data, 20, dt_min)
