"""The days of 2024 on inputs that keep the rules, but are unlike the real ones."""

import pytest
from solving import solve

PARALLEL_BUTTONS = "Button A: X+8, Y+8\nButton B: X+2, Y+2\nPrize: X=18, Y=18"
TOO_MANY_PRESSES = "Button A: X+3, Y+1\nButton B: X+1, Y+2\nPrize: X=104, Y=203"
TOO_BIG_FOR_A_FLOAT = f"Register A: {2**60 + 6}\nRegister B: 0\nRegister C: 0\n\nProgram: 7,1,5,6"


@pytest.mark.parametrize(
    ("day", "text", "params", "answers"),
    [
        (2, "1\n9", {}, ["2", "2"]),
        (3, "mul(1000,2)mul(2,3)", {}, ["6", "6"]),
        (8, "a..\n.b.", {}, ["0", "0"]),
        (8, "aab", {}, ["1", "3"]),
        (13, PARALLEL_BUTTONS, {"offset": 0}, ["7", "7"]),
        (13, TOO_MANY_PRESSES, {"offset": 0}, ["0", "104"]),
        (16, "#####\n#...#\n#E#S#\n#...#\n#####", {}, ["3004", "8"]),
        (16, "####\n#ES#\n####", {}, ["2001", "2"]),
        (17, TOO_BIG_FOR_A_FLOAT, {}, ["3"]),
    ],
)
def test_an_unusual_input_that_keeps_the_rules_is_solved(day, text, params, answers):
    assert solve(2024, day, text, params, parts=range(1, len(answers) + 1)) == answers
