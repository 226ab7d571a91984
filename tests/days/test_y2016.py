"""Inputs that the days of 2016 must refuse."""

import pytest
from solving import solve

TWO_GAPS = "Filesystem Size Used Avail Use%" + "".join(
    f"\n/dev/grid/node-x{x}-y0 " + ("9T 0T 9T 0%" if x < 2 else "9T 6T 3T 66%") for x in range(30)
)


@pytest.mark.parametrize(
    ("day", "part", "text", "reason"),
    [
        (6, 1, "ab\nac", "equally common"),
        (9, 2, "(5x2)(2x2)AB", "reaches past"),
        (10, 1, "value 1 goes to bot 0", "chip1 and chip2"),
        (12, 1, "cpy 3 b\ndec b\ndec b\njnz b -2", "never ends"),
        (12, 1, "cpy 2 a\ncpy a b\ninc a\ndec b\njnz b -2\njnz 1 -4", "grows past"),
        (21, 2, "swap letter a with letter z", "parameter scrambled"),
        (22, 2, TWO_GAPS, "no sliding puzzle"),
        (24, 1, "#####\n#0#1#\n#####", "cannot reach"),
        (25, 1, "inc a", "no signal"),
    ],
)
def test_an_input_that_breaks_a_promise_is_refused(day, part, text, reason):
    [failure] = solve(2016, day, text, parts=[part])
    assert failure.kind == "input"
    assert reason in failure.message
