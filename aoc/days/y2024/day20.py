"""Race Condition.

Technique: breadth-first search, Manhattan distance, bitmask.

A racer may pass through walls once, for a few steps, and we count the cheats that save at least
`dt_min`. A cheat is just a start and an end on the track. With it, the race takes the time from S
to the start, plus the Manhattan distance between the two, plus the time from the end to E. Two
breadth-first searches give all those times, so no cheat needs a search of its own.

The plain method tries every end within reach of every start. In part 2 that is a diamond of 840
cells around each of some 10,000 starts, which takes seconds.

To be quicker, note that each start leaves a budget of time for the cheat and the rest of the race.
An end that is within the budget even after the longest cheat is certain: it counts whenever it is
in reach. We keep the certain ends as the bits of one integer, so that a single `&` with a diamond
of bits counts them all. Going through the starts from E back to S, the budget only grows, so ends
are only ever added. That leaves the few borderline ends, which count only if the cheat is short
enough, and we measure those one by one.
"""

from bisect import bisect_left, bisect_right

from aoc import InputError, hookimpl
from aoc.common import Grid, bfs

DT_MIN = 100


@hookimpl
def parse(text: str) -> Grid:
    return Grid.walled(text, ".SE")


def race_times(grid: Grid) -> tuple[dict[int, int], dict[int, int]]:
    """Return the times from S to each position, and from each to E, both with the least first."""
    start, end, moves = grid.find("S"), grid.find("E"), grid.moves(walls="#")
    from_start = bfs([start], moves)
    # A track without a circuit has fewer pairs of neighbours than it has positions.
    pairs = sum(p + d in from_start for p in from_start for d in (grid.east, grid.south))
    if end not in from_start or pairs >= len(from_start):
        raise InputError("the track is not a single path from S to E")
    return from_start, bfs([end], moves)


def diamond(grid: Grid, radius: int) -> int:
    """Return, as bits, the positions within this many steps of the grid's top left corner."""
    offsets = range(-radius, radius + 1)
    return sum(
        1 << (grid.top_left + row * grid.south + col)
        for row in offsets
        for col in offsets
        if abs(row) + abs(col) <= radius
    )


def count_cheats(track: Grid, longest: int, dt_min: int) -> int:
    """Count the cheats of at most `longest` steps that save at least `dt_min`."""
    grid = Grid(str(track), pad=longest)  # the border keeps the diamond from wrapping round
    from_start, to_end = race_times(grid)
    time_limit = from_start[grid.find("E")] - dt_min
    if dt_min < 1 or (dt_min == DT_MIN and time_limit < 0):
        raise InputError(f"saving {dt_min} picoseconds does not suit this track; set dt_min")

    ends, rests = list(to_end), list(to_end.values())
    places = [grid.row_col(end) for end in ends]
    in_reach = diamond(grid, longest)
    certain_bits = certain = cheats = 0
    for start, elapsed in reversed(from_start.items()):
        budget = time_limit - elapsed  # for the cheat and the rest of the race
        newly_certain = ends[certain : bisect_right(rests, budget - longest)]
        for end in newly_certain:
            certain_bits |= 1 << end
        certain += len(newly_certain)

        # The shift moves `start` to the top left corner, where the diamond is centred.
        cheats += ((certain_bits >> (start - grid.top_left)) & in_reach).bit_count()

        row, col = grid.row_col(start)
        for i in range(certain, bisect_left(rests, budget)):  # the borderline ends
            end_row, end_col = places[i]
            if abs(end_row - row) + abs(end_col - col) + rests[i] <= budget:
                cheats += 1
    return cheats


@hookimpl
def part1(data: Grid, dt_min: int = DT_MIN) -> int:
    return count_cheats(data, 2, dt_min)


@hookimpl
def part2(data: Grid, dt_min: int = DT_MIN) -> int:
    return count_cheats(data, 20, dt_min)
