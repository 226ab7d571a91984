"""Combo Breaker.

Technique: modular arithmetic, baby-step giant-step.

This is a Diffie-Hellman key exchange. Each public key is 7 to the power of a secret loop size,
modulo a prime, and the encryption key is one public key to the power of the other's loop size.
Finding that exponent is called a discrete logarithm. The plain method multiplies by 7 until the key
turns up, which takes up to twenty million steps.

We need only a few thousand. Let the stride be about the square root of the modulus, and note the
powers of 7 below the stride in a table: these are the baby steps. Then divide the key by 7 to the
power of the stride, again and again: these are the giant steps. Each lowers the exponent by one
stride, so we must land in the table, and the loop size is the strides taken plus the exponent found
there.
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
    """Return the exponent to which the subject must be raised to give the key."""
    baby_steps = {pow(SUBJECT, loops, MODULUS): loops for loops in range(STRIDE)}
    giant_step, loops = pow(SUBJECT, -STRIDE, MODULUS), 0
    while key not in baby_steps:
        key, loops = key * giant_step % MODULUS, loops + STRIDE
    return loops + baby_steps[key]


@hookimpl
def part1(data: list[int]) -> int:
    card, door = data
    return pow(door, loop_size(card), MODULUS)
