"""Inputs that the days of 2023 must refuse."""

import pytest
from solving import solve


@pytest.mark.parametrize(
    ("day", "text", "reason"),
    [
        (8, "L\n\nAAA = (BBB, AAA)\nBBB = (ZZZ, AAA)\nZZZ = (ZZZ, ZZZ)", "regular steps"),
        (20, "broadcaster -> a\n%a -> b", "exactly one conjunction"),
        (20, "broadcaster -> a, b\n%a -> hub\n%b -> c\n%c -> hub\n&hub -> rx", "stays high"),
        (21, ".....\n..#..\n..S..\n.....\n.....", "row 2, column 3"),
        (21, "...\n.S.\n...\n...", "square"),
    ],
)
def test_an_input_without_the_hidden_property_is_refused(day, text, reason):
    [failure] = solve(2023, day, text, parts=[2])
    assert failure.kind == "input"
    assert reason in failure.message
