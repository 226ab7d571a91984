"""Keys as they are pressed, without Enter. `click.getchar` cannot wait for a limited time."""

import os
import re
import select
import signal
import termios
import tty
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

ARROWS = {"A": "up", "B": "down", "C": "right", "D": "left"}


class Keys:
    """Each key is its character in lower case, or an arrow's name."""

    def __init__(self, terminals: list[int]) -> None:
        self.terminals = terminals
        self.waiting: deque[str] = deque()

    def peek(self, seconds: float) -> str | None:
        """The next key, if one comes in that time."""
        if not self.waiting:
            for terminal in select.select(self.terminals, [], [], max(0, seconds))[0]:
                typed = os.read(terminal, 4096).decode(errors="replace") or "q"  # it has closed
                for final, char in re.findall(r"(?s)\x1b[\[O][\d;]*(.)|(.)", typed):
                    self.waiting.append(char.lower() or ARROWS.get(final, "other"))
        return self.waiting[0] if self.waiting else None

    def take(self) -> str:
        return self.waiting.popleft()


@contextmanager
def keyboard() -> Iterator[Keys]:
    """The terminal's keys, even if the input is a pipe. A job in the background gets none."""
    with ExitStack() as stack:
        terminals = []
        with suppress(OSError):  # there is no controlling terminal
            terminal = stack.enter_context(open("/dev/tty", "rb", buffering=0)).fileno()
            if os.tcgetpgrp(terminal) == os.getpgrp():
                stack.enter_context(_unbuffered(terminal))
                terminals.append(terminal)
        yield Keys(terminals)


@contextmanager
def _unbuffered(terminal: int) -> Iterator[None]:
    """No echo and no line editing, also after Ctrl-Z and `fg`. A `kill` restores them too."""
    before = termios.tcgetattr(terminal)
    on_continue = signal.signal(signal.SIGCONT, lambda *_: tty.setcbreak(terminal))
    on_kill = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        tty.setcbreak(terminal, termios.TCSANOW)
        yield
    finally:
        signal.signal(signal.SIGCONT, on_continue)
        signal.signal(signal.SIGTERM, on_kill)
        with suppress(termios.error):  # the terminal has closed
            termios.tcsetattr(terminal, termios.TCSAFLUSH, before)
