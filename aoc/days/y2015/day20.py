"""Infinite Elves and Infinite Houses: only houses whose prime factors are small can set a record.

In part 1 a house gets the sum of its divisors. The first house to reach any goal up to
MAX_PRESENTS has no prime factor above 47, as a sieve of every house confirms.

In part 2 house h gets h/k from each k up to 50 that divides it. Those ks also divide the greatest
common divisor of h and lcm(1..50), and h gets a whole multiple of what that house gets. So for
each divisor of the lcm, take its first multiple that gets enough.
"""

from math import lcm

from aoc import InputError, hookimpl
from aoc.common import line

PRIMES = 2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47
STOPS = range(1, 51)
MAX_PRESENTS = 10**8


@hookimpl
def parse(text: str) -> int:
    presents = int(line(r"[1-9]\d{0,99}", text))
    if presents > MAX_PRESENTS:
        raise InputError(f"this day takes at most {MAX_PRESENTS} presents")
    return presents


def candidates(goal: int) -> dict[int, int]:
    """The houses that are products of PRIMES and may be first, with the sums of their divisors."""
    last = goal // 3 + 360  # in both parts, a multiple of 360 gets over three times its number
    sums = {1: 1}
    for prime in reversed(PRIMES):
        for house, total in list(sums.items()):
            rest = total
            while (house := house * prime) <= last:
                sums[house] = total = total * prime + rest
    return sums


@hookimpl
def part1(data: int) -> int:
    return min(house for house, total in candidates(data // 10).items() if 10 * total >= data)


@hookimpl
def part2(data: int) -> int:
    def first_multiple(house: int) -> int:
        presents = 11 * sum([house // stop for stop in STOPS if house % stop == 0])
        return house * -(-data // presents)

    period = lcm(*STOPS)
    return min(first_multiple(house) for house in candidates(data // 11) if period % house == 0)
