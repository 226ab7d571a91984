"""Monkey Map: fold the net in space, and a step over an edge needs no table of seams.

Each face gets three vectors: outward, and its own east and south. Crossing to a neighbour in the
net turns them a quarter about the shared edge. A walker who leaves a face arrives on the one whose
outward vector is their heading, and then heads against the outward vector of the face they left.
"""

import re
from collections.abc import Callable
from math import isqrt
from operator import mul
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import Grid, Point, advance, lines, sections

Notes = tuple[Grid, list[str]]
Walker = tuple[int, int]  # a position and a direction

TILES = ".#"


class Face(NamedTuple):
    out: Point
    east: Point
    south: Point


@hookimpl
def parse(text: str) -> Notes:
    (drawing, _), (path, start) = sections(text, 2)
    board = Grid.ragged(drawing, TILES)
    if "." not in board.rows()[0]:
        raise InputError("row 1 has no open tile to start on")
    if any(" " in strip.strip() for strip in board.rows() + board.columns()):
        raise InputError("a row or column of the board has a gap, so it has no one opposite edge")
    path, *others = lines(r"[\dLR]+", path, start)
    if others:
        raise InputError(f"line {start + 1}: the path must be a single line")
    return board, re.findall(r"\d+|[LR]", path)


def password(board: Grid, path: list[str], wrap: Callable[[int, int], Walker]) -> int:
    def step(walker: Walker) -> Walker:
        p, d = walker
        ahead = (p + d, d) if board[p + d] in TILES else wrap(p, d)
        return walker if board[ahead[0]] == "#" else ahead

    p, d = board.index("."), board.east
    for move in path:
        if move.isdecimal():
            p, d = advance((p, d), step, int(move))
        else:
            d = board.turn_left(d) if move == "L" else board.turn_right(d)
    row, col = board.row_col(p)
    facing = [board.east, board.south, board.west, board.north].index(d)
    return 1000 * (row + 1) + 4 * (col + 1) + facing


def fold(board: Grid) -> tuple[int, dict[tuple[int, int], Face]]:
    """The cube's size, and its faces by their row and column in the net."""
    tiles = [board.row_col(p) for p in board.find_all(TILES)]
    size = max(1, isqrt(len(tiles) // 6))
    squares = {(row // size, col // size) for row, col in tiles}
    faces = {}
    folding = [(min(squares), Face(Point(0, 0, 1), Point(1, 0, 0), Point(0, 1, 0)))]
    for (row, col), face in folding:
        if (row, col) in squares and (row, col) not in faces:
            out, east, south = faces[row, col] = face
            folding += [
                ((row, col + 1), Face(east, -out, south)),
                ((row, col - 1), Face(-east, out, south)),
                ((row + 1, col), Face(south, east, -out)),
                ((row - 1, col), Face(-south, east, out)),
            ]
    sides = {face.out for face in faces.values()}
    if len(tiles) != 6 * size**2 or len(squares) != 6 or len(sides) != 6:
        raise InputError("the board does not fold into a cube")
    return size, faces


@hookimpl
def part1(data: Notes) -> int:
    board, path = data

    def wrap(p: int, d: int) -> Walker:
        while board[p - d] in TILES:
            p -= d
        return p, d

    return password(board, path, wrap)


@hookimpl
def part2(data: Notes) -> int:
    board, path = data
    size, faces = fold(board)
    squares = {face.out: square for square, face in faces.items()}

    def headings(face: Face) -> list[Point]:
        return [-face.south, face.east, face.south, -face.east]  # as in board.directions

    def wrap(p: int, d: int) -> Walker:
        """Measured in half tiles from the cube's centre, the middle of a tile is a whole point."""
        (top, row), (left, col) = (divmod(n, size) for n in board.row_col(p))
        old = faces[top, left]
        across, down = 2 * col + 1 - size, 2 * row + 1 - size
        edge = old.out * (size - 1) + old.east * across + old.south * down
        top, left = squares[headings(old)[board.directions.index(d)]]
        new = faces[top, left]
        row, col = ((sum(map(mul, edge, axis)) + size) // 2 for axis in (new.south, new.east))
        direction = board.directions[headings(new).index(-old.out)]
        return board.at(top * size + row, left * size + col), direction

    return password(board, path, wrap)
