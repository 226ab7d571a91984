"""Record a `visualize` hook as a short animation, however many frames it yields."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from PIL import ImageColor

from aoc.common.frame import Cell, Frame
from aoc.errors import PluginError

FRAME_SECONDS = 0.08
MAX_SNAPSHOTS = 80
MAX_CELLS = 25_000_000  # in all the snapshots together; a cell takes 8 bytes
MAX_YIELDS = 2_000_000

Frames = Iterable[object] | Frame | None  # what the hook returns
RGB = tuple[int, int, int]
BACKGROUND: RGB = (15, 15, 35)
BLANK: Cell = (" ", "black")


class Snapshot(NamedTuple):
    """A copy of one frame. A hook usually changes a single Frame, and yields it many times."""

    rows: list[list[Cell]]
    caption: str
    number: int  # its position among all the frames, counting from 1


def record(frames: Frames) -> list[Snapshot]:
    """Return snapshots of evenly spaced frames, and always of the last frame.

    The number of frames is not known beforehand, so whenever there are too many snapshots, every
    second one is dropped.
    """
    snapshots: list[Snapshot] = []
    every, number, frame = 1, 0, None
    for number, frame in _numbered(frames):
        if (number - 1) % every == 0:
            snapshots.append(Snapshot(frame.rows(), frame.caption, number))
            if len(snapshots) > _capacity(frame):
                snapshots, every = snapshots[::2], every * 2
    if frame is None:
        raise PluginError("visualize yielded no frame; yield at least one aoc.common.Frame")
    if snapshots[-1].number != number:
        snapshots.append(Snapshot(frame.rows(), frame.caption, number))
    return snapshots


class FrameSeeker:
    """Finds any frame by its number. It keeps the latest few, and reruns the hook for the rest."""

    def __init__(self, rerun: Callable[[], Frames]) -> None:
        self.rerun = rerun
        self.remaining: Iterator[tuple[int, Frame]] = iter(())
        self.latest: deque[Snapshot] = deque()

    def snapshot(self, wanted: int) -> Snapshot:
        if not self.latest or wanted < self.latest[0].number:
            self.remaining, self.latest = self._frames_from_start(), deque()
        while not self.latest or self.latest[-1].number < wanted:
            number, frame = next(self.remaining)
            capacity = _capacity(frame)
            if wanted - number < capacity:
                self.latest.append(Snapshot(frame.rows(), frame.caption, number))
            else:
                self.latest.clear()
            while len(self.latest) > capacity:
                self.latest.popleft()
        return self.latest[wanted - self.latest[0].number]

    def _frames_from_start(self) -> Iterator[tuple[int, Frame]]:
        advice = "to step through the frames, make it yield the same ones each time"
        try:
            yield from _numbered(self.rerun())
        except Exception as error:
            raise PluginError(f"visualize failed when run again ({error!r}); {advice}") from None
        raise PluginError(f"visualize ended sooner when run again; {advice}")


def _numbered(frames: Frames) -> Iterator[tuple[int, Frame]]:
    """Yield each frame with its number, and raise on anything that is not a Frame."""
    for number, frame in enumerate(frames if isinstance(frames, Iterable) else [frames], 1):
        if not isinstance(frame, Frame):
            kind = type(frame).__name__
            raise PluginError(f"visualize gave a {kind}; yield an aoc.common.Frame")
        if number > MAX_YIELDS:
            raise PluginError(f"visualize yields over {MAX_YIELDS:,} frames; make it end sooner")
        yield number, frame


def _capacity(frame: Frame) -> int:
    """Return how many snapshots of this size may be kept in memory."""
    return max(2, min(MAX_SNAPSHOTS, MAX_CELLS // len(frame.cells)))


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
    """Return the one printable character that a cell shows."""
    first = str(char)[:1] or " "
    return first if first.isprintable() else "?"
