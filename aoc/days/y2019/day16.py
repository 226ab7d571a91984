"""Flawed Frequency Transmission.

Technique: prefix sums, modular arithmetic, Chinese remainder theorem.

In each phase, output digit n comes from adding and subtracting runs of n input digits. Call
everything from some digit to the end a tail. With the sums of all the tails at hand, the sum of any
run is a single subtraction, and that makes part 1 quick.

Part 2's signal has millions of digits, but in real inputs the message lies in its second half.
There the pattern is zeros up to the digit itself and ones from then on, so a new digit is just the
sum of its tail. The plain method keeps a running sum from the end, a hundred times over, which
takes some seconds.

We skip the phases, with a trick that is well known in the Advent of Code community. Repeated
running sums build Pascal's triangle: after all the phases, the digit k places further on has been
counted comb(k + phases - 1, k) times. We only need those weights modulo 10, and so modulo 2 and
modulo 5. Modulo a prime they repeat, with a power of that prime as their period, and most of them
are 0 (this follows from Lucas's theorem). A digit is therefore a few sums of evenly spaced slices
of the signal, and its remainders by 2 and by 5 together say which digit it is.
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
    """Return the signal after one phase."""
    tail_sums = list(accumulate(reversed(signal)))[::-1]

    def total(run: int) -> int:
        """Return the signal times the pattern 0, 1, 0, -1, with each entry repeated `run` times."""
        period = 4 * run
        plus_starts = sum(tail_sums[run - 1 :: period])
        plus_stops = sum(tail_sums[2 * run - 1 :: period])
        minus_starts = sum(tail_sums[3 * run - 1 :: period])
        minus_stops = sum(tail_sums[4 * run - 1 :: period])
        return (plus_starts - plus_stops) - (minus_starts - minus_stops)

    half = len(signal) // 2
    totals = [total(run) for run in range(1, half + 1)] + tail_sums[half:]
    return [abs(n) % 10 for n in totals]


def late_digits(tail: bytes, phases: int, prime: int) -> list[int]:
    """Return the first digits of a tail from the second half after the phases, modulo a prime."""
    period = prime
    while period < phases:
        period *= prime
    weights = {k: comb(k + phases - 1, k) % prime for k in range(1, period + 1)}
    digits = []
    for place in range(MESSAGE):
        total = tail[place]
        for k, weight in weights.items():
            if weight:
                total += weight * sum(tail[place + k :: period])
        digits.append(total % prime)
    return digits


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
    # Two digits have each remainder by 5, of which one is even and one is odd.
    digits = [five if five % 2 == two else five + 5 for two, five in zip(by_two, by_five)]
    return "".join(map(str, digits))
