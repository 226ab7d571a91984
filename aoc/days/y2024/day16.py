"""Reindeer Maze.

Technique: Dijkstra's algorithm.

We want the cheapest way through a maze in which a turn costs as much as a thousand steps. What the
rest of the way costs depends on the heading, so a state is a position together with a heading, and
Dijkstra's algorithm finds the cheapest route between states.

Part 2 wants every tile on any cheapest route. The toolkit's `best_paths` remembers for each state
all the states from which it was reached at its lowest cost. Following those links back from the end
finds every state on a best route, without listing the routes themselves.
"""

from collections.abc import Iterator

from aoc import InputError, hookimpl
from aoc.common import Frame, Grid, best_paths, flood

Reindeer = tuple[int, int]  # a position, and a heading

STEP, TURN = 1, 1000


@hookimpl
def parse(text: str) -> Grid:
    return Grid.walled(text, ".SE")


def race(maze: Grid) -> tuple[int, set[int]]:
    """Return the lowest score, and the tiles on any path that has it."""
    start, end = maze.find("S"), maze.find("E")

    def moves(reindeer: Reindeer) -> Iterator[tuple[Reindeer, int]]:
        """Yield each step that is open, with its cost including the turns before it."""
        p, heading = reindeer
        for d in maze.directions:
            if maze[p + d] == "#":
                continue
            if d != -heading:
                yield (p + d, d), STEP if d == heading else TURN + STEP
            elif p == start:  # anywhere else, turning round only leads back
                yield (p + d, d), 2 * TURN + STEP

    best = best_paths([(start, maze.east)], moves, lambda reindeer: reindeer[0] == end)
    if best is None:
        raise InputError("no path leads from S to E")
    return best.cost, {p for p, _ in best.states()}


@hookimpl
def part1(data: Grid) -> int:
    score, _ = race(data)
    return score


@hookimpl
def part2(data: Grid) -> int:
    _, tiles = race(data)
    return len(tiles)


@hookimpl
def visualize(data: Grid) -> Iterator[Frame]:
    score, tiles = race(data)
    frame = Frame(data, caption=f"{len(tiles)} tiles are on a path that scores {score}")
    frame.paint(data.find_all("."), "gray", " ").paint(data.find_all("#"), "dimgray", "▒")
    from_start = flood([data.find("S")], lambda p: tiles.intersection(data.neighbours(p)))
    yield from frame.sweep(from_start, "gold", "█")
