"""The days of 2023 on inputs that are odd, or that break the puzzle's rules."""

from pathlib import Path

import pytest
from solving import solve

from aoc import days
from aoc.common import Grid
from aoc.examples import load_examples

EXAMPLES = {
    day: load_examples(Path(days.__file__).with_name("y2023") / f"day{day:02}.toml")
    for day in range(1, 26)
}
HAIL = EXAMPLES[24][0].text
ROCKY_ROW = ".....\n..##.\n.#S..\n...#.\n....."


@pytest.mark.parametrize(
    ("day", "part", "text", "reason"),
    [
        (1, 1, "12345" * 9, "no letter"),
        (3, 1, "#.\n.#", "must have numbers"),
        (3, 1, "123*5" * 9, "no ."),
        (4, 2, "Card 1: 5 | 5", "card 2, which is not there"),
        (5, 1, "seeds: 1\n\nseed-to-soil map:\n1 2 3", "end at soil"),
        (5, 1, "seeds: 1\n\nseed-to-location map:\n1 2 3\n9 4 1", "overlap"),
        (7, 1, "23456 1\n23456 2", "twice"),
        (8, 2, "L\n\nA = (Z, Z)\nZ = (A, A)\nBA = (A, A)", "never all"),
        (9, 1, "1 2 4 8", "never gives 0s"),
        (13, 1, "##\n##", "2 mirror lines"),
        (15, 1, "1,2,3", "step 1"),
        (
            18,
            1,
            "\n".join(f"{m} (#000000)" for m in ["R 2", "D 1", "L 1", "U 2", "L 1", "D 1"]),
            "loop",
        ),
        (19, 2, "in{x<1:gone,A}", "gone"),
        (20, 2, "broadcaster -> a\n%a -> b", "rx"),
        (21, 2, ".#.\n.S.\n...", "n_steps"),
        (21, 2, "...\n.S.\n...\n...", "square"),
        (22, 1, "0,0,1~2,0,1\n1,0,1~1,0,3", "line 2"),
        (23, 1, "#.#\n...\n#.#", "forest"),
        (24, 1, HAIL, "test_area_min"),
        (25, 1, "a: b c d\nb: c d\nc: d", "several ways"),
    ],
)
def test_an_input_that_breaks_the_rules_is_refused(day, part, text, reason):
    [failure] = solve(2023, day, text, parts=[part])
    assert failure.kind == "input"
    assert reason in failure.message


@pytest.mark.parametrize("day", [1, 3, 15])
def test_other_days_examples_are_refused(day):
    for other in EXAMPLES.keys() - {day}:
        [failure] = solve(2023, day, EXAMPLES[other][0].text, parts=[1])
        assert failure.kind == "input", other


@pytest.mark.parametrize(
    ("day", "text", "params", "answer"),
    [
        (8, "L\n\nAAA = (BBB, AAA)\nBBB = (ZZZ, AAA)\nZZZ = (ZZZ, ZZZ)", {}, 2),
        (20, "broadcaster -> a\n%a -> b\n%b -> rx", {}, 4),
        (21, ROCKY_ROW, {"steps": 2}, 4),
    ],
)
def test_a_small_input_needs_no_hidden_property(day, text, params, answer):
    assert solve(2023, day, text, params, parts=[2]) == [str(answer)]


def test_a_long_walk_past_rocks_in_the_start_row_is_extrapolated():
    rows, steps, here = ROCKY_ROW.split(), 61, {(2, 2)}
    for _ in range(steps):
        beside = {q for r, c in here for q in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]}
        here = {(r, c) for r, c in beside if rows[r % 5][c % 5] != "#"}
    assert solve(2023, 21, ROCKY_ROW, {"n_steps": steps}, parts=[2]) == [str(len(here))]


@pytest.mark.parametrize(
    ("day", "part", "text", "ours", "aocds", "answer"),
    [
        (11, 2, "#.#", {"expansion": 10}, {"expansion_factor": 10}, 11),
        (21, 1, "S....", {"steps": 2}, {"n_steps": 2}, 2),
        (21, 2, "S", {"steps": 2}, {"n_steps": 2}, 9),
        (24, 1, HAIL, {"low": 5, "high": 45}, {"test_area_min": 5, "test_area_max": 45}, 9),
    ],
)
def test_a_parameter_has_both_names(day, part, text, ours, aocds, answer):
    for params in ours, aocds:
        assert solve(2023, day, text, params, parts=[part]) == [str(answer)]


@pytest.mark.parametrize("day", EXAMPLES)
def test_spaces_after_rows_and_on_empty_lines_change_nothing(day):
    example = EXAMPLES[day][0]
    spaced = example.text.replace("\n", " \n") + "  \n "
    got = solve(2023, day, spaced, example.params, parts=example.expected)
    assert got == list(example.expected.values())


def test_a_copy_of_a_grid_is_a_grid():
    copy = Grid("ab").copy()
    assert isinstance(copy, Grid)
    assert copy.rows() == ["ab"]
