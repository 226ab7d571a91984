"""Keys as they are pressed, without Enter. `click.getchar` cannot wait for a limited time."""

import os
import re
import select
import signal
import sys
import time
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Literal

if sys.platform != "win32":
    import termios

ARROWS = {"A": "up", "B": "down", "C": "right", "D": "left"}

Mode = Literal["silent", "echoing", "as found"]


class Keys:
    """Each key is its character in lower case, or an arrow's name. With no terminal, none comes."""

    def __init__(self, terminal: int | None = None) -> None:
        self.terminal = terminal
        self.waiting: deque[str] = deque()
        self._found = [] if terminal is None else termios.tcgetattr(terminal)
        self._mode: Mode = "as found"

    def peek(self, seconds: float) -> str | None:
        """The next key, if one comes in that time."""
        if not self.waiting and self.is_typed(seconds):
            self._read()
        return self.waiting[0] if self.waiting else None

    def take(self) -> str:
        return self.waiting.popleft()

    def take_all(self) -> list[str]:
        """Every key that has been pressed up to now."""
        while self.is_typed() and self._read():
            pass
        return [self.take() for _ in range(len(self.waiting))]

    def is_typed(self, seconds: float = 0) -> bool:
        """Whether the terminal holds a key. It stays there, for whoever reads next."""
        if self.terminal is None:
            time.sleep(max(0, seconds))
            return False
        return bool(select.select([self.terminal], [], [], max(0, seconds))[0])

    @contextmanager
    def mode(self, mode: Mode) -> Iterator[None]:
        before = self._mode
        try:
            self._mode = mode
            self.apply_mode()
            yield
        finally:
            self._mode = before
            self.apply_mode()

    def apply_mode(self) -> None:
        if self.terminal is None:
            return
        *flags, local, in_speed, out_speed, characters = self._found
        if self._mode != "as found":
            local &= ~(termios.ICANON | (termios.ECHO if self._mode == "silent" else 0))
            characters = list(characters)
            characters[termios.VMIN], characters[termios.VTIME] = 1, 0
        settings = [*flags, local, in_speed, out_speed, characters]
        with suppress(termios.error):  # the terminal has closed
            termios.tcsetattr(self.terminal, termios.TCSANOW, settings)

    def _read(self) -> bool:
        """False once the terminal has closed, which counts as a q."""
        assert self.terminal is not None
        typed = os.read(self.terminal, 4096).decode(errors="replace")
        for final, char in re.findall(r"(?s)\x1b[\[O][\d;]*(.)|(.)", typed or "q"):
            self.waiting.append(char.lower() or ARROWS.get(final, "other"))
        return bool(typed)


@contextmanager
def keyboard() -> Iterator[Keys]:
    """The terminal's keys, even if the input is a pipe. Windows, and a background job, get none."""
    with ExitStack() as stack:
        keys = Keys()
        if sys.platform != "win32":
            with suppress(OSError):  # there is no controlling terminal
                terminal = stack.enter_context(open("/dev/tty", "rb", buffering=0)).fileno()
                if os.tcgetpgrp(terminal) == os.getpgrp():
                    keys = Keys(terminal)
                    stack.enter_context(_held(keys, terminal))
        yield keys


@contextmanager
def _held(keys: Keys, terminal: int) -> Iterator[None]:
    """No echo and no line editing, also after Ctrl-Z and `fg`. A `kill` restores them too."""
    before = {signal.SIGCONT: signal.signal(signal.SIGCONT, lambda *_: keys.apply_mode())}
    for number in signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT:
        before[number] = signal.signal(number, signal.default_int_handler)
    try:
        with keys.mode("silent"):
            yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
        with suppress(termios.error):  # the terminal has closed
            termios.tcflush(terminal, termios.TCIFLUSH)  # so that the shell gets no stray key
