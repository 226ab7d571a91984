"""Monkey Market: work on many buyers at once, each in a lane of 64 bits of one long integer.

Shifts, masks and small sums keep to their lanes, so the secrets, the prices and the runs of four
changes (as numbers in base 19) all come that way. Only the selling is done buyer by buyer.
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
RUNS = 19**4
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
    return int.from_bytes(array("Q", numbers), sys.byteorder)


def unpack(lanes: int, count: int) -> "array[int]":
    return array("Q", lanes.to_bytes(8 * count, sys.byteorder))


def evolve(buyers: list[int], secrets: int) -> Iterator[int]:
    """Everyone's first secret, and then each new one."""
    lanes, prune = pack(buyers), pack([PRUNE - 1] * len(buyers))
    yield lanes
    for _ in range(secrets):
        lanes ^= lanes << 6 & prune
        lanes ^= lanes >> 5 & prune
        lanes ^= lanes << 11 & prune
        yield lanes


@hookimpl
def part1(data: list[int], secrets: int = 2000) -> int:
    [last] = deque(evolve(data, secrets), maxlen=1)
    return sum(unpack(last, len(data)))


def offers(buyers: list[int], secrets: int) -> Iterator[Iterator[tuple[int, int]]]:
    """For each buyer in turn: every run of four changes, with the price at its end."""
    count, runs, prices = len(buyers), array("Q"), array("Q")
    prune, nines = pack([PRUNE - 1] * count), pack([9] * count)
    ones = (lanes - 10 * (lanes * TENTH >> 35 & prune) for lanes in evolve(buyers, secrets))
    changes: deque[int] = deque(maxlen=4)
    for before, price in pairwise(ones):
        changes.append(nines + price - before)
        if len(changes) == 4:
            a, b, c, d = changes
            runs += unpack(((a * 19 + b) * 19 + c) * 19 + d, count)
            prices += unpack(price, count)
    return (zip(runs[buyer::count], prices[buyer::count]) for buyer in range(count))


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
