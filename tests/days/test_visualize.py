"""The bundled days that draw."""

import pytest
from solving import examples, pictures

from aoc.solvers.days import BUNDLED_DAYS, solvers_in

DRAWN = [
    (solver.year, solver.day)
    for solver in solvers_in(BUNDLED_DAYS)
    if solver.name == "default" and "def visualize" in solver.path.read_text(encoding="utf-8")
]


def test_at_least_ten_days_draw():
    assert len(DRAWN) >= 10


@pytest.mark.parametrize(("year", "day"), DRAWN)
def test_the_picture_of_an_example_moves(year, day):
    assert len(set(pictures(year, day, examples(year, day)[0]))) > 1
