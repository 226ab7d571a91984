"""Keypad Conundrum: when a key is pressed, every robot before it is back on A.

So the cost of some keys depends only on how many robots are in between, and is cached. A detour
never pays, so an arm takes the cheapest of its shortest ways round the gap.
"""

from functools import cache
from itertools import pairwise

from aoc import InputError, hookimpl
from aoc.common import BORDER, Grid, best_paths, lines

GAP = "."
NUMERIC = "789\n456\n123\n.0A"
DIRECTIONAL = ".^A\n<v>"
MAX_ROBOTS = 100


@hookimpl
def parse(text: str) -> list[str]:
    return lines(r"[0-9]{1,9}A", text)


@cache
def routes(keypad: str, source: str, target: str) -> list[str]:
    """The directional keys that can take an arm from one key to another, and press it."""
    keys = Grid(keypad)
    moves = keys.weighted_moves(dict.fromkeys(set(keypad) - {GAP, BORDER}, 1))
    best = best_paths([keys.find(source)], moves, lambda p: keys[p] == target)
    assert best  # the gap cuts off no key
    arrows = dict(zip(keys.directions, "^>v<"))
    return ["".join(arrows[q - p] for p, q in pairwise(path)) + "A" for path in best.paths()]


@cache
def presses(keys: str, keypad: str, robots: int) -> int:
    """How many of yours it takes to type these keys through a chain of that many robots."""
    if robots <= 0:
        return len(keys)
    return sum(
        min(presses(route, DIRECTIONAL, robots - 1) for route in routes(keypad, source, target))
        for source, target in pairwise("A" + keys)
    )


def complexity(codes: list[str], robots: int) -> int:
    """`robots` counts those at directional keypads; one more is at the door."""
    if not 0 <= robots <= MAX_ROBOTS:
        raise InputError(f"robots is {robots}; it must be from 0 to {MAX_ROBOTS}")
    return sum(presses(code, NUMERIC, robots + 1) * int(code[:-1]) for code in codes)


@hookimpl
def part1(data: list[str], robots: int = 2) -> int:
    return complexity(data, robots)


@hookimpl
def part2(data: list[str], robots: int = 25) -> int:
    return complexity(data, robots)
