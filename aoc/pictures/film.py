"""Recording a `visualize` hook as a short film, however many frames it yields."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from PIL import ImageColor

from aoc.common.frame import Cell, Frame
from aoc.errors import PluginError

FRAME_SECONDS = 0.08
MAX_STILLS = 80
MAX_CELLS = 25_000_000  # in all stills together; a cell takes 8 bytes
MAX_YIELDS = 2_000_000

Frames = Iterable[object] | Frame | None  # whatever the hook gives
RGB = tuple[int, int, int]
BACKGROUND: RGB = (15, 15, 35)
BLANK: Cell = (" ", "black")


class Still(NamedTuple):
    rows: list[list[Cell]]
    caption: str
    number: int  # among all the frames, from 1


def record(frames: Frames) -> list[Still]:
    """Evenly spaced stills, and always the last. When there are too many, every other one goes."""
    stills: list[Still] = []
    every, number, frame = 1, 0, None
    for number, frame in _numbered(frames):
        if (number - 1) % every == 0:
            stills.append(Still(frame.rows(), frame.caption, number))
            if len(stills) > _room(frame):
                stills, every = stills[::2], every * 2
    if frame is None:
        raise PluginError("visualize yielded no frame; yield at least one aoc.common.Frame")
    if stills[-1].number != number:
        stills.append(Still(frame.rows(), frame.caption, number))
    return stills


class Reel:
    """Any frame by its number. It keeps the latest few, and runs the hook again for older ones."""

    def __init__(self, again: Callable[[], Frames]) -> None:
        self.again = again
        self.ahead: Iterator[tuple[int, Frame]] = iter(())
        self.latest: deque[Still] = deque()

    def still(self, wanted: int) -> Still:
        if not self.latest or wanted < self.latest[0].number:
            self.ahead, self.latest = self._rerun(), deque()
        while not self.latest or self.latest[-1].number < wanted:
            number, frame = next(self.ahead)
            room = _room(frame)
            if wanted - number < room:
                self.latest.append(Still(frame.rows(), frame.caption, number))
            else:
                self.latest.clear()
            while len(self.latest) > room:
                self.latest.popleft()
        return self.latest[wanted - self.latest[0].number]

    def _rerun(self) -> Iterator[tuple[int, Frame]]:
        advice = "to step through the frames, make it yield the same ones each time"
        try:
            yield from _numbered(self.again())
        except Exception as error:
            raise PluginError(f"visualize failed when run again ({error!r}); {advice}") from None
        raise PluginError(f"visualize ended sooner when run again; {advice}")


def _numbered(frames: Frames) -> Iterator[tuple[int, Frame]]:
    for number, frame in enumerate(frames if isinstance(frames, Iterable) else [frames], 1):
        if not isinstance(frame, Frame):
            kind = type(frame).__name__
            raise PluginError(f"visualize gave a {kind}; yield an aoc.common.Frame")
        if number > MAX_YIELDS:
            raise PluginError(f"visualize yields over {MAX_YIELDS:,} frames; make it end sooner")
        yield number, frame


def _room(frame: Frame) -> int:
    """How many stills of this size may be kept."""
    return max(2, min(MAX_STILLS, MAX_CELLS // len(frame.cells)))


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
