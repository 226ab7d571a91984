"""Lend the terminal to a worker, as a shell does to a job, so that a debugger can use it."""

import os
import signal
import termios
from collections.abc import Iterator
from contextlib import contextmanager, suppress


def is_foreground() -> bool:
    """Return whether this process is its terminal's foreground job."""
    with suppress(OSError), open("/dev/tty", "rb", buffering=0) as terminal:
        return os.tcgetpgrp(terminal.fileno()) == os.getpgrp()
    return False


@contextmanager
def lent_to(group: int) -> Iterator[None]:
    """Make a process group the terminal's foreground job during the `with` block.

    The terminal's settings are restored too, as a worker can be killed while echo is off.
    """
    with open("/dev/tty", "rb", buffering=0) as terminal:
        settings = termios.tcgetattr(terminal)
        os.tcsetpgrp(terminal.fileno(), group)
        try:
            yield
        finally:
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTTOU])
            with suppress(OSError, termios.error):  # it has closed
                os.tcsetpgrp(terminal.fileno(), os.getpgrp())
                termios.tcsetattr(terminal, termios.TCSANOW, settings)
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
