"""The part of `Terminal` for Linux and macOS: a pseudo-terminal."""

import os
import pty
import select
import signal
import termios
from contextlib import suppress


class Device:
    def __init__(self, player, arguments, columns, rows):
        self.fd, child = pty.openpty()
        termios.tcsetwinsize(child, (rows, columns))
        self.process = player.start_on_terminal(arguments, child)
        os.close(child)

    def close(self):
        with suppress(ProcessLookupError, PermissionError):  # macOS raises the latter for a zombie
            os.killpg(self.process.pid, signal.SIGKILL)
        os.close(self.fd)  # on macOS, a process cannot end while its output is unread
        self.process.wait()

    def read(self):
        """Return the bytes that the command has written since the last call."""
        data = b""
        with suppress(OSError):  # the command has ended
            while select.select([self.fd], [], [], 0)[0] and (chunk := os.read(self.fd, 65536)):
                data += chunk
        return data

    def decode(self, data):
        return data.decode(errors="replace")

    def type(self, keys):
        os.write(self.fd, keys.encode())

    @property
    def is_as_found(self):
        """Whether the terminal echoes and edits lines, as a shell's next command expects."""
        modes = termios.tcgetattr(self.fd)[3]
        return bool(modes & termios.ECHO and modes & termios.ICANON)
