"""Cases of 2016 that the rules allow but no real input holds, so they make no fair examples."""

import pytest
from solving import solve


def test_a_decoy_may_have_the_wanted_name_on_day_4():
    assert solve(2016, 4, "northpole-52[abcde]\nmnqsgonkd-snxr-27[nsdgk]", parts=[2]) == ["27"]


@pytest.mark.parametrize(
    ("file", "length"),
    [
        pytest.param("(7x2)A(3x2)BCD", 12, id="an inner marker reaches past the outer one's data"),
        pytest.param("(5x2)(2x2)AB", 6, id="a marker repeats the start of its own copy"),
        pytest.param("(3x2)A(1x3)B", 7, id="the data ends inside a marker"),
    ],
)
def test_markers_need_not_be_neatly_nested_on_day_9(file, length):
    assert solve(2016, 9, file, parts=[2]) == [str(length)]


def test_a_file_that_grows_for_ever_is_refused_on_day_9():
    [failure] = solve(2016, 9, "(5x3)(5x3)", parts=[2])
    assert "too many to expand" in failure.message


def test_long_loops_are_skipped_on_day_12():
    program = "inc c\ncpy 1000000 b\ninc a\ninc a\ndec b\njnz b -3\ndec c\njnz c -6"
    assert solve(2016, 12, program) == ["2000000", "4000000"]


def test_a_cluster_without_a_gap_is_searched_on_day_22():
    nodes = [f"/dev/grid/node-x{x}-y0 10T 3T 7T 30%" for x in range(3)]
    assert solve(2016, 22, "\n".join(["Filesystem Size Used Avail Use%", *nodes])) == ["6", "2"]


def test_long_multiplications_are_skipped_on_day_23():
    program = "cpy a d\ncpy 1000000 c\ninc a\ndec c\njnz c -2\ndec d\njnz d -5\ntgl 1\ninc a"
    assert solve(2016, 23, program) == ["7000006", "12000011"]


def test_a_signal_that_stops_after_forty_ticks_is_no_clock_on_day_25():
    program = "dec a\ncpy 20 b\nout 0\nout 1\njnz a -2\ndec b\njnz b -4"
    assert solve(2016, 25, program, parts=[1]) == ["2"]
