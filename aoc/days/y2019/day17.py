"""Set and Forget: go straight on at every crossing, and find three functions that spell that.

The route begins with a function, and so does whatever is left of it. So at each point either a
known function fits, or a new one begins there, and only its length is open.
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
    try:
        return Grid(printed(outputs).split("\n\n")[0].rstrip("\n"), tiles="." + SCAFFOLD)
    except InputError as error:
        raise InputError(f"the camera shows no scaffold: {error}") from None


def route(grid: Grid) -> Moves:
    robots = grid.find_all(ROBOTS)
    if len(robots) != 1:
        raise InputError(f"the camera shows {len(robots)} robots, not one")
    p, heading = robots[0], grid.direction(grid[robots[0]])
    moves: Moves = []
    unvisited = set(grid.find_all("#"))
    while unvisited:
        ways = {"": heading, "L": grid.turn_left(heading), "R": grid.turn_right(heading)}
        if not moves:
            ways["RR"] = -heading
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
    return len(",".join(words)) <= MAX_LINE


def routines(rest: Moves, main: list[str], functions: list[Moves]) -> Iterator[list[list[str]]]:
    """Each way to finish the main routine and its functions so that they make the moves left."""
    if not fits(main):
        return
    if not rest:
        yield [main, *functions] + [["L"]] * (len(NAMES) - len(functions))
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
