"""Inputs that the days of 2018 must refuse."""

import pytest
from solving import solve

GROUP = "1 units each with 9 hit points (immune to fire) with an attack that does 9 fire damage"
STALEMATE = f"Immune System:\n{GROUP} at initiative 1\n\nInfection:\n{GROUP} at initiative 2"


@pytest.mark.parametrize(
    ("day", "part", "text", "reason"),
    [
        (9, 2, "2 players; last marble is worth 999999 points", "too long"),
        (12, 1, "initial state: #\n\n..... => #", "endlessly"),
        (13, 1, "<->", "off the track"),
        (15, 1, "#####\n#E#G#\n#####", "never ends"),
        (16, 2, "Before: [2, 2, 0, 0]\n5 0 1 2\nAfter:  [2, 2, 4, 0]\n\n5 0 0 0", "opcode 5"),
        (19, 1, "#ip 1\naddi 0 2 0\nmulr 0 0 0\nseti 0 0 1", "grows past"),
        (21, 1, "#ip 1\naddr 0 2 2\neqrr 2 0 3\naddr 3 1 1\nseti 0 0 1", "just once"),
        (21, 2, "#ip 1\nseti 5 0 2\neqrr 2 0 3\naddr 3 1 1\nseti 9 0 1", "halts whatever"),
        (22, 2, "depth: 7\ntarget: 1,1", "not rocky"),
        (24, 1, STALEMATE, "stalemate"),
    ],
)
def test_an_input_without_an_answer_is_refused(day, part, text, reason):
    [failure] = solve(2018, day, text, parts=[part])
    assert failure.kind == "input"
    assert reason in failure.message
