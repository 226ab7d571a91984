"""One-Time Pad.

Technique: brute force, sliding window.

An index gives a key if its MD5 hash has three equal digits in a row, and one of the next thousand
hashes has five of that digit. In part 2 every hash is stretched, by hashing it 2016 more times.
Nearly all the time goes into that, so it is essential to compute each hash only once, and not again
for every index that looks ahead to it.

We keep the hashes in a list, and note for each digit the latest index that has five of it. The list
never reaches more than a thousand past the index that we are testing, so that index is a key as
soon as the latest five of its digit lies after it. The hashes do not depend on each other, and
`parallel.py` computes them in batches on several cores.
"""

import re
from binascii import hexlify
from collections.abc import Iterator
from contextlib import closing
from itertools import chain, count, islice

from aoc import InputError, hookimpl
from aoc.common import line

from ..mining import md5
from ..parallel import batches

THREE = re.compile(r"(.)\1\1")
FIVE = re.compile(r"(.)\1{4}")
WINDOW = 1000
BATCH = 20


@hookimpl
def parse(text: str) -> str:
    return line(r"[a-z]{1,32}", text)


def hash_batch(salt: str, stretch: int, batch: int) -> list[str]:
    """Return the stretched hashes of one batch of indexes."""
    hashes = []
    for index in range(batch * BATCH, (batch + 1) * BATCH):
        text = f"{salt}{index}".encode()
        for _ in range(1 + stretch):
            text = hexlify(md5(text).digest())
        hashes.append(text.decode())
    return hashes


def key_indexes(stream: Iterator[str]) -> Iterator[int]:
    """Yield the indexes of the keys, and take no more hashes from the stream than are needed."""
    hashes: list[str] = []
    latest_five: dict[str, int] = {}

    def take_another() -> None:
        text = next(stream)
        for digit in FIVE.findall(text):
            latest_five[digit] = len(hashes)
        hashes.append(text)

    for index in count():
        if index == len(hashes):
            take_another()
        if three := THREE.search(hashes[index]):
            digit = three[1]
            while latest_five.get(digit, 0) <= index and len(hashes) <= index + WINDOW:
                take_another()
            if latest_five.get(digit, 0) > index:
                yield index


def last_key(salt: str, keys: int, stretch: int) -> int:
    """Return the index that gives the last of that many keys."""
    if keys < 1 or stretch < 0:
        raise InputError("the parameter keys must be at least 1, and stretch at least 0")
    with closing(batches(hash_batch, salt, stretch)) as hashed:
        indexes = key_indexes(chain.from_iterable(hashed))
        return next(islice(indexes, keys - 1, None))


@hookimpl
def part1(data: str, keys: int = 64) -> int:
    return last_key(data, keys, stretch=0)


@hookimpl
def part2(data: str, keys: int = 64, stretch: int = 2016) -> int:
    return last_key(data, keys, stretch)
