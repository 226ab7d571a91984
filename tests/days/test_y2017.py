"""2017 day 15, where neither an example nor a small random case can reach."""

from itertools import islice

import pytest

from aoc.days.y2017 import day15


@pytest.mark.parametrize("start", [1, 2**30, 2**31 - 2, pow(48271, -5, 2**31 - 1)])
def test_the_long_multiplication_of_day_15_is_exact(start):
    value, expected = start, b""
    for _ in range(2 * day15.BLOCK):
        value = value * 48271 % (2**31 - 1)
        expected += (value % 2**16).to_bytes(2, "little")
    blocks = islice(day15.generate(start, 48271), 2)
    assert b"".join(block.to_bytes(2 * day15.BLOCK, "little") for block in blocks) == expected
