"""Shuttle Search.

Technique: modular arithmetic, Chinese remainder theorem.

Each bus leaves at every multiple of its ID. The wait for it from time t is therefore -t modulo the
ID, and part 1 takes the shortest.

Part 2 wants a time t at which each bus leaves as many minutes later as its place in the list. That
asks for t to have a given remainder by each ID, which is the Chinese remainder theorem. The
toolkit's `crt` takes the buses one at a time: a time that suits those so far still suits them after
any multiple of their common period, and one of those times suits the next bus too.
"""

from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import crt, line

BUS = r"(?:x|[1-9]\d{0,17})"


class Notes(NamedTuple):
    earliest: int | None  # part 2 needs none, so its line may be left out
    buses: dict[int, int]  # offset -> ID


@hookimpl
def parse(text: str) -> Notes:
    first, _, rest = text.strip().partition("\n")
    earliest = int(line(r"\d{1,18}", first)) if rest else None
    # A line of buses by itself needs a comma, or it could just as well be the time.
    schedule = line(f"{BUS}(?:,{BUS})*", rest) if rest else line(f"{BUS}(?:,{BUS})+", first)
    entries = schedule.split(",")
    buses = {offset: int(entry) for offset, entry in enumerate(entries) if entry != "x"}
    if not buses:
        raise InputError("no bus is in service")
    return Notes(earliest, buses)


@hookimpl
def part1(data: Notes) -> int:
    if data.earliest is None:
        raise InputError("the first line must be the earliest time to depart")
    (wait, bus), *later = sorted({(-data.earliest % bus, bus) for bus in data.buses.values()})
    if later and later[0][0] == wait != 0:
        raise InputError(f"buses {bus} and {later[0][1]} are both the earliest")
    return wait * bus


@hookimpl
def part2(data: Notes) -> int:
    time = crt((-offset, bus) for offset, bus in data.buses.items())
    if time is None:
        raise InputError("the buses never depart at these offsets")
    return time
