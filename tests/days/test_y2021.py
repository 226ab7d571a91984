"""Inputs that the days of 2021 must refuse."""

import pytest
from naive.y2021 import monad
from solving import solve

IN_A_ROW = "\n".join(f"{x * x},0,0" for x in range(12))


@pytest.mark.parametrize(
    ("day", "text", "reason"),
    [
        (9, "121", "2 low points"),
        (11, "05", "do not all flash"),
        (12, "start-A\nA-B\nB-end", "never end"),
        (17, "target area: x=3..3, y=-1..1", "any height"),
        (
            19,
            f"--- scanner 0 ---\n{IN_A_ROW}\n\n--- scanner 1 ---\n{IN_A_ROW}",
            "more than one way",
        ),
        (20, "#" * 512 + "\n\n#", "background"),
        (24, monad([(1, 9, 0), (26, 0, 0)] * 7), "push and pop in pairs"),
        (24, monad([(1, 10, 0)] * 14), "push and pop in pairs"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_input_without_the_hidden_property_is_refused(day, text, reason):
    [failure] = solve(2021, day, text, parts=[2])
    assert failure.kind == "input"
    assert reason in failure.message
