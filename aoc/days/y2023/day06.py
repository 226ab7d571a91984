"""Wait For It.

Technique: closed-form formula.

Holding the button for `hold` out of `time` milliseconds takes the boat hold * (time - hold) far. We
count the holds that beat a record.

Trying every hold works, but takes seconds in part 2. The distance is a parabola, so the winning
holds are those between the two roots of hold * (time - hold) = record, which the quadratic formula
gives. An integer square root avoids rounding errors, and leaves just two candidates for the
shortest winning hold, so we test one. Swapping the time held and the time travelled gives the same
distance, so the longest winning hold is the time minus the shortest.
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
    """Count the holds that beat the record."""
    discriminant = time * time - 4 * record
    if discriminant <= 0:
        return 0
    shortest = (time - isqrt(discriminant)) // 2  # the lower root, to within 1
    if shortest * (time - shortest) <= record:
        shortest += 1
    longest = time - shortest
    return longest - shortest + 1


@hookimpl
def part1(data: Sheet) -> int:
    return prod(map(ways, ints(data[0]), ints(data[1])))


@hookimpl
def part2(data: Sheet) -> int:
    return ways(*(int(row.replace(" ", "")) for row in data))
