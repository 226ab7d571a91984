"""Oxygen System.

Technique: breadth-first search, flood fill.

The program moves a droid through a maze that we cannot see, and says after each step whether it hit
a wall or found the oxygen system. One droid would have to walk back out of every dead end. But a
paused machine can be copied, so we explore breadth first, with a copy of the droid for each new
step, and none ever walks back.

With the map complete, one search from the oxygen system answers both parts. Part 1 is its distance
to the start, and part 2 its distance to the furthest tile.
"""

from collections.abc import Iterator

from aoc import InputError, hookimpl
from aoc.common import DIRECTIONS, Frame, Point, SparseGrid, bfs, flood

from .intcode import Machine, Program, read_program

COMMANDS = {command: DIRECTIONS[name] for command, name in enumerate("NSWE", 1)}
WALL, FLOOR, OXYGEN = TILES = "#", ".", "O"  # by the droid's reply
START = Point(0, 0)
MAX_TILES = 20_000  # a real area has under 1700
FUEL = 10_000  # for one step


@hookimpl
def parse(text: str) -> Program:
    return read_program(text)


def explore(program: Program) -> SparseGrid:
    """Return the map of the whole area."""
    area = SparseGrid({START: FLOOR}, background=" ")
    droids = {START: Machine(program)}

    def new_steps(p: Point) -> Iterator[Point]:
        """Try each unknown tile beside `p` with a copy of its droid, and yield the open ones."""
        here = droids.pop(p)
        for command, direction in COMMANDS.items():
            if (q := p + direction) not in area:
                droid = here.copy()
                droid.fuel = FUEL
                reply = droid.run(command)
                if reply not in ([0], [1], [2]):
                    raise InputError("the droid must answer each move with one of 0, 1 and 2")
                area[q] = TILES[reply[0]]
                if area[q] != WALL:
                    droids[q] = droid
                    yield q
        if len(area) > MAX_TILES:
            raise InputError(f"no walls close the area within {MAX_TILES} tiles")

    flood([START], new_steps)
    return area


def minutes(area: SparseGrid) -> dict[tuple[int, ...], int]:
    """Return how soon the oxygen reaches each tile."""
    systems = area.find_all(OXYGEN)
    if len(systems) != 1:
        raise InputError(f"the droid finds {len(systems)} oxygen systems, not one")
    return bfs(systems, area.moves(walls=WALL))


@hookimpl
def part1(data: Program) -> int:
    return minutes(explore(data))[START]


@hookimpl
def part2(data: Program) -> int:
    return max(minutes(explore(data)).values())


@hookimpl
def visualize(data: Program) -> Iterator[Frame]:
    area = explore(data)
    frame = Frame(area, caption="the droids map the area").paint(area, "gray", " ")
    for count, (p, tile) in enumerate(area.items()):
        frame.paint([p], "gray", "█" if tile == WALL else "·")
        if count % 40 == 0:
            yield frame.paint([START], "red", "D")
    reached = minutes(area)
    frame.caption = f"the oxygen fills it in {max(reached.values())} minutes"
    yield from frame.sweep(list(reached), "skyblue", "▒", frames=40)
    yield frame.paint([START], "red", "D").paint(area.find_all(OXYGEN), "white", OXYGEN)
