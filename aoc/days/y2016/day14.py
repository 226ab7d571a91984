"""One-Time Pad: work out each hash once, and note the latest index with five of each digit.

Nearly all the time goes into stretching, so no hash is worked out before it is needed.
"""

import re
from binascii import hexlify
from collections.abc import Iterator
from itertools import count, islice

from aoc import InputError, hookimpl
from aoc.common import line

from ..mining import md5

THREE = re.compile(rb"(.)\1\1")
FIVE = re.compile(rb"(.)\1{4}")
WINDOW = 1000


@hookimpl
def parse(text: str) -> str:
    return line(r"[a-z]{1,32}", text)


def key_indexes(salt: str, stretch: int) -> Iterator[int]:
    hashes: list[bytes] = []
    latest_five: dict[bytes, int] = {}

    def hash_another() -> None:
        text = f"{salt}{len(hashes)}".encode()
        for _ in range(1 + stretch):
            text = hexlify(md5(text).digest())
        for digit in FIVE.findall(text):
            latest_five[digit] = len(hashes)
        hashes.append(text)

    for index in count():
        if index == len(hashes):
            hash_another()
        if three := THREE.search(hashes[index]):
            while latest_five.get(three[1], 0) <= index and len(hashes) <= index + WINDOW:
                hash_another()
            if latest_five.get(three[1], 0) > index:
                yield index


def last_key(salt: str, keys: int, stretch: int) -> int:
    if keys < 1 or stretch < 0:
        raise InputError("the parameter keys must be at least 1, and stretch at least 0")
    return next(islice(key_indexes(salt, stretch), keys - 1, None))


@hookimpl
def part1(data: str, keys: int = 64) -> int:
    return last_key(data, keys, stretch=0)


@hookimpl
def part2(data: str, keys: int = 64, stretch: int = 2016) -> int:
    return last_key(data, keys, stretch)
