"""Set and Forget.

Technique: grid traversal, backtracking.

The program draws a scaffold with a robot on it. Part 1 finds the crossings, which are the scaffold
tiles with scaffold on all four sides. In part 2 the robot must visit every tile, and its route has
to be written as calls of three short functions.

We rely on real inputs being made for the simplest route, which goes straight on at every crossing
and turns only where it must. What remains is to compress that route. It begins with a function, and
so does whatever is left after each call. So at each point either a known function fits, or a new
one begins there and only its length is open. We try each possibility, and back up when we run out
of functions or of room.
"""

from collections.abc import Iterator

from aoc import InputError, hookimpl
from aoc.common import Grid

from .intcode import Machine, Program, printed, read_program, typed

Moves = list[str]  # turns and distances

ROBOTS = "^>v<"
SCAFFOLD = "#" + ROBOTS
NAMES = "ABC"
MAX_LINE = 20
AWAKE = 2


@hookimpl
def parse(text: str) -> Program:
    return read_program(text)


def view(outputs: list[int]) -> Grid:
    """Return the camera's picture, which is the program's output up to the first empty line."""
    try:
        return Grid(printed(outputs).split("\n\n")[0].rstrip("\n"), tiles="." + SCAFFOLD)
    except InputError as error:
        raise InputError(f"the camera shows no scaffold: {error}") from None


def route(grid: Grid) -> Moves:
    """Return the turns and distances that visit all the scaffold, going straight on if possible."""
    robots = grid.find_all(ROBOTS)
    if len(robots) != 1:
        raise InputError(f"the camera shows {len(robots)} robots, not one")
    p, heading = robots[0], grid.direction(grid[robots[0]])
    moves: Moves = []
    unvisited = set(grid.find_all("#"))
    while unvisited:
        ways = {"": heading, "L": grid.turn_left(heading), "R": grid.turn_right(heading)}
        if not moves:
            ways["RR"] = -heading  # The robot may start with its back to the scaffold.
        turn = next((turn for turn, way in ways.items() if grid[p + way] in SCAFFOLD), None)
        if turn is None or len(moves) > MAX_LINE**2:
            raise InputError(f"going straight on never reaches {grid.where(min(unvisited))}")
        heading, distance = ways[turn], 0
        while grid[p + heading] in SCAFFOLD:
            p, distance = p + heading, distance + 1
            unvisited.discard(p)
        moves += [*turn, str(distance)]
    return moves


def fits(words: list[str]) -> bool:
    """Return whether a line of these words fits in the robot's memory."""
    return len(",".join(words)) <= MAX_LINE


def routines(rest: Moves, main: list[str], functions: list[Moves]) -> Iterator[list[list[str]]]:
    """Yield each way to finish the main routine and its functions so that they make `rest`."""
    if not fits(main):
        return
    if not rest:
        unused = [["L"]] * (len(NAMES) - len(functions))  # The robot asks for all three.
        yield [main, *functions, *unused]
        return
    for name, function in zip(NAMES, functions):
        if rest[: len(function)] == function:
            yield from routines(rest[len(function) :], [*main, name], functions)
    if len(functions) < len(NAMES):
        name = NAMES[len(functions)]
        for length in range(min(len(rest), MAX_LINE), 0, -1):
            if fits(rest[:length]):
                yield from routines(rest[length:], [*main, name], [*functions, rest[:length]])


@hookimpl
def part1(data: Program) -> int:
    grid = view(Machine(data).finish())
    scaffold = set(grid.find_all(SCAFFOLD))
    crossings = [p for p in scaffold if all(p + way in scaffold for way in grid.directions)]
    return sum(row * col for row, col in map(grid.row_col, crossings))


@hookimpl
def part2(data: Program) -> int:
    robot = Machine([AWAKE, *data[1:]])
    routine = next(routines(route(view(robot.run())), [], []), None)
    if routine is None:
        raise InputError("no three functions make up the route that goes straight on at crossings")
    dust = robot.finish(*typed(*map(",".join, routine), "n"))[-1]
    if dust < 128:
        raise InputError("the robot goes over all the scaffold, but reports no dust")
    return dust
