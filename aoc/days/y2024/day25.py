"""Code Chronicle.

Technique: bitmask, brute force.

A key fits a lock if their pins overlap in no column. That is the same as their two pictures having
no `#` in the same place, so there is no need to measure heights. We read each picture as one binary
number, and test every lock against every key with a single `&`.
"""

import re

from aoc import InputError, hookimpl
from aoc.common import lines, sections

Schematics = tuple[list[int], list[int]]  # the locks, and the keys

WIDTH, HEIGHT = 5, 7
BITS = str.maketrans("#.", "10")


@hookimpl
def parse(text: str) -> Schematics:
    locks: list[int] = []
    keys: list[int] = []
    for block, start in sections(text):
        rows = lines(f"[#.]{{{WIDTH}}}", block, start)
        is_lock = rows[0].startswith("#")
        pins = r"#+\.+" if is_lock else r"\.+#+"
        if len(rows) != HEIGHT or not all(re.fullmatch(pins, "".join(c)) for c in zip(*rows)):
            raise InputError(f"line {start}: this is neither a lock nor a key of {HEIGHT} rows")
        (locks if is_lock else keys).append(int("".join(rows).translate(BITS), 2))
    return locks, keys


@hookimpl
def part1(data: Schematics) -> int:
    locks, keys = data
    return sum(not lock & key for lock in locks for key in keys)
