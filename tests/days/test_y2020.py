"""Inputs that the days of 2020 must refuse."""

import pytest
from solving import solve


@pytest.mark.parametrize(
    ("day", "part", "text", "reason"),
    [
        (1, 2, "1000\n1010\n10\n20\n990", "2 sets"),
        (7, 2, "shiny gold bags contain 1 shiny gold bag.", "hold itself"),
        (7, 2, "shiny gold bags contain 1 dim red bag.", "no rule for dim red"),
        (8, 2, "nop +2\njmp -1", "2 swaps"),
        (9, 2, "1\n2\n4", "preamble"),
        (11, 1, ".LL.\nLLLL\nLLLL\n.LL.", "never settles"),
        (13, 2, "5\n4,6", "never depart"),
        (20, 2, "\n\n".join(f"Tile {n}:\n...\n...\n..." for n in range(4)), "0 pieces fit"),
        (21, 2, "a b (contains fish)", "do not settle"),
        (21, 2, "a (contains fish, soy)", "no ingredient is left"),
    ],
)
def test_an_input_that_breaks_a_promise_is_refused(day, part, text, reason):
    [failure] = solve(2020, day, text, parts=[part])
    assert failure.kind == "input"
    assert reason in failure.message
