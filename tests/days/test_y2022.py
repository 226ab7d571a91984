"""2022 day 22 on every net of a cube."""

from random import Random

import pytest
from naive.y2022 import NETS, day22
from solving import solve


@pytest.mark.parametrize("net", NETS)
def test_day22_folds_every_net(net):
    text, _, *answers = day22(Random(net), net)
    assert solve(2022, 22, text) == list(map(str, answers))
