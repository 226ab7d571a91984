"""The days of 2017, where neither an example nor a small random case can reach."""

from itertools import islice

import pytest
from solving import solve

from aoc.days.y2017 import day15

COUNT_TO_TWO = (
    "set b 2,set d 2,set e 2,set g d,mul g e,sub g b,jnz g 2,set f 0,sub e -1,set g e,sub g b,"
    "jnz g -8,sub d -1,set g d,sub g b,jnz g -13"
).replace(",", "\n")


@pytest.mark.parametrize(
    ("day", "text", "reason"),
    [
        (2, "2 4 8", "3 pairs"),
        (7, "a (1) -> b, c\nb (2)\nc (3)", "2 changes"),
        (13, "0: 2\n1: 2", "every delay"),
        (18, "set a 2\nmul a a\njgz a -1", "128 bits"),
        (19, " |\n-+-", "forks"),
        (21, "../.. => .../.../...", "no rule matches"),
        (22, "..\n#.", "no middle"),
        (23, COUNT_TO_TWO, "b is 2"),
    ],
)
def test_an_input_that_breaks_a_promise_is_refused(day, text, reason):
    [failure] = solve(2017, day, text, parts=[2])
    assert failure.kind == "input"
    assert reason in failure.message


@pytest.mark.parametrize("start", [1, 2**30, 2**31 - 2, pow(48271, -5, 2**31 - 1)])
def test_the_long_multiplication_of_day_15_is_exact(start):
    value, expected = start, b""
    for _ in range(2 * day15.BLOCK):
        value = value * 48271 % (2**31 - 1)
        expected += (value % 2**16).to_bytes(2, "little")
    blocks = islice(day15.generate(start, 48271), 2)
    assert b"".join(block.to_bytes(2 * day15.BLOCK, "little") for block in blocks) == expected
