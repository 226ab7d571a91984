"""The command on a pseudo-terminal of 80x24."""

import os
import pty
import re
import select
import termios
from contextlib import suppress

from player import until


def plain(raw):
    return re.sub(r"\x1b\[[0-9;?]*\w|\x1b[78D]|\r(?=\n)", "", raw)


class Terminal:
    def __init__(self, player, arguments):
        self.fd, child = pty.openpty()
        termios.tcsetwinsize(child, (24, 80))
        self.process = player.start_on_terminal(arguments, child)
        os.close(child)
        self.data, self.seen = b"", 0

    def __enter__(self):
        return self

    def __exit__(self, *error):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, 9)
        self.process.wait()
        os.close(self.fd)

    @property
    def raw(self):
        with suppress(OSError):  # the command has ended
            while select.select([self.fd], [], [], 0)[0] and (chunk := os.read(self.fd, 65536)):
                self.data += chunk
        return self.data.decode(errors="replace")

    @property
    def text(self):
        return plain(self.raw)

    @property
    def screen(self):
        """The last 24 rows since it was cleared. A footer is taken for one more piece of text."""
        rows = []
        for line in plain(self.raw.rpartition("\x1b[2J")[2]).splitlines():
            rows += [line[start : start + 80] for start in range(0, len(line) or 1, 80)]
        return "\n".join(rows[-24:])

    @property
    def is_as_found(self):
        """Whether it echoes and edits lines, as a shell's next command expects."""
        modes = termios.tcgetattr(self.fd)[3]
        return bool(modes & termios.ECHO and modes & termios.ICANON)

    def expect(self, words):
        """Wait for these words, wrapped or not, after the ones that were last expected."""
        pattern = re.compile(re.escape(words).replace(r"\ ", r"[ \n]"))
        try:
            until(lambda: pattern.search(self.text, self.seen))
        except AssertionError:
            raise AssertionError(f"no {words!r} in {self.text[self.seen :]!r}") from None
        self.seen = pattern.search(self.text, self.seen).end()

    def type(self, keys):
        os.write(self.fd, keys.encode())

    def wait(self):
        until(lambda: self.raw is not None and self.process.poll() is not None)
        return self.process.returncode
