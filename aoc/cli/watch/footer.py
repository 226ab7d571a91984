"""A line at the bottom of the terminal, which stays there while a solver's prints scroll."""

import os
from contextlib import suppress

SAVE, RESTORE = "\x1b7", "\x1b8"  # the cursor's place and colours
MAKE_ROOM = "\x1bD\x1b[A"  # down and up again, which scrolls if the cursor is on the last line
SCROLL_ALL = "\x1b[r"


class Footer:
    def __init__(self) -> None:
        self._shown: tuple[str, os.terminal_size] | None = None

    def show(self, text: str) -> None:
        size = os.get_terminal_size()
        if (text, size) == self._shown or size.lines < 3:
            return
        if self._shown and self._shown[1] != size:
            self.hide()
        room = "" if self._shown else MAKE_ROOM
        self._shown = text, size
        cells = f" {text} "[: size.columns - 1]
        line = f"\x1b[{size.lines}H\x1b[0;7m{cells}\x1b[0m\x1b[K"
        _write(f"{room}{SAVE}\x1b[1;{size.lines - 1}r{line}{RESTORE}")

    def hide(self) -> None:
        if self._shown:
            _write(f"{SAVE}{SCROLL_ALL}{RESTORE}\x1b[J")
            self._shown = None


def _write(codes: str) -> None:
    """Write escape codes in one call, so that a worker's print cannot land in the middle."""
    # Unlike `os.write`, a file object also gets UTF-8 to Windows' console.
    with suppress(OSError), open(1, "wb", buffering=0, closefd=False) as terminal:
        terminal.write(codes.encode(errors="replace"))
