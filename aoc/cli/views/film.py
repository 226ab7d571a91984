"""Playing a film in the terminal, where keys pause it and step through it."""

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
from aoc.pictures.film import FRAME_SECONDS, Frames, Reel, Still
from aoc.pictures.screen import draw, plain

STEPS = {"right": 1, "left": -1, "down": 100, "up": -100}
HELP = "space {}   ←→ step   ↑↓ by 100   q quits"


def play(stills: list[Still], again: Callable[[], Frames]) -> None:
    """Animate, and leave the last picture on the screen. `again` runs the hook from its start."""
    still = stills[-1]
    if not sys.stdout.isatty():
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        say(f"{plain(still)}\n{one_line(str(still.caption))}".removesuffix("\n"))
        return
    console = Console(force_terminal=True)
    if len(stills) > 1 and not console.is_dumb_terminal:
        with keyboard() as keys, Live(console=console, auto_refresh=False, screen=True) as live:
            still = Player(stills, Reel(again), live, keys).run()
    console.print(_screen(still, console))


class Player:
    """Plays the kept stills. While paused, it takes any other frame from the reel."""

    def __init__(self, stills: list[Still], reel: Reel, live: Live, keys: Keys) -> None:
        self.stills, self.reel, self.live, self.keys = stills, reel, live, keys
        self.kept = {still.number: still for still in stills}
        self.still, self.total = stills[0], stills[-1].number

    def run(self) -> Still:
        """The still at which the film ended, or the player quit."""
        while self._animate() and self._pause():
            pass
        return self.still

    def _animate(self) -> bool:
        """Go by the clock, dropping what a slow terminal has no time for. True if paused."""
        first = bisect_right(list(self.kept), self.still.number) - 1
        start = time.monotonic() - first * FRAME_SECONDS
        while (index := int((time.monotonic() - start) / FRAME_SECONDS)) < len(self.stills):
            self.still = self.stills[index]
            self._show("pauses")
            key = self.keys.peek(start + (index + 1) * FRAME_SECONDS - time.monotonic())
            if key in STEPS:
                return True
            if key and self.keys.take() in (" ", "q"):
                return key == " "
        self.still = self.stills[-1]
        return False

    def _pause(self) -> bool:
        """Step as the keys say, drawing only when no more are waiting. True to play on."""
        number, size = self.still.number, None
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
        self.still = self.kept.get(number) or self.reel.still(number)

    def _show(self, space: str) -> None:
        status = f"frame {self.still.number:,} of {self.total:,}   {HELP.format(space)}"
        picture = _screen(self.still, self.live.console)
        self.live.update(Group(picture, _line(status, "dim")), refresh=True)


def _screen(still: Still, console: Console) -> Group:
    in_colour = console.color_system is not None and not console.no_color
    picture = draw(still, (console.width, max(1, console.height - 2)), in_colour)
    caption = _line(one_line(str(still.caption)))
    return Group(picture, *([caption] if caption else []))


def _line(text: str, style: str = "") -> Text:
    return Text(text, style, no_wrap=True, overflow="ellipsis")
