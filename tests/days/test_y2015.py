"""Inputs that the days of 2015 must refuse."""

import pytest
from solving import solve


@pytest.mark.parametrize(
    ("day", "text", "reason"),
    [
        (7, "b -> a\na -> b", "depends on itself"),
        (9, "A to B = 1\nB to C = 2", "from A to C"),
        (11, "zzzzzzzy", "no valid password"),
        (12, '["1"]', "holds a digit"),
        (16, "Sue 1: cars: 2\nSue 2: akitas: 0", "2 aunts"),
        (17, "3\n4", "parameter liters"),
        (19, "e => HF\nH => HCa\n\nCaHF", "cannot make"),
        (19, "e => CaC\nC => O\n\nOO", "break up the element Ca"),
        (20, "100000001", "at most"),
        (23, "inc a\njmp -1", "has not ended"),
        (24, "5\n5\n5\n4\n1\n2\n2", "cannot be split"),
    ],
)
def test_an_input_that_breaks_a_promise_is_refused(day, text, reason):
    [failure] = solve(2015, day, text, parts=[2])
    assert failure.kind == "input"
    assert reason in failure.message
