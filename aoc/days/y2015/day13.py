"""Knights of the Dinner Table: a seating is a round trip, scored by both neighbours' feelings."""

from aoc import InputError, hookimpl
from aoc.common import records

from .tours import Table, best_tour, table, with_free_stop


@hookimpl
def parse(text: str) -> Table:
    feelings: dict[tuple[str, str], int] = {}
    form = r"(\w+) would (gain|lose) (\d+) happiness units? by sitting next to (\w+)\."
    for number, (guest, change, units, neighbour) in enumerate(records(form, text), 1):
        if guest == neighbour or (guest, neighbour) in feelings:
            raise InputError(f"line {number}: {guest} cannot have another feeling for {neighbour}")
        feelings[guest, neighbour] = int(units) if change == "gain" else -int(units)
    return table(feelings)


def mutual(feelings: Table) -> Table:
    guests = range(len(feelings))
    return [[feelings[a][b] + feelings[b][a] for b in guests] for a in guests]


@hookimpl
def part1(data: Table) -> int:
    return best_tour(mutual(data), max)


@hookimpl
def part2(data: Table) -> int:
    return best_tour(with_free_stop(mutual(data)), max)
