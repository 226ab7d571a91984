"""All in a Single Night.

Technique: dynamic programming, memoization.

We want the shortest and the longest route that visits every city once, which is the travelling
salesman problem. Trying every order of the cities works, but `tours.py` does less work by
remembering the best way to finish from each city with each set of cities left.

That module finds round trips, and our route may start and end anywhere. So we add an imaginary city
at no distance from any other. A round trip through it costs exactly as much as the open route
through the real cities.
"""

from aoc import InputError, hookimpl
from aoc.common import records

from .tours import Table, best_tour, table, with_free_stop


@hookimpl
def parse(text: str) -> Table:
    distances: dict[tuple[str, str], int] = {}
    for number, (a, b, distance) in enumerate(records(r"(\w+) to (\w+) = (\d+)", text), 1):
        if a == b or (a, b) in distances:
            raise InputError(f"line {number}: the distance from {a} to {b} is already known")
        distances[a, b] = distances[b, a] = int(distance)
    return table(distances)


@hookimpl
def part1(data: Table) -> int:
    return best_tour(with_free_stop(data), min)


@hookimpl
def part2(data: Table) -> int:
    return best_tour(with_free_stop(data), max)
