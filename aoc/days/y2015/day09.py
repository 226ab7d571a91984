"""All in a Single Night: a route is a round trip through one more city, at no distance from any."""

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
