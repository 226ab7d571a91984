"""The days of 2023 on inputs that are odd."""

import pytest
from solving import examples, solve

EXAMPLES = {day: examples(2023, day) for day in range(1, 26)}
ROCKY_ROW = ".....\n..##.\n.#S..\n...#.\n....."


@pytest.mark.parametrize("day", [1, 3, 15])
def test_other_days_examples_are_refused(day):
    """The exception is day 17, whose grid of digits keeps the rules of days 1 and 3."""
    for other in EXAMPLES.keys() - ({day} if day == 15 else {day, 17}):
        [failure] = solve(2023, day, EXAMPLES[other][0].text, parts=[1])
        assert failure.kind == "input", other


@pytest.mark.parametrize(
    ("day", "text", "answers"),
    [
        (1, "12345\n67890\n5", ["130", "130"]),
        (3, "100\n200", ["0", "0"]),
        (3, "12*34\n#####\n56+78", ["180", "408"]),
        (7, "23456 1\n23456 20\nAAAAA 300", ["941", "941"]),
        (7, "23456 20\n23456 1\nAAAAA 300", ["922", "922"]),
    ],
)
def test_an_unusual_input_that_keeps_the_rules_is_solved(day, text, answers):
    assert solve(2023, day, text) == answers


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


@pytest.mark.parametrize("day", EXAMPLES)
def test_spaces_after_rows_and_on_empty_lines_change_nothing(day):
    example = EXAMPLES[day][0]
    spaced = example.text.replace("\n", " \n") + "  \n "
    got = solve(2023, day, spaced, example.params, parts=example.expected)
    assert got == list(example.expected.values())
