"""Save an animation as a GIF, or its last frame as a PNG."""

import unicodedata
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from aoc.common.frame import Cell
from aoc.errors import AocError
from aoc.pictures.animation import BACKGROUND, BLANK, FRAME_SECONDS, Snapshot, glyph, rgb

TARGET_SIDE = 1000  # pixels, for the image's longer side
LAST_FRAME_MS = 3000
MAX_GIF_SIDE = 65_535  # pixels
# For each word in the name of a box-drawing character, the lines that leave the cell's centre.
ARMS = {
    "UP": [(0, -1)],
    "DOWN": [(0, 1)],
    "LEFT": [(-1, 0)],
    "RIGHT": [(1, 0)],
    "VERTICAL": [(0, -1), (0, 1)],
    "HORIZONTAL": [(-1, 0), (1, 0)],
}


def save(snapshots: list[Snapshot], path: Path) -> None:
    if path.suffix.lower() == ".png":
        next(_images(snapshots[-1:])).save(path)
        return
    longest = max(max(len(snapshot.rows), len(snapshot.rows[0])) for snapshot in snapshots)
    if longest > MAX_GIF_SIDE:
        raise AocError(
            f"the picture is {longest:,} cells long, and a GIF holds {MAX_GIF_SIDE:,}; save a .png"
        )
    first, *rest = _images(snapshots)
    durations = [round(FRAME_SECONDS * 1000)] * len(rest) + [LAST_FRAME_MS]
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, optimize=False)


def _images(snapshots: list[Snapshot]) -> Iterator[Image.Image]:
    """Yield an image of each snapshot. Only the cells that have changed are drawn again."""
    width = max(len(snapshot.rows[0]) for snapshot in snapshots)
    height = max(len(snapshot.rows) for snapshot in snapshots)
    longest = max(width, height)
    size = min(32, max(TARGET_SIDE // longest, 3 if longest <= 500 else 1))  # a line needs 3 pixels
    cells = sorted(
        {BLANK}.union(*(chain.from_iterable(snapshot.rows) for snapshot in snapshots)), key=str
    )
    sheet = Image.new("RGB", (size, size * len(cells)))
    for index, cell in enumerate(cells):
        sheet.paste(_tile(cell, size), (0, index * size))
    sheet = sheet.quantize()  # so that all tiles share a palette
    tiles = {cell: sheet.crop((0, i * size, size, (i + 1) * size)) for i, cell in enumerate(cells)}
    canvas = tiles[BLANK].resize((width * size, height * size))
    shown = [[BLANK] * width] * height
    for snapshot in snapshots:
        rows = [row + [BLANK] * (width - len(row)) for row in snapshot.rows]
        rows += [[BLANK] * width] * (height - len(rows))
        for y, (old, new) in enumerate(zip(shown, rows)):
            if old != new:
                for x in [x for x in range(width) if old[x] != new[x]]:
                    canvas.paste(tiles[new[x]], (x * size, y * size))
        shown = rows
        yield canvas.copy()


def _tile(cell: Cell, size: int) -> Image.Image:
    """Return the image of one cell. A box-drawing character is drawn as lines."""
    char, colour = glyph(cell[0]), rgb(cell[1])
    tile = Image.new("RGB", (size, size), BACKGROUND)
    draw = ImageDraw.Draw(tile)
    name = unicodedata.name(char, "")
    arms = [arm for word in name.split() for arm in ARMS.get(word, [])]
    if name.startswith("BOX DRAWINGS") and "DIAGONAL" not in name:
        low = size // 3 if "HEAVY" in name else (size - 1 - size // 10) // 2
        spans = {-1: (0, size - 1 - low), 0: (low, size - 1 - low), 1: (low, size - 1)}
        for dx, dy in arms:
            draw.rectangle((spans[dx][0], spans[dy][0], spans[dx][1], spans[dy][1]), colour)
    elif char in ".·":
        low = (size - 1 - size // 8) // 2
        draw.rectangle((low, low, size - 1 - low, size - 1 - low), colour)
    elif char.isascii() and char not in "# " and size >= 12:
        font = ImageFont.load_default(size)
        draw.text((size / 2, size / 2), char, colour, font, anchor="mm")
    elif char != " ":
        draw.rectangle((0, 0, size, size), colour)
    return tile
