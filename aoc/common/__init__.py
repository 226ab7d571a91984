"""The toolkit that days share. Standard library only."""

from aoc.common.frame import Frame
from aoc.common.geometry import interior_points, polygon_area
from aoc.common.grid import BORDER, Grid
from aoc.common.parsing import ints, paragraphs, records
from aoc.common.search import bfs, dijkstra, flood

__all__ = [
    "BORDER",
    "Frame",
    "Grid",
    "bfs",
    "dijkstra",
    "flood",
    "interior_points",
    "ints",
    "paragraphs",
    "polygon_area",
    "records",
]
