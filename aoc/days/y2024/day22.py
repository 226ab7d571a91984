"""Monkey Market.

Technique: bit manipulation, hash table.

Each buyer has a sequence of pseudorandom secrets, whose last digits are prices. Part 2 asks which
run of four price changes earns the most, if each buyer sells the first time that the run occurs.
Instead of trying each run on every buyer, we go through each buyer once, and add the price to the
total of every run that we meet for the first time. A run is read as a four-digit number in base 19,
so the totals are a plain list.

That is the whole idea, and the rest is for speed, as there are millions of secrets. The recipe
multiplies and divides by powers of two, so it is only shifts, exclusive ors and masks. If we put
many buyers side by side in one long integer, each in a lane of 64 bits, one such operation works on
all of them at once. A mask after each shift removes what has spilled over from the next lane.

Sums and small products stay in their lanes too. Division does not, so to find a last digit we
divide by 10 as compilers do, by multiplying by a tenth of 2 ** 35 and shifting back.
"""

import sys
from array import array
from collections import deque
from collections.abc import Iterator
from itertools import pairwise

from aoc import InputError, hookimpl
from aoc.common import lines

PRUNE = 2**24
TENTH = 2**35 // 10 + 1  # multiplying by this, then dropping 35 bits, divides a secret by 10
RUNS = 19**4  # a change is one of the 19 numbers from -9 to 9
BATCH = 100  # buyers whose offers fit in the processor's cache together
MAX_SECRETS = 20_000_000


@hookimpl
def parse(text: str, secrets: int = 2000) -> list[int]:
    buyers = [int(secret) for secret in lines(r"\d{1,8}", text)]
    if max(buyers) >= PRUNE:
        raise InputError(f"line {buyers.index(max(buyers)) + 1}: a secret must be below {PRUNE}")
    if not 0 <= len(buyers) * secrets <= MAX_SECRETS:
        raise InputError(f"the buyers times their secrets must be from 0 to {MAX_SECRETS}")
    return buyers


def pack(numbers: list[int]) -> int:
    """Return one long integer that has each number in a lane of 64 bits."""
    return int.from_bytes(array("Q", numbers), sys.byteorder)


def unpack(lanes: int, count: int) -> "array[int]":
    """Return the numbers in the lanes of a long integer."""
    return array("Q", lanes.to_bytes(8 * count, sys.byteorder))


def evolve(buyers: list[int], secrets: int) -> Iterator[int]:
    """Yield all the buyers' first secrets, packed in lanes, and then each round of new ones."""
    lanes, prune = pack(buyers), pack([PRUNE - 1] * len(buyers))
    yield lanes
    for _ in range(secrets):
        lanes ^= (lanes << 6) & prune
        lanes ^= (lanes >> 5) & prune
        lanes ^= (lanes << 11) & prune
        yield lanes


@hookimpl
def part1(data: list[int], secrets: int = 2000) -> int:
    [last] = deque(evolve(data, secrets), maxlen=1)
    return sum(unpack(last, len(data)))


def last_digits(lanes: int, prune: int) -> int:
    """Return each lane modulo 10. `prune` has the low 24 bits of each lane set."""
    tens = (lanes * TENTH >> 35) & prune
    return lanes - 10 * tens


def offers(buyers: list[int], secrets: int) -> Iterator[Iterator[tuple[int, int]]]:
    """Yield for each buyer every run of four changes, with the price at its end."""
    count = len(buyers)
    prune, nines = pack([PRUNE - 1] * count), pack([9] * count)
    runs, prices = array("Q"), array("Q")  # all buyers at one moment, then all at the next
    changes: deque[int] = deque(maxlen=4)
    for before, price in pairwise(last_digits(lanes, prune) for lanes in evolve(buyers, secrets)):
        changes.append(nines + price - before)  # adding 9 keeps every lane from going below 0
        if len(changes) == 4:
            a, b, c, d = changes
            runs += unpack(((a * 19 + b) * 19 + c) * 19 + d, count)
            prices += unpack(price, count)
    for buyer in range(count):
        yield zip(runs[buyer::count], prices[buyer::count])


@hookimpl
def part2(data: list[int], secrets: int = 2000) -> int:
    bananas = [0] * RUNS
    for start in range(0, len(data), BATCH):
        for buyer in offers(data[start : start + BATCH], secrets):
            sold = bytearray(RUNS)
            for run, price in buyer:
                if not sold[run]:
                    sold[run] = True
                    bananas[run] += price
    return max(bananas)
