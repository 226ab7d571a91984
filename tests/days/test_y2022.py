"""2022 inputs that the rules allow but no real input resembles, so they are not examples."""

from random import Random

import pytest
from naive.y2022 import NETS, day22
from solving import solve


@pytest.mark.parametrize("net", NETS)
def test_day22_folds_every_net(net):
    text, _, *answers = day22(Random(net), net)
    assert solve(2022, 22, text) == list(map(str, answers))


def test_day05_leaves_out_a_stack_that_ends_empty():
    plan = "        [W]\n[E]     [O]\n[L] [F] [S]\n 1   2   3\n\n"
    assert solve(2022, 5, plan + "move 2 from 3 to 2\nmove 2 from 1 to 3") == ["OL", "WE"]


def test_day07_counts_a_file_once_when_it_is_listed_twice():
    session = "$ cd /,$ ls,dir a,40000000 big,$ cd a,$ ls,20 x,$ cd /,$ cd a,$ ls,20 x"
    assert solve(2022, 7, session.replace(",", "\n")) == ["20", "20"]


def test_day15_finds_a_beacon_in_a_corner():
    sensors = [(1, 3, 1, 7), (5, -1, 5, -2), (4, 1, 5, -2)]
    form = "Sensor at x={}, y={}: closest beacon is at x={}, y={}"
    text = "\n".join(form.format(*sensor) for sensor in sensors)
    assert solve(2022, 15, text, {"y": 0, "maxd": 5}) == ["8", "20000005"]


def test_day17_when_one_side_stays_open_down_to_the_floor():
    assert solve(2022, 17, "<") == ["4448", "2200000000000"]


def test_day21_with_humn_as_a_divisor():
    jobs = "root: left + goal,left: many - part,part: pool / humn,"
    jobs += "many: 50,pool: 120,humn: 4,goal: 42"
    assert solve(2022, 21, jobs.replace(",", "\n")) == ["62", "15"]


def test_day23_with_a_single_elf():
    assert solve(2022, 23, "...\n.#.") == ["0", "1"]
