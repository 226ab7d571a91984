"""Wait For It: the holds that win lie between the roots of hold * (time - hold) = record.

An integer square root keeps that exact however long the race is.
"""

from math import isqrt, prod

from aoc import InputError, hookimpl
from aoc.common import ints, records

Sheet = list[str]  # the times and the records, as written


@hookimpl
def parse(text: str) -> Sheet:
    rows = records(r"(Time|Distance):((?: +\d{1,20}){1,100})", text)
    if [name for name, _ in rows] != ["Time", "Distance"]:
        raise InputError("there must be one line of times, and then one of distances")
    (_, times), (_, distances) = rows
    if len(times.split()) != len(distances.split()):
        raise InputError("there must be as many distances as times")
    return [times, distances]


def ways(time: int, record: int) -> int:
    # A hold wins when (time - 2 * hold) ** 2 < room, and time - 2 * hold has the parity of time.
    room = time * time - 4 * record
    if room <= 0:
        return 0
    reach = isqrt(room - 1)
    return reach + 1 if reach % 2 == time % 2 else reach


@hookimpl
def part1(data: Sheet) -> int:
    return prod(map(ways, ints(data[0]), ints(data[1])))


@hookimpl
def part2(data: Sheet) -> int:
    return ways(*(int(row.replace(" ", "")) for row in data))
