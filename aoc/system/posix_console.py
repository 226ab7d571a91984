"""The terminal and the shell on Linux and macOS."""

import fcntl
import io
import os
import select
import signal
import sys
import termios
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

assert sys.platform != "win32"  # tells mypy to skip this file there


def prepare_output() -> None:
    """Make standard output replace a character that it cannot encode, instead of failing."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def has_no_reader(output: int) -> bool:
    """Return whether this file descriptor is a pipe whose other end has closed."""
    poller = select.poll()
    poller.register(output, select.POLLOUT)
    return any(state & (select.POLLERR | select.POLLHUP) for _, state in poller.poll(0))


def without_terminal() -> dict[str, Any]:
    """Return the options for `Popen` that keep a new process away from our terminal.

    It stays in our process group, so that it ends with us.
    """

    def leave_terminal() -> None:
        with suppress(OSError), open("/dev/tty", "rb", buffering=0) as terminal:
            fcntl.ioctl(terminal, termios.TIOCNOTTY)

    with suppress(OSError), open("/dev/tty", "rb", buffering=0):
        return {"preexec_fn": leave_terminal}
    return {}  # there is no terminal, and Popen is quicker without `preexec_fn`


def join_command(words: Iterable[str]) -> str:
    """Return a command line that the player can paste into their shell."""
    import shlex

    return shlex.join(words)


def split_command(line: str) -> list[str]:
    """Return the words of a command line. Raise ValueError if a quote is not closed."""
    import shlex

    return shlex.split(line)


class Keyboard:
    """The keys of the controlling terminal."""

    def __init__(self, terminal: int) -> None:
        self._terminal = terminal
        self._original = self._wanted = termios.tcgetattr(terminal)

    def wait(self, seconds: float) -> bool:
        """Return whether a key is typed within that time, without reading it."""
        return bool(select.select([self._terminal], [], [], seconds)[0])

    def read(self) -> str:
        """Return what has been typed, or "" if the terminal has closed. Call `wait` first."""
        return os.read(self._terminal, 4096).decode(errors="replace")

    def hold(self, echo: bool) -> None:
        """Have the terminal pass on each key at once, without waiting for Enter."""
        *flags, local, in_speed, out_speed, characters = self._original
        local &= ~(termios.ICANON if echo else termios.ICANON | termios.ECHO)
        characters = list(characters)
        characters[termios.VMIN], characters[termios.VTIME] = 1, 0
        self._wanted = [*flags, local, in_speed, out_speed, characters]
        self._apply()

    def release(self) -> None:
        """Give the terminal the settings that it had at the start."""
        self._wanted = self._original
        self._apply()

    def _apply(self, *_: object) -> None:
        with suppress(termios.error):  # the terminal has closed
            termios.tcsetattr(self._terminal, termios.TCSANOW, self._wanted)


@contextmanager
def open_keyboard() -> Iterator[Keyboard | None]:
    """Yield the keyboard, or None if there is no terminal or we are a job in the background."""
    with ExitStack() as stack:
        try:
            terminal = stack.enter_context(open("/dev/tty", "rb", buffering=0)).fileno()
            is_in_foreground = os.tcgetpgrp(terminal) == os.getpgrp()
        except OSError:
            is_in_foreground = False
        if not is_in_foreground:
            yield None
            return
        keyboard = Keyboard(terminal)
        # The shell changes the settings between Ctrl-Z and `fg`, so they are applied again.
        stack.callback(
            signal.signal, signal.SIGCONT, signal.signal(signal.SIGCONT, keyboard._apply)
        )
        # These signals become a KeyboardInterrupt, so that the settings are restored after them.
        for number in signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT:
            stack.callback(signal.signal, number, signal.signal(number, signal.default_int_handler))
        try:
            yield keyboard
        finally:
            with suppress(termios.error):  # the terminal has closed
                termios.tcflush(terminal, termios.TCIFLUSH)  # so that the shell gets no stray key
