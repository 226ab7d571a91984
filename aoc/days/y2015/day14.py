"""Reindeer Olympics: a reindeer's distance at any second follows from its full rounds and the rest.

The parameter `t` is the length of the race, in seconds.
"""

from aoc import hookimpl
from aoc.common import int_records

Herd = list[tuple[int, ...]]  # each one's speed, seconds of flight and seconds of rest


@hookimpl
def parse(text: str) -> Herd:
    form = (
        r"\w+ can fly (\d+) km/s for ([1-9]\d*) seconds?, but then must rest for (\d+) seconds?\."
    )
    return int_records(form, text)


def distances(herd: Herd, seconds: int) -> list[int]:
    flown = []
    for speed, flight, rest in herd:
        rounds, extra = divmod(seconds, flight + rest)
        flown.append(speed * (rounds * flight + min(extra, flight)))
    return flown


@hookimpl
def part1(data: Herd, t: int = 2503) -> int:
    return max(distances(data, t))


@hookimpl
def part2(data: Herd, t: int = 2503) -> int:
    points = [0] * len(data)
    for second in range(1, t + 1):
        flown = distances(data, second)
        lead = max(flown)
        points = [score + (distance == lead) for score, distance in zip(points, flown)]
    return max(points)
