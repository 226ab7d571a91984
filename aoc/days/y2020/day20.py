"""Jurassic Jigsaw.

Technique: hash table, greedy algorithm, grid traversal.

Square tiles have been turned and flipped, and must be laid so that touching edges are equal. In
general that would take backtracking. But in real inputs an edge fits at most one other tile, so
there is never a choice to get wrong.

We list all eight orientations of each tile. Edges that belong to just one tile are the image's rim.
Each orientation is filed under its top and left edges, with the rim as an empty string. Laying the
image in reading order is then one look-up for each place, given the tile above and the tile to the
left, and a corner with the rim on both sides starts it off. Part 1 multiplies the corners' IDs.

Part 2 trims each tile's border, joins what is left, and looks for a sea monster's pattern in all
eight orientations of the picture. The answer is the number of # cells that are in no monster.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from math import isqrt, prod
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import Frame, Grid, SparseGrid, paragraphs, records

Tiles = dict[int, Grid]

MONSTER = SparseGrid(
    "..................#.\n"
    "#....##....##....###\n"
    ".#..#..#..#..#..#..."
)  # fmt: skip


class Piece(NamedTuple):
    """A tile in one orientation, with its edges read rightward or downward."""

    name: int
    rows: list[str]
    top: str
    bottom: str
    left: str
    right: str


@hookimpl
def parse(text: str) -> Tiles:
    tiles: Tiles = {}
    for number, paragraph in enumerate(paragraphs(text), 1):
        heading, _, picture = paragraph.partition("\n")
        try:
            [(name,)] = records(r"Tile (\d+):", heading)
            tile = Grid(picture, tiles=".#")
        except InputError as error:
            raise InputError(f"paragraph {number}, {error}") from None
        size = next(iter(tiles.values()), tile).width
        if int(name) in tiles or not tile.width == tile.height == size > 2:
            raise InputError(f"tile {name} must come once, and be a square like the others")
        tiles[int(name)] = tile
    if len(tiles) < 4 or isqrt(len(tiles)) ** 2 != len(tiles):
        raise InputError(f"{len(tiles)} tiles do not make a square with four corners")
    return tiles


def orient(name: int, tile: Grid) -> Iterator[Piece]:
    """Yield a tile's eight orientations: transposed or not, mirrored or not, upside down or not."""
    across, down = tile.rows(), tile.columns()
    for rows, columns in (across, down), (down, across):
        for _ in range(2):
            for _ in range(2):
                yield Piece(name, rows, rows[0], rows[-1], columns[0], columns[-1])
                rows, columns = rows[::-1], [column[::-1] for column in columns]  # upside down
            rows, columns = [row[::-1] for row in rows], columns[::-1]  # mirrored


def pieces_by_edges(tiles: Tiles) -> dict[tuple[str, str], list[Piece]]:
    """Return every orientation of every tile by its top and left edges, with "" for the rim."""
    pieces = [piece for name, tile in tiles.items() for piece in orient(name, tile)]
    owners = defaultdict(set)
    for piece in pieces:
        owners[piece.top].add(piece.name)
    rim = {edge for edge, names in owners.items() if len(names) == 1}
    fitting = defaultdict(list)
    for piece in pieces:
        top, left = ("" if edge in rim else edge for edge in (piece.top, piece.left))
        fitting[top, left].append(piece)
    return fitting


def assemble(tiles: Tiles) -> list[list[Piece]]:
    """Return the rows of the image, with each tile turned so that it fits."""
    fitting = pieces_by_edges(tiles)
    side, unused = isqrt(len(tiles)), set(tiles)
    image: list[list[Piece]] = [[] for _ in range(side)]
    for row, col in product(range(side), repeat=2):
        above = image[row - 1][col].bottom if row else ""
        beside = image[row][col - 1].right if col else ""
        fits = [piece for piece in fitting[above, beside] if piece.name in unused]
        if not fits or (len(fits) > 1 and (row or col)):  # any corner will do for a start
            raise InputError(f"{len(fits)} pieces fit row {row + 1}, column {col + 1}, not one")
        image[row].append(fits[0])
        unused.remove(fits[0].name)
    return image


def monsters_in(sea: Grid) -> list[list[int]]:
    """Return the positions of the cells of each monster."""
    body, rough = [y * sea.stride + x for x, y in MONSTER], set(sea.find_all("#"))
    # Each rough cell could be a monster's first. Keep those for which all its other cells fit.
    corners = sorted(p - body[0] for p in rough)
    for offset in body:
        corners = [p for p in corners if p + offset in rough]
    return [[p + offset for offset in body] for p in corners]


def find_monsters(tiles: Tiles) -> tuple[Grid, list[list[int]]]:
    """Return the image, turned so that it shows monsters, and those monsters."""
    picture = []
    for band in assemble(tiles):
        for rows in zip(*(piece.rows[1:-1] for piece in band)):
            picture.append("".join(row[1:-1] for row in rows))
    # The border is wider than a monster's gaps, so that none can wrap from one row to the next.
    image = Grid("\n".join(picture), pad=2)
    sightings = [(sea, monsters) for sea in image.orientations() if (monsters := monsters_in(sea))]
    if len(sightings) != 1:
        raise InputError(f"{len(sightings)} orientations of the image show sea monsters, not one")
    return sightings[0]


@hookimpl
def part1(data: Tiles) -> int:
    image = assemble(data)
    return prod(image[row][col].name for row in (0, -1) for col in (0, -1))


@hookimpl
def part2(data: Tiles) -> int:
    sea, monsters = find_monsters(data)
    return sea.count("#") - len({p for monster in monsters for p in monster})


@hookimpl
def visualize(data: Tiles) -> Iterator[Frame]:
    sea, monsters = find_monsters(data)
    frame = Frame(sea, "navy").paint(sea.find_all("#"), "steelblue", "~")
    for number, monster in enumerate(monsters, 1):
        frame.caption = f"{number} sea monsters"
        yield frame.paint(monster, "limegreen", "█")
