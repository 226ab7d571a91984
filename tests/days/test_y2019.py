"""The Intcode machine, and the days of 2019 on what no example of theirs can show."""

from itertools import product

import pytest
from solving import solve

from aoc import InputError
from aoc.common import Grid
from aoc.days.y2019 import day17, day21
from aoc.days.y2019.intcode import Machine


@pytest.mark.parametrize(
    ("program", "reason"),
    [
        ([1105, 1, 0], "runs on"),
        ([2, 7, 7, 7, 1105, 1, 0, 2], "grows past"),
        ([4, -1, 99], "negative"),
        ([1101, 1, 1, -5, 104, 0, 99], "negative"),
        ([11101, 1, 1, 0, 99], "no instruction"),
        ([104, 1], "no instruction"),
        ([3, 0, 99], "more input"),
    ],
)
def test_a_bad_program_is_stopped(program, reason):
    with pytest.raises(InputError, match=reason):
        Machine(program, fuel=1000).finish()


def test_a_copy_of_a_paused_machine_goes_its_own_way():
    adder = Machine([3, 11, 1, 11, 12, 12, 4, 12, 1105, 1, 0, 0, 0])
    assert adder.run(1, 2) == [1, 3]
    assert adder.copy().run(10) == [13]
    assert adder.run(100) == [103]


def test_a_beam_that_is_no_cone_is_counted_point_by_point():
    left_of_three = "3,0,3,1,1007,0,3,0,4,0,99"
    assert solve(2019, 19, left_of_three, {"area": 8}, parts=[1]) == ["24"]


@pytest.mark.parametrize(
    ("picture", "moves"),
    [("^##", "R,2"), (">##\n..#", "2,R,1"), ("##>", "R,R,2"), (".##\nv##\n.#.", "L,2,L,1,L,1,L,2")],
)
def test_the_robot_may_start_facing_any_way(picture, moves):
    assert ",".join(day17.route(Grid(picture))) == moves


def test_the_functions_spell_the_route_within_the_robots_memory():
    a, b, c = "L,10,R,8,L,12,L,4", "L,10,R,8,R,6", "R,12,R,12,L,10,R,8"
    route = ",".join([a, b, a, c, b, c, c, a, b, b]).split(",")
    main, *functions = routine = next(day17.routines(route, [], []))
    assert [move for name in main for move in functions["ABC".index(name)]] == route
    assert all(len(",".join(line)) <= 20 for line in routine)


def test_the_springscript_crosses_every_stretch_that_can_be_crossed():
    def jumps(ahead):
        registers = dict(zip("ABCDEFGHI", ahead), T=False, J=False)
        for name, x, y in map(str.split, day21.JUMP_A_HOLE + day21.IF_IT_CAN_GO_ON):
            a, b = registers[x], registers[y]
            registers[y] = {"AND": a and b, "OR": a or b, "NOT": not a}[name]
        return registers["J"]

    def crosses(hull, p, strides):
        return p > 13 or (hull[p] and any(crosses(hull, p + n, strides) for n in strides(hull, p)))

    for stretch in product([False, True], repeat=8):
        hull = [True] * 5 + [False, *stretch] + [True] * 10
        scripted = crosses(hull, 0, lambda hull, p: [4 if jumps(hull[p + 1 :]) else 1])
        assert scripted == crosses(hull, 0, lambda hull, p: [1, 4]), stretch
