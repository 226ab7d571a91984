"""Read keys as they are pressed, without waiting for Enter.

`click.getchar` cannot wait for a limited time, and the libraries that can, such as prompt_toolkit
and blessed, take as long to import as a whole cached run takes.
"""

import re
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from aoc.system import console

ARROWS = {"A": "up", "B": "down", "C": "right", "D": "left"}
KEY = r"(?s)\x1b[\[O][\d;]*(.)|(.)"  # an escape sequence and its last letter, or one character

Mode = Literal["silent", "echoing", "as found"]


class Keys:
    """A queue of keys. Each is a character in lower case, an arrow's name, or "other".

    Without a terminal, no key ever comes.
    """

    def __init__(self, terminal: console.Keyboard | None = None) -> None:
        self.terminal = terminal
        self.waiting: deque[str] = deque()
        self._mode: Mode = "as found"

    def peek(self, seconds: float) -> str | None:
        """Return the next key, if one comes within that time, and leave it in the queue."""
        if not self.waiting and self.is_typed(seconds):
            self._read()
        return self.waiting[0] if self.waiting else None

    def take(self) -> str:
        """Remove and return the key that `peek` returned."""
        return self.waiting.popleft()

    def take_all(self) -> list[str]:
        """Remove and return every key that has been pressed up to now."""
        while self.is_typed() and self._read():
            pass
        return [self.take() for _ in range(len(self.waiting))]

    def is_typed(self, seconds: float = 0) -> bool:
        """Return whether the terminal holds a key, and leave it there for whoever reads next."""
        if self.terminal is None:
            time.sleep(max(0, seconds))
            return False
        return self.terminal.wait(max(0, seconds))

    @contextmanager
    def mode(self, mode: Mode) -> Iterator[None]:
        """Change the terminal's mode for a while. In the mode "as found", it reads whole lines."""
        before = self._mode
        try:
            self._set_mode(mode)
            yield
        finally:
            self._set_mode(before)

    def _set_mode(self, mode: Mode) -> None:
        self._mode = mode
        if self.terminal and mode == "as found":
            self.terminal.release()
        elif self.terminal:
            self.terminal.hold(echo=mode == "echoing")

    def _read(self) -> bool:
        """Add the typed keys to the queue. If the terminal has closed, add a q and return False."""
        assert self.terminal is not None
        typed = self.terminal.read()
        for last_letter, character in re.findall(KEY, typed or "q"):
            self.waiting.append(character.lower() or ARROWS.get(last_letter, "other"))
        return bool(typed)


@contextmanager
def keyboard() -> Iterator[Keys]:
    """Yield the terminal's keys, even if standard input is a pipe. They are not echoed."""
    with console.open_keyboard() as terminal:
        keys = Keys(terminal)
        with keys.mode("silent"):
            yield keys
