"""An Elephant Named Joseph: the winner follows from how far the circle is past a power of 2, or 3.

In part 1 the first elf wins in a circle of 2**k, and each elf more moves the winner on by two.
In part 2 the last elf wins in a circle of 3**k. Past that the winner starts again from 1, and
moves on by one until the circle has doubled, then by two.
"""

from aoc import hookimpl
from aoc.common import line


@hookimpl
def parse(text: str) -> int:
    return int(line(r"[1-9]\d{0,17}", text))


@hookimpl
def part1(data: int) -> int:
    power = 1 << data.bit_length() - 1
    return 2 * (data - power) + 1


@hookimpl
def part2(data: int) -> int:
    power = 1
    while 3 * power < data:
        power *= 3
    return max(1, data - power + max(0, data - 2 * power))
