"""Inputs that the days of 2024 must refuse."""

import pytest
from solving import solve

PROGRAM = "Register A: 1\nRegister B: 0\nRegister C: 0\n\nProgram: "


@pytest.mark.parametrize(
    ("day", "part", "text", "params", "reason"),
    [
        (14, 1, "p=1,2 v=3,4", {}, "parameters width and height"),
        (14, 2, "p=50,2 v=3,4", {}, "never huddle"),
        (17, 1, PROGRAM + "3,0", {}, "does not halt"),
        (17, 2, PROGRAM + "0,3,5,4,5,4,3,0", {}, "one number in each round"),
        (17, 2, PROGRAM + "0,4,5,4,3,0", {}, "does not shift A"),
        (17, 2, PROGRAM + "0,3,1,1,5,5,3,0", {}, "carries B or C"),
        (18, 1, "1,1\n2,0", {}, "size (or width)"),
        (18, 2, "0,1\n1,0", {}, "size (or width)"),
        (18, 1, "1,1\n2,0", {"n_bytes": 1}, "size (or width)"),
        (18, 1, "1,1\n2,0", {"width": 3}, "fallen (or n_bytes)"),
        (18, 1, "1,1\n2,0", {"width": 3, "size": 4}, "one parameter"),
        (20, 1, "#####\n#S.E#\n#####", {}, "set dt_min"),
        (20, 1, "####\n#S.#\n#.E#\n####", {"dt_min": 1}, "single path"),
        (24, 2, "x00: 1\ny00: 1\n\nx00 OR y00 -> z00", {}, "operation=add"),
    ],
)
def test_an_input_that_does_not_suit_the_method_is_refused(day, part, text, params, reason):
    [failure] = solve(2024, day, text, params, parts=[part])
    assert failure.kind == "input"
    assert reason in failure.message
