"""A Long Walk.

Technique: graph compression, backtracking, dynamic programming.

We want the longest hike through a forest that never uses a tile twice. No quick method is known for
longest paths in general, so the first step is to make the problem small. The map is nearly all
corridors without a choice, and shrinks to about 36 junctions joined by corridors of known length.
In part 1 the slopes make the corridors one-way, and we try every path.

Trying every path also solves part 2, but takes tens of millions of steps. So there we decide for
one corridor after another whether the hike uses it, sweeping outward from the start. The corridors
chosen so far form several pieces of path. The remaining decisions do not depend on how those pieces
run, only on where they end and which ends belong to the same piece. Choices that agree on that are
merged, keeping the longest. This is known as dynamic programming over a frontier, and it is quick
because only a few junctions at a time are partly decided.

A choice is dropped when it leaves a piece ending at a junction whose corridors are all decided. To
treat the start and the goal like any other junction, we imagine a piece that joins them outside the
map. A hike is then a choice that closes into a single loop with no piece left over.
"""

from aoc import InputError, hookimpl
from aoc.common import Grid, flood

Trails = dict[int, list[tuple[int, int]]]  # junction -> the junctions it leads to, and how far
# For each junction, by number: itself if no chosen corridor touches it, the far end of its piece if
# one does, and FULL if it can take no more.
Ends = tuple[int, ...]
Choices = dict[Ends, int]  # the longest total that leaves the ends like this

FULL = -1
MAX_JUNCTIONS = 200  # a real map has 36
MAX_CHOICES = 500_000  # a real map needs under a tenth of that
TOO_OPEN = "there are too many ways to hike; the paths must be narrow, with few junctions"


@hookimpl
def parse(text: str) -> Grid:
    grid = Grid(text, tiles="#.^>v<")
    rows, columns = grid.rows(), grid.columns()
    if set(columns[0] + columns[-1]) != {"#"}:
        raise InputError("the first and the last column must be forest")
    if grid.height < 2 or rows[0].strip("#") != "." or rows[-1].strip("#") != ".":
        raise InputError("the top row and the bottom row must each have exactly one path tile")
    return grid


def find_trails(grid: Grid, slippery: bool) -> tuple[Trails, int, int]:
    """Return the corridors between the junctions that can be reached, the start and the goal."""
    rows = grid.rows()
    start, goal = grid.at(0, rows[0].index(".")), grid.at(grid.height - 1, rows[-1].index("."))
    slopes = {slope: grid.direction(slope) for slope in "^>v<"} if slippery else {}
    moves = grid.moves(walls="#")

    def follow(previous: int, p: int) -> tuple[int, int] | None:
        """Return the end and length of the corridor with this first step, unless it goes uphill."""
        length = 1
        while grid[previous] not in slopes or slopes[grid[previous]] == p - previous:
            onward = moves(p)
            if len(onward) != 2 or p in (start, goal):
                return p, length
            onward.remove(previous)
            previous, p, length = p, onward[0], length + 1
        return None

    trails: Trails = {}

    def explore(junction: int) -> list[int]:
        """Record the corridors from a junction, and return where they lead."""
        corridors = [follow(junction, p) for p in moves(junction)]
        trails[junction] = [(p, length) for p, length in filter(None, corridors) if p != junction]
        return [p for p, _ in trails[junction]]

    flood([start], explore)
    if goal not in trails:
        raise InputError("no path leads from the top row to the bottom row")
    if len(trails) > MAX_JUNCTIONS:
        raise InputError(TOO_OPEN)
    return trails, start, goal


@hookimpl
def part1(data: Grid) -> int:
    """Try every path, since the slopes leave only a few hundred."""
    trails, start, goal = find_trails(data, slippery=True)
    longest = 0
    pending = [(start, 0, {start})]
    for _ in range(MAX_CHOICES):
        if not pending:
            return longest
        junction, walked, seen = pending.pop()
        if junction == goal:
            longest = max(longest, walked)
        else:
            pending += [(p, walked + n, seen | {p}) for p, n in trails[junction] if p not in seen]
    raise InputError(TOO_OPEN)


def join(ends: Ends, a: int, b: int) -> Ends:
    """Return the ends after taking the corridor from a to b, which makes two pieces one."""
    joined = list(ends)
    joined[a] = joined[b] = FULL
    far_a, far_b = ends[a], ends[b]  # a junction that was untouched is its own far end
    joined[far_a], joined[far_b] = far_b, far_a
    return tuple(joined)


def is_only_piece(ends: Ends, a: int, b: int) -> bool:
    """Return whether no piece ends anywhere but at a and b."""
    return all(end in (FULL, junction) or junction in (a, b) for junction, end in enumerate(ends))


def keep(choices: Choices, ends: Ends, walked: int, finished: list[int]) -> None:
    """Remember a choice, unless a piece ends at a junction whose corridors are all decided."""
    for junction in finished:
        if ends[junction] not in (FULL, junction):
            return
        ends = (*ends[:junction], FULL, *ends[junction + 1 :])
    if choices.get(ends, -1) < walked:
        choices[ends] = walked


def longest_hike(corridors: list[tuple[int, int, int]], first_ends: Ends) -> int:
    """Decide the corridors in turn, and return the longest total that closes into one loop."""
    last_corridor = {junction: i for i, (a, b, _) in enumerate(corridors) for junction in (a, b)}
    choices = {first_ends: 0}
    longest = tried = 0
    for i, (a, b, length) in enumerate(corridors):
        tried += len(choices)
        if tried > MAX_CHOICES:
            raise InputError(TOO_OPEN)
        finished = [junction for junction in (a, b) if last_corridor[junction] == i]
        before, choices = choices, {}
        for ends, walked in before.items():
            keep(choices, ends, walked, finished)  # leave the corridor out
            if ends[a] == b:  # taking it closes a loop
                if is_only_piece(ends, a, b):
                    longest = max(longest, walked + length)
            elif FULL not in (ends[a], ends[b]):
                keep(choices, join(ends, a, b), walked + length, finished)
    return longest


@hookimpl
def part2(data: Grid) -> int:
    trails, start, goal = find_trails(data, slippery=False)
    number = {junction: i for i, junction in enumerate(trails)}  # nearest the start first
    corridors = [
        (number[p], number[q], length)
        for p in trails
        for q, length in trails[p]
        if number[p] < number[q]
    ]
    ends = list(range(len(number)))
    ends[number[start]], ends[number[goal]] = number[goal], number[start]  # the imagined piece
    return longest_hike(corridors, tuple(ends))
