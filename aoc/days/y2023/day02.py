"""Cube Conundrum: all that matters of a game is the most cubes of each colour shown at once."""

import re
from math import prod

from aoc import hookimpl
from aoc.common import records

Games = list[tuple[int, list[int]]]  # the game's number, and its most red, green and blue

CUBES = r" \d{1,9} (?:red|green|blue)"


@hookimpl
def parse(text: str) -> Games:
    def most(colour: str, draws: str) -> int:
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
