"""Inputs that the days of 2022 must refuse, and every net of a cube."""

from random import Random

import pytest
from naive.y2022 import NETS, day22
from solving import solve


@pytest.mark.parametrize(
    ("day", "text", "reason"),
    [
        (13, "[[[2]]]\n[3]", "comes before"),
        (15, "Sensor at x=0, y=0: closest beacon is at x=1, y=1", "--param maxd"),
        (21, "root: aa + bb\naa: humn * humn\nbb: 4\nhumn: 1", "both sides"),
        (21, "root: aa + bb\naa: humn * bb\nbb: 0\nhumn: 1", "whole number"),
        (22, "...\n...\n\n1", "does not fold"),
        (24, "#.#\n#>#\n#.#", "no way"),
    ],
)
def test_an_input_without_one_answer_is_refused(day, text, reason):
    [failure] = solve(2022, day, text, parts=[2])
    assert failure.kind == "input"
    assert reason in failure.message


@pytest.mark.parametrize("net", NETS)
def test_day22_folds_every_net(net):
    text, _, *answers = day22(Random(net), net)
    assert solve(2022, 22, text) == list(map(str, answers))
