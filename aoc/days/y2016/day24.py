"""Air Duct Spelunking.

Technique: breadth-first search, graph compression, Dijkstra's algorithm.

A robot must visit every number in a maze, in any order. Between two numbers it always takes a
shortest way, so one breadth-first search from each number reduces the maze to a small table of
distances.

What is left is a travelling salesman problem. A state is the number where the robot stands and the
set that it has still to visit, and Dijkstra's algorithm finds the cheapest way to an empty set. In
part 2 the robot must also end where it began.
"""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from operator import eq
from string import digits

from aoc import InputError, hookimpl
from aoc.common import Frame, Grid, bfs, cheapest_path, shortest_path

State = tuple[int, frozenset[int]]  # the robot's position, and those that it has still to visit


@hookimpl
def parse(text: str) -> Grid:
    grid = Grid.walled(text, "." + digits)
    for digit in sorted({"0", *filter(str.isdigit, text)}):
        grid.find(digit)  # This refuses a digit that is missing or repeated.
    return grid


def tour(grid: Grid, come_back: bool) -> tuple[int, list[int]]:
    """Return the fewest steps, and the positions of the numbers in the order of the visits."""
    home, stops = grid.find("0"), frozenset(grid.find_all(digits))
    steps = {stop: bfs([stop], grid.moves(walls="#")) for stop in stops}
    if cut_off := stops - steps[home].keys():
        raise InputError(f"{grid.where(min(cut_off))}: the robot cannot reach this number")

    def legs(state: State) -> Iterator[tuple[State, int]]:
        here, left = state
        for stop in left or [home]:  # With nothing left to visit, it can only go home.
            yield (stop, left - {stop}), steps[here][stop]

    def is_done(state: State) -> bool:
        here, left = state
        return not left and (here == home or not come_back)

    route = cheapest_path([(home, stops - {home})], legs, is_done)
    assert route  # every number can be reached
    return route.cost, [stop for stop, _ in route.states]


@hookimpl
def part1(data: Grid) -> int:
    return tour(data, come_back=False)[0]


@hookimpl
def part2(data: Grid) -> int:
    return tour(data, come_back=True)[0]


@hookimpl
def visualize(data: Grid) -> Iterator[Frame]:
    steps, stops = tour(data, come_back=True)
    frame = Frame(data, caption=f"{steps} steps: " + " to ".join(data[stop] for stop in stops))
    frame.paint(data.find_all("#"), "darkslategray", "█").paint(data.find_all("."), "gray", " ")
    yield frame.paint(stops, "white")
    for start, end in pairwise(stops):
        if way := shortest_path([start], data.moves(walls="#"), partial(eq, end)):
            yield from frame.sweep([p for p in way.states if p not in stops], "gold", "▒", frames=8)
