"""Reindeer Olympics.

Technique: modular arithmetic, simulation.

Each reindeer flies for a while, rests, and starts again. Dividing the time by the length of that
cycle gives the number of full cycles and the seconds left over, of which only the first few are
spent flying. So the distance at any moment is a formula. Part 2 applies it after every second, and
gives a point to each reindeer in the lead.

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
    """Return how far each reindeer has flown after that many seconds."""
    flown = []
    for speed, flight, rest in herd:
        cycles, extra = divmod(seconds, flight + rest)
        flown.append(speed * (cycles * flight + min(extra, flight)))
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
        for reindeer, distance in enumerate(flown):
            if distance == lead:
                points[reindeer] += 1
    return max(points)
