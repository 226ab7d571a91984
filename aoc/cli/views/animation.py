"""Play an animation in the terminal, with keys to pause it and step through it."""

import io
import sys
import time
from bisect import bisect_right
from collections.abc import Callable

from rich.console import Console, Group
from rich.live import Live
from rich.text import Text

from aoc.cli.views.keys import Keys, keyboard
from aoc.cli.views.output import one_line, say
from aoc.pictures.animation import FRAME_SECONDS, Frames, FrameSeeker, Snapshot
from aoc.pictures.screen import draw, plain

STEPS = {"right": 1, "left": -1, "down": 100, "up": -100}
HELP = "space {}   ←→ step   ↑↓ by 100   q quits"


def play(snapshots: list[Snapshot], rerun: Callable[[], Frames]) -> None:
    """Play the animation, and leave its last frame on the screen. `rerun` calls the hook."""
    snapshot = snapshots[-1]
    if not sys.stdout.isatty():
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        say(f"{plain(snapshot)}\n{one_line(str(snapshot.caption))}".removesuffix("\n"))
        return
    console = Console(force_terminal=True)
    if len(snapshots) > 1 and not console.is_dumb_terminal:
        with keyboard() as keys, Live(console=console, auto_refresh=False, screen=True) as live:
            snapshot = Playback(snapshots, FrameSeeker(rerun), live, keys).run()
    console.print(_screen(snapshot, console))


class Playback:
    """Plays the recorded snapshots. While it is paused, it can step to any other frame too."""

    def __init__(
        self, snapshots: list[Snapshot], seeker: FrameSeeker, live: Live, keys: Keys
    ) -> None:
        self.snapshots, self.seeker, self.live, self.keys = snapshots, seeker, live, keys
        self.recorded = {snapshot.number: snapshot for snapshot in snapshots}
        self.snapshot, self.total = snapshots[0], snapshots[-1].number

    def run(self) -> Snapshot:
        """Play until the end or until q is pressed, and return the snapshot that was shown last."""
        while self._animate() and self._pause():
            pass
        return self.snapshot

    def _animate(self) -> bool:
        """Play on, skipping frames if the terminal is slow. Return True if a key paused it."""
        first = bisect_right(list(self.recorded), self.snapshot.number) - 1
        start = time.monotonic() - first * FRAME_SECONDS
        while (index := int((time.monotonic() - start) / FRAME_SECONDS)) < len(self.snapshots):
            self.snapshot = self.snapshots[index]
            self._show("pauses")
            key = self.keys.peek(start + (index + 1) * FRAME_SECONDS - time.monotonic())
            if key in STEPS:
                return True
            if key and self.keys.take() in (" ", "q"):
                return key == " "
        self.snapshot = self.snapshots[-1]
        return False

    def _pause(self) -> bool:
        """Step through frames with the arrow keys. Return True to play on, and False to quit."""
        number, size = self.snapshot.number, None
        while (key := self.keys.peek(0.2 if size else 0)) not in (" ", "q"):
            if key:
                number = min(max(number + STEPS.get(self.keys.take(), 0), 1), self.total)
                size = None
            elif size != self.live.console.size:
                size = self.live.console.size
                self._seek(number)
                self._show("plays")
        self._seek(number)
        return self.keys.take() == " "

    def _seek(self, number: int) -> None:
        self.snapshot = self.recorded.get(number) or self.seeker.snapshot(number)

    def _show(self, space_does: str) -> None:
        status = f"frame {self.snapshot.number:,} of {self.total:,}   {HELP.format(space_does)}"
        picture = _screen(self.snapshot, self.live.console)
        self.live.update(Group(picture, _line(status, "dim")), refresh=True)


def _screen(snapshot: Snapshot, console: Console) -> Group:
    in_colour = console.color_system is not None and not console.no_color
    picture = draw(snapshot, (console.width, max(1, console.height - 2)), in_colour)
    caption = _line(one_line(str(snapshot.caption)))
    return Group(picture, *([caption] if caption else []))


def _line(text: str, style: str = "") -> Text:
    return Text(text, style, no_wrap=True, overflow="ellipsis")
