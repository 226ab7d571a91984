"""Grove Positioning System.

Technique: simulation, modular arithmetic.

Each number in a circle is moved forward or back by its own value, in the original order. The same
value can occur more than once, so we move the numbers' original indexes instead, which are all
different. While one is moving, it is not in the circle, so its steps count modulo one less than the
length.

A list of indexes would do. We store each index as one character and the circle as a string, because
Python searches a string many times faster than a list.
"""

from aoc import InputError, hookimpl
from aoc.common import lines

KEY = 811_589_153
MAX_NUMBERS = 30_000


@hookimpl
def parse(text: str) -> list[int]:
    numbers = list(map(int, lines(r"-?\d{1,18}", text)))
    if numbers.count(0) != 1:
        raise InputError(f"the file needs exactly one 0, not {numbers.count(0)}")
    if not 2 <= len(numbers) <= MAX_NUMBERS:
        raise InputError(f"mixing needs from 2 to {MAX_NUMBERS:,} numbers, not {len(numbers)}")
    return numbers


def coordinates(numbers: list[int], rounds: int) -> int:
    """Mix the numbers that many times, and return the sum of the three grove coordinates."""
    circle = "".join(map(chr, range(len(numbers))))
    moves = [(index, number % (len(numbers) - 1)) for index, number in zip(circle, numbers)]
    for index, steps in moves * rounds:
        before, _, after = circle.partition(index)
        others = after + before  # the circle has no start, so it can begin just after this one
        circle = f"{others[:steps]}{index}{others[steps:]}"
    mixed = [numbers[ord(index)] for index in circle]
    return sum(mixed[(mixed.index(0) + offset) % len(mixed)] for offset in (1000, 2000, 3000))


@hookimpl
def part1(data: list[int]) -> int:
    return coordinates(data, rounds=1)


@hookimpl
def part2(data: list[int]) -> int:
    return coordinates([number * KEY for number in data], rounds=10)
