"""Monkey Map.

Technique: simulation, computational geometry.

We follow a path of steps and turns across an oddly shaped board. The two parts differ only in where
a step off the edge leads. In part 1 it leads to the other end of the row or column. In part 2 the
board is folded into a cube.

The usual way is to fold a paper model and write down which edges meet, which works for one layout
only. Instead we fold the board in three dimensions. Each face gets three vectors: the one that
points out of the cube, and those along which the board's east and south run on that face. Going
from a face to its neighbour on the board tips these vectors over the shared edge.

Then no table of edges is needed. Someone who walks off a face arrives on the face that points the
way they were heading, and goes on in the direction opposite to the one in which their old face
points. To find the tile, we locate the place where they cross in three dimensions, and measure it
along the new face's east and south.
"""

import re
from collections.abc import Callable
from functools import partial
from math import isqrt
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import Grid, Point, advance, lines, sections

Notes = tuple[Grid, list[str]]
Walker = tuple[int, int]  # a position and a direction
Square = tuple[int, int]  # the row and column of a face on the board, counted in whole faces

TILES = ".#"


class Face(NamedTuple):
    """How a face of the cube lies in space, as three vectors of length 1."""

    out: Point
    east: Point
    south: Point

    def headings(self) -> list[Point]:
        """Return the vectors for north, east, south and west, in the order of Grid.directions."""
        return [-self.south, self.east, self.south, -self.east]


class Cube(NamedTuple):
    size: int  # the tiles along one edge
    faces: dict[Square, Face]


@hookimpl
def parse(text: str) -> Notes:
    (drawing, _), (path, start) = sections(text, 2)
    board = Grid.ragged(drawing, TILES)
    if "." not in board.rows()[0]:
        raise InputError("row 1 has no open tile to start on")
    if any(" " in strip.strip() for strip in board.rows() + board.columns()):
        raise InputError("a row or column of the board has a gap, so wrapping around is ambiguous")
    path, *others = lines(r"[\dLR]+", path, start)
    if others:
        raise InputError(f"line {start + 1}: the path must be a single line")
    return board, re.findall(r"\d+|[LR]", path)


def password(board: Grid, path: list[str], wrap: Callable[[int, int], Walker]) -> int:
    """Follow the path, and return the password. `wrap` says where a step off the board leads."""

    def step(walker: Walker) -> Walker:
        p, d = walker
        ahead = (p + d, d) if board[p + d] in TILES else wrap(p, d)
        return walker if board[ahead[0]] == "#" else ahead

    p, d = board.index("."), board.east
    for move in path:
        if move.isdecimal():
            # `advance` repeats the step, and stops early at a wall or after a full lap.
            p, d = advance((p, d), step, int(move))
        else:
            d = board.turn_left(d) if move == "L" else board.turn_right(d)
    row, col = board.row_col(p)
    facing = [board.east, board.south, board.west, board.north].index(d)
    return 1000 * (row + 1) + 4 * (col + 1) + facing


def fold(board: Grid) -> Cube:
    """Return the cube that the board folds into."""
    tiles = [board.row_col(p) for p in board.find_all(TILES)]
    size = max(1, isqrt(len(tiles) // 6))
    squares = {(row // size, col // size) for row, col in tiles}
    faces = {}
    folding = [(min(squares), Face(Point(0, 0, 1), Point(1, 0, 0), Point(0, 1, 0)))]
    for (row, col), face in folding:  # the list grows while we loop over it
        if (row, col) in squares and (row, col) not in faces:
            faces[row, col] = face
            out, east, south = face
            folding += [
                ((row, col + 1), Face(east, -out, south)),
                ((row, col - 1), Face(-east, out, south)),
                ((row + 1, col), Face(south, east, -out)),
                ((row - 1, col), Face(-south, east, out)),
            ]
    sides = {face.out for face in faces.values()}
    if len(tiles) != 6 * size**2 or len(squares) != 6 or len(sides) != 6:
        raise InputError("the board does not fold into a cube")
    return Cube(size, faces)


def wrap_flat(board: Grid, p: int, d: int) -> Walker:
    """Return the tile at the other end of the row or column, with the same direction."""
    while board[p - d] in TILES:
        p -= d
    return p, d


def wrap_cube(board: Grid, cube: Cube, p: int, d: int) -> Walker:
    """Return the tile and the direction after a step over an edge of the cube."""
    size, faces = cube
    row, col = board.row_col(p)
    old = faces[row // size, col // size]
    heading = old.headings()[board.directions.index(d)]
    [(square, new)] = [(square, face) for square, face in faces.items() if face.out == heading]

    # We measure from the centre of the cube in half tiles, so that the middle of every tile has
    # whole coordinates, from 1 - size to size - 1. The new tile is as far along the shared edge
    # as the old one, and is the nearest to the old face.
    across = 2 * (col % size) + 1 - size
    down = 2 * (row % size) + 1 - size
    place = old.east * across + old.south * down + old.out * (size - 1)
    new_row = square[0] * size + (dot(place, new.south) + size) // 2
    new_col = square[1] * size + (dot(place, new.east) + size) // 2
    return board.at(new_row, new_col), board.directions[new.headings().index(-old.out)]


def dot(vector: Point, axis: Point) -> int:
    """Return how far a vector reaches along an axis, which is their dot product."""
    return sum(a * b for a, b in zip(vector, axis))


@hookimpl
def part1(data: Notes) -> int:
    board, path = data
    return password(board, path, partial(wrap_flat, board))


@hookimpl
def part2(data: Notes) -> int:
    board, path = data
    return password(board, path, partial(wrap_cube, board, fold(board)))
