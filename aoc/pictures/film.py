"""Recording a `visualize` hook as a short film, however many frames it yields."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from PIL import ImageColor

from aoc.common.frame import Cell, Frame
from aoc.plugin import PluginError

FRAME_SECONDS = 0.08
MAX_STILLS = 80
MAX_CELLS = 25_000_000  # in all stills together; a cell takes 8 bytes
MAX_YIELDS = 2_000_000

RGB = tuple[int, int, int]
BACKGROUND: RGB = (15, 15, 35)
BLANK: Cell = (" ", "black")


class Still(NamedTuple):
    rows: list[list[Cell]]
    caption: str


def record(frames: Iterable[object] | Frame | None) -> list[Still]:
    """Evenly spaced stills, and always the last. When there are too many, every other one goes."""
    stills: list[Still] = []
    every, number, frame = 1, 0, None
    frames = frames if isinstance(frames, Iterable) else [frames]
    for number, frame in enumerate(frames):
        if not isinstance(frame, Frame):
            kind = type(frame).__name__
            raise PluginError(f"visualize gave a {kind}; yield an aoc.common.Frame")
        if number >= MAX_YIELDS:
            raise PluginError(f"visualize yields over {MAX_YIELDS:,} frames; make it end sooner")
        if number % every == 0:
            stills.append(Still(frame.rows(), frame.caption))
            if len(stills) > max(2, min(MAX_STILLS, MAX_CELLS // len(frame.cells))):
                stills, every = stills[::2], every * 2
    if not isinstance(frame, Frame):
        raise PluginError("visualize yielded no frame; yield at least one aoc.common.Frame")
    if number % every:
        stills.append(Still(frame.rows(), frame.caption))
    return stills


@cache
def rgb(colour: str) -> RGB:
    try:
        red, green, blue, *_ = ImageColor.getrgb(str(colour))
    except ValueError:
        raise PluginError(
            f'visualize uses the colour {colour!r}; use a CSS name or "#rrggbb"'
        ) from None
    return red, green, blue


def glyph(char: object) -> str:
    """The one printable character that a cell shows."""
    first = str(char)[:1] or " "
    return first if first.isprintable() else "?"
