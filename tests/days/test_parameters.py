"""Parameters that have a released name and aocd's."""

import pytest
from solving import examples, solve

HAIL = examples(2023, 24)[0].text
FOUR_BOXES = "0,0,0\n1,0,0\n10,0,0\n30,0,0"


@pytest.mark.parametrize(
    ("year", "day", "part", "text", "ours", "aocds", "answer"),
    [
        (2023, 11, 2, "#.#", {"expansion": 10}, {"expansion_factor": 10}, 11),
        (2023, 21, 1, "S....", {"steps": 2}, {"n_steps": 2}, 2),
        (2023, 21, 2, "S", {"steps": 2}, {"n_steps": 2}, 9),
        (2023, 24, 1, HAIL, {"low": 5, "high": 45}, {"test_area_min": 5, "test_area_max": 45}, 9),
        (2025, 8, 1, FOUR_BOXES, {"pairs": 1}, {"n_pairs": 1}, 2),
        (2025, 8, 2, FOUR_BOXES, {"pairs": 1}, {"n_pairs": 1}, 300),
    ],
)
def test_a_parameter_has_both_names(year, day, part, text, ours, aocds, answer):
    for params in ours, aocds:
        assert solve(year, day, text, params, parts=[part]) == [str(answer)]
