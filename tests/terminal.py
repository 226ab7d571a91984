"""Run the command on a terminal of 80 columns and 24 rows, type to it, and read what it shows."""

import re

from player import WINDOWS, until

if WINDOWS:
    from terminal_windows import Device
else:
    from terminal_posix import Device


def plain(raw):
    """Return the text without escape codes."""
    return re.sub(r"\x1b\[[0-9;?]*\w|\x1b[78D]|\r+(?=\n)", "", raw)


class Terminal(Device):
    """A context manager, which starts `aoc` with these arguments and kills it on exit.

    `Device` adds `process`, `type(keys)` and `is_as_found`, in the way that this system needs.
    """

    def __init__(self, player, arguments):
        super().__init__(player, arguments, columns=80, rows=24)
        self.data, self.seen = b"", 0

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()

    @property
    def raw(self):
        """All that the command has written so far, with its escape codes."""
        self.data += self.read()
        return self.decode(self.data)

    @property
    def text(self):
        """All that the command has written so far, without escape codes."""
        return plain(self.raw)

    @property
    def screen(self):
        """The last 24 rows since the screen was cleared. Moves of the cursor are ignored."""
        rows = []
        for line in plain(self.raw.rpartition("\x1b[2J")[2]).splitlines():
            rows += [line[start : start + 80] for start in range(0, len(line) or 1, 80)]
        return "\n".join(rows[-24:])

    def expect(self, words):
        """Wait for these words, wrapped or not, after the ones that were last expected."""
        pattern = re.escape(words).replace(r"\ ", r"[ \n]")
        pattern = re.compile(pattern.replace("/", r"[/\\]") if WINDOWS else pattern)
        try:
            until(lambda: pattern.search(self.text, self.seen))
        except AssertionError:
            raise AssertionError(f"no {words!r} in {self.text[self.seen :]!r}") from None
        self.seen = pattern.search(self.text, self.seen).end()

    def wait(self):
        """Return the command's exit status. Keep reading, as a full terminal would block it."""
        until(lambda: self.raw is not None and self.process.poll() is not None)
        return self.process.returncode
