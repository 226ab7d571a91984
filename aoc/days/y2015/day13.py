"""Knights of the Dinner Table.

Technique: dynamic programming, memoization.

Guests sit round a table, and each gains or loses happiness from both neighbours. If we score a pair
of neighbours by adding what each feels about the other, a seating is a round trip through the
guests. That is the travelling salesman problem of day 9, and `tours.py` solves it. In part 2 we
join the table as one more guest, who scores 0 with everybody.
"""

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
    """Return, for each pair of guests, the sum of what each feels about the other."""
    guests = range(len(feelings))
    return [[feelings[a][b] + feelings[b][a] for b in guests] for a in guests]


@hookimpl
def part1(data: Table) -> int:
    return best_tour(mutual(data), max)


@hookimpl
def part2(data: Table) -> int:
    return best_tour(with_free_stop(mutual(data)), max)
