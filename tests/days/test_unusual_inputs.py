"""Inputs that a puzzle's rules allow, but that are unlike any real input.

Our solvers must get them right. They are not among the days' examples, because `aoc why` runs
those against players' solvers, which may fairly rely on what all real inputs have in common.
"""

from pathlib import Path

import pytest
from solving import solve

from aoc.examples import load_examples

FILES = sorted(Path(__file__).with_name("unusual").glob("*.toml"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_an_unusual_input_is_solved(path):
    year, day = map(int, path.stem.split("_"))
    for example in load_examples(path):
        answers = solve(year, day, example.text, example.params, parts=example.parts)
        assert answers == list(example.expected.values()), example.name
