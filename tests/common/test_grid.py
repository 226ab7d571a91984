"""A Grid does what a player would try first."""

import pytest

from aoc import InputError
from aoc.common import BORDER, Grid


@pytest.mark.parametrize(
    "source",
    [
        "abc\ndef\n",
        "abc\r\ndef\r\n\r\n",
        ["abc", "def"],
        ["abc\n", "def\n", "\n"],
        [["a", "b", "c"], ["d", "e", "f"]],
    ],
)
@pytest.mark.parametrize("tiles", [None, "abcdef"])
def test_a_grid_is_made_from_text_or_from_lines(source, tiles):
    assert Grid(source, tiles=tiles).rows() == ["abc", "def"]


@pytest.mark.parametrize("source", ["", "\n", [], "ab\n\ncd", ["ab", "c"]])
def test_an_empty_or_uneven_grid_is_refused(source):
    with pytest.raises(InputError, match="row"):
        Grid(source)


def test_in_asks_about_a_position_a_row_and_column_or_a_character():
    grid = Grid("abc\ndef")
    assert [p for p in range(-50, 50) if p in grid] == grid.positions()
    pairs = [(row, col) for row in range(-5, 5) for col in range(-5, 5) if (row, col) in grid]
    assert pairs == [grid.row_col(p) for p in grid.positions()]
    assert "e" in grid
    assert "x" not in grid


def test_a_cell_is_read_and_written_by_row_and_column():
    grid = Grid("abc\ndef")
    grid[0, 2] = grid[1, 0]
    assert grid.rows() == ["abd", "def"]
    with pytest.raises(TypeError):
        grid["a"]


@pytest.mark.parametrize("pad", [1, 3])
def test_outside_the_grid_is_the_border_and_then_an_error(pad):
    grid = Grid("abc\ndef", pad)
    for row, col in (-pad, 0), (0, -pad), (1 + pad, 2), (0, 2 + pad):
        assert grid[row, col] == grid[grid.at(row, col)] == BORDER
    for row, col in (-pad - 1, 0), (1, -pad - 1), (2 + pad, 2), (0, 3 + pad):
        with pytest.raises(IndexError, match="2 rows and 3 columns"):
            grid.at(row, col)
        with pytest.raises(IndexError):
            grid[row, col]
        with pytest.raises(IndexError):
            grid[row, col] = "x"


def test_repr_is_the_picture():
    assert repr(Grid("abc\ndef")) == "abc\ndef"


def test_moves_see_a_cell_that_changed_later():
    grid = Grid("..")
    moves = grid.moves(walls="#")
    grid[0, 1] = "#"
    assert moves(grid.top_left) == []


def test_a_copy_of_a_grid_is_a_grid():
    copy = Grid("ab").copy()
    assert isinstance(copy, Grid)
    assert copy.rows() == ["ab"]


def test_a_padded_grid_guards_long_steps():
    grid = Grid("ab\ncd", pad=3)
    reached = {grid[p + 3 * d] for p in grid.positions() for d in grid.directions}
    assert reached == {BORDER}
