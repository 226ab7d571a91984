"""Keypad Conundrum.

Technique: memoization, recursion.

We type a code through a chain of robots, each steered from the keypad of the next. Every robot
makes the sequence about two and a half times as long, so with 25 of them we can only count the
presses, not write them out.

A robot presses a key only when its own keypad gets an A. At that moment, every robot nearer to us
is also pressing A. So each move from one key to the next starts and ends with all of those robots
on A, and what it costs depends only on the two keys and on how many robots there are. There are few
such combinations, and we cache them.

A detour never pays, so an arm takes one of the shortest routes that avoid the gap. These are
equally long here but not further down the chain, so we try them all and take the cheapest.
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
    """Return the shortest key sequences that move an arm to a key and press it."""
    keys = Grid(keypad)
    moves = keys.weighted_moves(dict.fromkeys(set(keypad) - {GAP, BORDER}, 1))
    best = best_paths([keys.find(source)], moves, lambda p: keys[p] == target)
    assert best  # the gap cuts off no key
    arrows = dict(zip(keys.directions, "^>v<"))
    return ["".join(arrows[q - p] for p, q in pairwise(path)) + "A" for path in best.paths()]


@cache
def presses(keys: str, keypad: str, robots: int) -> int:
    """Count your own presses for typing these keys through a chain of this many robots."""
    if robots <= 0:
        return len(keys)
    return sum(
        min(presses(route, DIRECTIONAL, robots - 1) for route in routes(keypad, source, target))
        for source, target in pairwise("A" + keys)
    )


def complexity(codes: list[str], robots: int) -> int:
    """Add up the complexities. `robots` are at directional keypads, and one more is at the door."""
    if not 0 <= robots <= MAX_ROBOTS:
        raise InputError(f"robots is {robots}; it must be from 0 to {MAX_ROBOTS}")
    return sum(presses(code, NUMERIC, robots + 1) * int(code[:-1]) for code in codes)


@hookimpl
def part1(data: list[str], robots: int = 2) -> int:
    return complexity(data, robots)


@hookimpl
def part2(data: list[str], robots: int = 25) -> int:
    return complexity(data, robots)
