"""Lending the terminal to a worker, as a shell does to a job, so that a debugger can use it."""

import os
import signal
import termios
from collections.abc import Iterator
from contextlib import contextmanager, suppress


def is_ours() -> bool:
    with suppress(OSError), open("/dev/tty", "rb", buffering=0) as terminal:
        return os.tcgetpgrp(terminal.fileno()) == os.getpgrp()
    return False


@contextmanager
def lent_to(group: int) -> Iterator[None]:
    """Afterwards it is set as it was, even if the worker was killed at a prompt with no echo."""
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
