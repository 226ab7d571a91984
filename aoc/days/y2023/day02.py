"""Cube Conundrum.

Technique: parsing, regular expressions.

A game is a list of handfuls of coloured cubes. The cubes go back in the bag after each handful, so
all that matters is the largest count of each colour. Part 1 compares those three counts with the
bag, and part 2 multiplies them. The commas and semicolons can be ignored.
"""

import re
from math import prod

from aoc import hookimpl
from aoc.common import records

Games = list[tuple[int, list[int]]]  # the game's number, and its most red, green and blue

CUBES = r" \d{1,9} (?:red|green|blue)"


@hookimpl
def parse(text: str) -> Games:
    def most(colour: str, draws: str) -> int:
        """Return the most cubes of this colour that were shown at once."""
        return max(map(int, re.findall(rf"(\d+) {colour}", draws)), default=0)

    return [
        (int(number), [most(colour, draws) for colour in ("red", "green", "blue")])
        for number, draws in records(rf"Game (\d{{1,9}}):({CUBES}(?:[,;]{CUBES})*)", text)
    ]


@hookimpl
def part1(data: Games, red: int = 12, green: int = 13, blue: int = 14) -> int:
    return sum(number for number, (r, g, b) in data if r <= red and g <= green and b <= blue)


@hookimpl
def part2(data: Games) -> int:
    return sum(prod(cubes) for _, cubes in data)
