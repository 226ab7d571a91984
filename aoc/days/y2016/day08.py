"""Two-Factor Authentication: keep the lit pixels as a set, and move them as each line says.

Part 2 returns the screen as it looks; the framework reads the letters.
"""

from aoc import InputError, hookimpl
from aoc.common import records

Screen = list[str]


@hookimpl
def parse(text: str, width: int = 50, height: int = 6) -> Screen:
    lit: set[tuple[int, int]] = set()
    form = r"(rect |rotate row y=|rotate column x=)(\d+)(?:x| by )(\d+)"
    for number, (action, first, second) in enumerate(records(form, text), 1):
        a, b = int(first), int(second)
        if action == "rect " and a <= width and b <= height:
            lit |= {(x, y) for x in range(a) for y in range(b)}
        elif "row" in action and a < height:
            lit = {((x + b) % width if y == a else x, y) for x, y in lit}
        elif "column" in action and a < width:
            lit = {(x, (y + b) % height if x == a else y) for x, y in lit}
        else:
            raise InputError(f"line {number} reaches outside the {width}x{height} screen")
    return ["".join(".#"[(x, y) in lit] for x in range(width)) for y in range(height)]


@hookimpl
def part1(data: Screen) -> int:
    return sum(row.count("#") for row in data)


@hookimpl
def part2(data: Screen) -> str:
    return "\n".join(data)
