"""An Elephant Named Joseph.

Technique: closed-form formula.

Elves in a circle take turns to put another elf out, and we want the last one left. A simulation of
three million elves works, but the winners of small circles show a pattern that gives the answer at
once.

Part 1, where an elf puts out the next one, is the Josephus problem. If the size of the circle is a
power of two, each trip round halves it and comes back to the first elf, who therefore wins. With k
elves more than that, the circle is down to a power of two after k turns. It is then the turn of elf
2k + 1, who wins.

In part 2 an elf puts out the one opposite. After one turn the circle is one smaller and starts one
elf later, so the winner for n elves follows from the winner for n - 1. It moves on by one place, or
by two if that takes it past the elf who was put out. The last elf wins when the size is a power of
three. After that the winner starts again from elf 1, moves on by one until the circle has doubled,
and then by two until it has tripled.
"""

from aoc import hookimpl
from aoc.common import line


@hookimpl
def parse(text: str) -> int:
    return int(line(r"[1-9]\d{0,17}", text))


@hookimpl
def part1(data: int) -> int:
    power = 1 << (data.bit_length() - 1)  # the greatest power of two that is not above it
    return 2 * (data - power) + 1


@hookimpl
def part2(data: int) -> int:
    if data == 1:
        return 1
    power = 1
    while 3 * power < data:
        power *= 3
    if data <= 2 * power:
        return data - power
    return power + 2 * (data - 2 * power)
