"""2021 inputs that the rules allow but no real input resembles, so they are not examples."""

from naive.y2021 import monad
from solving import solve


def test_day15_on_a_cave_that_is_not_square():
    assert solve(2021, 15, "19111\n19191\n11191", {"copies": 2}) == ["10", "25"]


def test_day17_when_no_probe_stops_over_the_target():
    assert solve(2021, 17, "target area: x=4..5, y=-6..-4") == ["0", "7"]


def test_day20_reads_an_algorithm_that_is_wrapped_over_several_lines():
    keep_the_middle_pixel = "\n".join(["." * 16 + "#" * 16] * 16)
    assert solve(2021, 20, keep_the_middle_pixel + "\n\n#.#\n##.") == ["4", "4"]


def test_day24_with_fewer_than_fourteen_blocks():
    program = monad([(1, 11, 7), (1, 12, 4), (26, -7, 3), (26, -2, 9)])
    assert solve(2021, 24, program) == ["4969", "1416"]


def test_day24_runs_any_short_program_and_rounds_toward_zero():
    assert solve(2021, 24, "inp z\nadd z -6\ndiv z 4") == ["9", "3"]
