"""Combo Breaker: a loop size is a discrete logarithm, found by baby steps and giant steps.

Table the first few thousand powers of 7. Dividing the key by as many at a time must then hit the
table, since the powers of 7 take every value below the modulus.
"""

from math import isqrt

from aoc import InputError, hookimpl
from aoc.common import lines

MODULUS = 20201227
SUBJECT = 7
STRIDE = isqrt(MODULUS) + 1


@hookimpl
def parse(text: str) -> list[int]:
    keys = [int(key) for key in lines(r"[1-9]\d{0,7}", text)]
    if len(keys) != 2 or max(keys) >= MODULUS:
        raise InputError(f"there must be two public keys, each below {MODULUS}")
    return keys


def loop_size(key: int) -> int:
    baby_steps = {pow(SUBJECT, loops, MODULUS): loops for loops in range(STRIDE)}
    giant_step, loops = pow(SUBJECT, -STRIDE, MODULUS), 0
    while key not in baby_steps:
        key, loops = key * giant_step % MODULUS, loops + STRIDE
    return loops + baby_steps[key]


@hookimpl
def part1(data: list[int]) -> int:
    card, door = data
    return pow(door, loop_size(card), MODULUS)
