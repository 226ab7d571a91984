"""An estimate is only given if the samples support it."""

from math import log2

import pytest

from aoc.engine.why.loops import find_loops
from aoc.engine.why.snapshots import Sample
from aoc.engine.why.trends import describe
from aoc.model import Solver


@pytest.fixture
def says(tmp_path):
    """Describe ten seconds of a loop, whose position and container are functions of the time."""

    def says(position, end, size=lambda time: 0, body="pass"):
        path = tmp_path / "day01.py"
        path.write_text(f"for i in range(n):\n    {body}\n")
        times = [tick / 10 for tick in range(1, 101)]
        samples = [
            Sample(t, t, [], {0: (int(position(t)), end)}, {}, {"fish": int(size(t))}, [])
            for t in times
        ]
        loops = find_loops(Solver(2020, 1, "default", "plugin", files=(path,)))
        return " ".join(describe(samples, loops)[0])

    return says


def test_a_steady_loop(says):
    expected = "On line 1, `i` is 30,000,000 of 1,000,000,000,000: about 4 days in all."
    assert says(lambda time: 3e6 * time, 10**12) == expected


def test_a_loop_that_can_break_says_so(says):
    assert "unless it leaves the loop early" in says(lambda time: 100 * time, 10**6, body="break")


def test_a_loop_that_slows_down(says):
    assert "about 3 minutes in all" in says(lambda time: 1000 * time**0.5, 13_000)
    assert "more than" in says(lambda time: 1000 * time**0.5, 10**9)


def test_a_loop_that_is_stuck_on_one_item_gets_no_estimate(says):
    assert says(lambda time: min(100 * time, 300), 1000) == "On line 1, `i` is 300 of 1,000."


def test_an_inner_loop_that_starts_again_gets_no_estimate(says):
    assert says(lambda time: time * 1000 % 999, 1000) == ""


def test_exponential_growth_replaces_the_estimate(says):
    words = says(lambda time: 60 + 8 * log2(time), 256, size=lambda time: 1e5 * time)
    assert "doubles every 8" in words
    assert "in all" not in words
