"""Inputs that the days of 2025 must refuse."""

import pytest
from solving import solve

FOUR_BOXES = "0,0,0\n1,0,0\n10,0,0\n30,0,0"


@pytest.mark.parametrize(
    ("day", "text", "params", "reason"),
    [
        (7, ".S..\n.^^.", {}, "free cell"),
        (8, FOUR_BOXES, {}, "--param pairs"),
        (8, FOUR_BOXES, {"pairs": 2}, "fewer than three circuits"),
        (9, "0,0\n4,0\n4,4", {}, "line 3"),
        (9, "0,2\n4,2\n4,4\n2,4\n2,0\n0,0", {}, "runs into the loop"),
        (11, "you: aaa\naaa: you out", {}, "back to itself"),
        (12, "0:\n##.\n#..\n...\n\n90x90: 2000", {}, "too hard"),
    ],
)
def test_an_input_without_an_answer_is_refused(day, text, params, reason):
    [failure] = solve(2025, day, text, params, parts=[1])
    assert failure.kind == "input"
    assert reason in failure.message


@pytest.mark.parametrize("name", ["pairs", "n_pairs"])
def test_day_8_takes_its_own_name_for_the_pairs_and_aocds(name):
    assert solve(2025, 8, FOUR_BOXES, {name: 1}) == ["2", "300"]
