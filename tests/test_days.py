"""The bundled days, beyond their examples: against brute force, and on inputs they must refuse."""

from random import Random

import naive
import pytest
from solving import solve

from aoc.results import Failure

# These solvers lean on a property of the real inputs, and may refuse one that lacks it.
MAY_REFUSE = {(2023, 8, 2), (2023, 20, 2)}


@pytest.mark.parametrize("name", [name for name in vars(naive) if name.startswith("y20")])
def test_a_day_agrees_with_brute_force(name):
    year, day = map(int, name[1:].split("_"))
    answered = set()
    for seed in range(40):
        text, params, *answers = getattr(naive, name)(Random(seed))
        parts = range(1, len(answers) + 1)
        for part, got, answer in zip(parts, solve(year, day, text, params, parts=parts), answers):
            if isinstance(got, Failure):
                assert got.kind == "input", (text, got.traceback)
                assert answer is None or (year, day, part) in MAY_REFUSE, (text, params, got)
            else:
                assert got == str(answer), (text, params, part)
                answered.add(part)
    assert answered == set(parts)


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
