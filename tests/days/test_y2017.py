"""Cases of 2017 that neither a fair example nor a small random input reaches."""

from itertools import islice

import pytest
from solving import examples, solve

from aoc.days.y2017 import lehmer


@pytest.mark.parametrize("start", [1, 2**30, 2**31 - 2, pow(48271, -5, 2**31 - 1)])
def test_the_long_multiplication_of_day_15_is_exact(start):
    value, expected = start, b""
    for _ in range(2 * lehmer.BLOCK):
        value = value * 48271 % (2**31 - 1)
        expected += (value % 2**16).to_bytes(2, "little")
    blocks = islice(lehmer.generate(start, 48271), 2)
    assert b"".join(block.to_bytes(2 * lehmer.BLOCK, "little") for block in blocks) == expected


def test_day_5_can_be_left_at_the_top():
    assert solve(2017, 5, "1\n-2\n0") == ["2", "2"]


def test_the_disc_below_tells_which_of_two_programs_is_wrong_on_day_7():
    tower = "a (3)\nb (5)\nleft (4) -> a, b\nmid (14)\nright (14)\nbase (1) -> mid, left, right"
    assert solve(2017, 7, tower) == ["base", "5"]


def test_a_register_that_is_only_read_counts_on_day_8():
    assert solve(2017, 8, "a dec 5 if b == 0") == ["0", "0"]


def test_a_late_collision_is_found_on_day_20():
    swarm = "p=<0,0,0>, v=<5,0,0>, a=<1,0,0>\np=<14000,0,0>, v=<-9,0,0>, a=<1,0,0>"
    assert solve(2017, 20, swarm) == ["1", "0"]


def test_the_last_number_and_a_square_are_counted_on_day_23():
    """With a set to 1, the example tests 21, 23 and 25."""
    assert solve(2017, 23, examples(2017, 23)[0].text, parts=[2]) == ["2"]
