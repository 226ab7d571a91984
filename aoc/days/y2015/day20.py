"""Infinite Elves and Infinite Houses.

Technique: sieve, least common multiple.

Each elf delivers to the multiples of its own number, so a house gets presents in proportion to the
sum of its divisors. We want the first house that gets enough. The plain method is a sieve, in which
every elf adds to its houses in a list of about a million. That takes a few seconds.

A house with many divisors is made of small primes. For any goal up to `MAX_PRESENTS`, the first
house has no prime factor above 47, as a sieve of every house confirms. So we build only the
products of those primes, and get their divisor sums on the way: multiplying a house by p**k, for a
new prime p, multiplies its sum by 1 + p + ... + p**k.

In part 2 an elf stops after 50 houses, so house h is visited by elf h / k for each k up to 50 that
divides h. Call the greatest common divisor of h and lcm(1, ..., 50) the core of h. The same values
of k divide the core, so h gets exactly h / core times the core's presents. We therefore go through
the possible cores, and take the first multiple of each that gets enough.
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
    """Return the divisor sum of each product of PRIMES that may be first to reach the goal."""
    last = goal // 3 + 360  # In both parts, a multiple of 360 gets over three times its number.
    divisor_sums = {1: 1}
    for prime in reversed(PRIMES):
        for house, original_sum in list(divisor_sums.items()):
            multiple, total = house * prime, original_sum
            while multiple <= last:
                total = total * prime + original_sum
                divisor_sums[multiple] = total
                multiple *= prime
    return divisor_sums


@hookimpl
def part1(data: int) -> int:
    return min(house for house, total in candidates(data // 10).items() if 10 * total >= data)


def first_multiple(core: int, goal: int) -> int:
    """Return the first multiple of a core that is sure to get enough presents in part 2."""
    presents = 11 * sum([core // stop for stop in STOPS if core % stop == 0])
    times = (goal + presents - 1) // presents  # rounded up
    return core * times


@hookimpl
def part2(data: int) -> int:
    period = lcm(*STOPS)
    cores = [house for house in candidates(data // 11) if period % house == 0]
    return min(first_multiple(core, data) for core in cores)
