"""Flawed Frequency Transmission: the sum of a run of digits is a difference of two tails' sums.

In the second half of a signal a new digit is just the sum of its tail. After many phases, the
digit k places further on has then counted comb(k + phases - 1, k) times. Modulo a prime those
weights repeat, with a power of that prime as their period (Lucas's theorem), and most are 0. So
part 2 finds each digit modulo 2 and modulo 5 from a few slices of the signal.
"""

from itertools import accumulate
from math import comb

from aoc import InputError, hookimpl
from aoc.common import line

MESSAGE = 8
MAX_DIGITS = 2000


@hookimpl
def parse(text: str) -> list[int]:
    digits = line("[0-9]+", text)
    if not MESSAGE <= len(digits) <= MAX_DIGITS:
        raise InputError(f"the signal has {len(digits)} digits, not {MESSAGE} to {MAX_DIGITS}")
    return [int(digit) for digit in digits]


def phase(signal: list[int]) -> list[int]:
    tails = list(accumulate(reversed(signal)))[::-1]

    def total(run: int) -> int:
        """The 1s go from `run` to twice that, and the -1s from three to four times that."""
        ones = sum(tails[run - 1 :: 4 * run]) - sum(tails[2 * run - 1 :: 4 * run])
        return ones - sum(tails[3 * run - 1 :: 4 * run]) + sum(tails[4 * run - 1 :: 4 * run])

    half = len(signal) // 2
    return [abs(n) % 10 for n in [*map(total, range(1, half + 1)), *tails[half:]]]


def late_digits(tail: bytes, phases: int, prime: int) -> list[int]:
    """The first digits of a tail from the second half after those phases, modulo a prime."""
    period = prime
    while period < phases:
        period *= prime
    weights = {k: n for k in range(1, period + 1) if (n := comb(k + phases - 1, k) % prime)}
    return [
        (tail[i] + sum(n * sum(tail[i + k :: period]) for k, n in weights.items())) % prime
        for i in range(MESSAGE)
    ]


@hookimpl
def part1(data: list[int], iterations: int = 100) -> str:
    for _ in range(iterations):
        data = phase(data)
    return "".join(map(str, data[:MESSAGE]))


@hookimpl
def part2(data: list[int], iterations: int = 100, repeats: int = 10_000) -> str:
    signal, offset = bytes(data) * repeats, int("".join(map(str, data[:7])))
    if not len(signal) // 2 <= offset <= len(signal) - MESSAGE:
        raise InputError(f"the offset {offset} must be in the second half of {len(signal)} digits")
    by_two, by_five = (late_digits(signal[offset:], iterations, prime) for prime in (2, 5))
    return "".join(str(five if five % 2 == two else five + 5) for two, five in zip(by_two, by_five))
