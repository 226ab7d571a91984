"""The console and the shell on Windows."""

import ctypes
import io
import msvcrt
import os
import re
import shlex
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

assert sys.platform == "win32"  # tells mypy to skip this file elsewhere

kernel32, ntdll = ctypes.WinDLL("kernel32"), ctypes.WinDLL("ntdll")

ENABLE_PROCESSED_OUTPUT, ENABLE_VIRTUAL_TERMINAL_PROCESSING = 1, 4
PIPE_LOCAL_INFORMATION, NAMED_PIPE_STATE, FILE_PIPE_CLOSING_STATE = 24, 8, 4
CREATE_NO_WINDOW = 0x08000000
POLL_SECONDS = 0.005

KEY_EVENT = 1
# By their virtual key codes. They are passed on as a POSIX terminal sends them.
ARROWS = {0x25: "\x1b[D", 0x26: "\x1b[A", 0x27: "\x1b[C", 0x28: "\x1b[B"}
OTHER_KEY = "\x1b[~"


def prepare_output() -> None:
    """Write UTF-8 to pipes and files, and make a console obey escape codes.

    By default a pipe gets the system's code page, which lacks most characters, and the console of
    Windows 10 shows escape codes as text.
    """
    for stream, errors in (sys.stdout, "replace"), (sys.stderr, "backslashreplace"):
        if not isinstance(stream, io.TextIOWrapper):
            continue
        encoding = None if os.environ.get("PYTHONIOENCODING") else "utf-8"
        stream.reconfigure(encoding=encoding, errors=errors)
        if stream.isatty():
            handle, mode = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno())), ctypes.c_ulong()
            kernel32.GetConsoleMode(handle, ctypes.byref(mode))
            flags = ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING
            kernel32.SetConsoleMode(handle, mode.value | flags)


def has_no_reader(output: int) -> bool:
    """Return whether this file descriptor is a pipe whose other end has closed."""
    handle, status = ctypes.c_void_p(msvcrt.get_osfhandle(output)), (ctypes.c_void_p * 2)()
    pipe = (ctypes.c_ulong * 10)()  # FILE_PIPE_LOCAL_INFORMATION; it stays zero for a file
    ntdll.NtQueryInformationFile(handle, status, pipe, ctypes.sizeof(pipe), PIPE_LOCAL_INFORMATION)
    return bool(pipe[NAMED_PIPE_STATE] == FILE_PIPE_CLOSING_STATE)


def without_terminal() -> dict[str, Any]:
    """Return the options for `Popen` that give a new process a hidden console in place of ours."""
    return {"creationflags": CREATE_NO_WINDOW} if _has_console() else {}


def _has_console() -> bool:
    return bool(kernel32.GetConsoleCP())


def join_command(words: Iterable[str]) -> str:
    """Return a command line that the player can paste into PowerShell, and mostly into cmd too."""
    return " ".join(map(_quote, words))


def _quote(word: str) -> str:
    if re.fullmatch(r"(--)?[\w./\\][\w./\\:=+-]*|-\w*", word):
        return word
    if not re.search('[$`"\u201c-\u201e]', word):  # these are special between double quotes
        return f'"{word}"'
    return "'" + re.sub("['\u2018-\u201b]", r"\g<0>\g<0>", word) + "'"


def split_command(line: str) -> list[str]:
    """Return the words of a command line, in which a backslash is an ordinary character.

    Raise ValueError if a quote is not closed.
    """
    words = shlex.shlex(line, posix=True)
    words.whitespace_split, words.commenters, words.escape = True, "", ""
    return list(words)


class InputRecord(ctypes.Structure):
    """INPUT_RECORD, with the fields that it has for a key."""

    _fields_ = (
        ("kind", ctypes.c_ushort),
        ("is_down", ctypes.c_int),
        ("repeats", ctypes.c_ushort),
        ("key_code", ctypes.c_ushort),
        ("scan_code", ctypes.c_ushort),
        ("character", ctypes.c_wchar),
        ("modifiers", ctypes.c_ulong),
    )


def _keys_in(events: Iterable[InputRecord]) -> str:
    """Return the characters and arrows among a console's events."""
    return "".join(
        (ARROWS.get(event.key_code) or event.character.strip("\0")) * event.repeats
        for event in events
        if event.kind == KEY_EVENT and event.is_down
    ).replace("\r", "\n")


class Keyboard:
    """The keys of the console."""

    def __init__(self, console: int) -> None:
        self._handle = ctypes.c_void_p(msvcrt.get_osfhandle(console))

    def wait(self, seconds: float) -> bool:
        """Return whether a key is typed within that time, without reading it."""
        deadline = time.monotonic() + seconds
        while not _keys_in(self._peek()):
            if time.monotonic() >= deadline:
                return False
            time.sleep(POLL_SECONDS)
        return True

    def read(self) -> str:
        """Return what has been typed."""
        events = self._peek()
        if events:  # reading would wait if there were none
            space, count = (InputRecord * len(events))(), ctypes.c_ulong()
            kernel32.ReadConsoleInputW(self._handle, space, len(space), ctypes.byref(count))
        return _keys_in(events) or OTHER_KEY  # a debugger took it first

    def _peek(self) -> list[InputRecord]:
        """Return the console's waiting events, and leave them there."""
        count = ctypes.c_ulong()
        kernel32.GetNumberOfConsoleInputEvents(self._handle, ctypes.byref(count))
        space = (InputRecord * (count.value + 1))()  # never ask for zero events
        kernel32.PeekConsoleInputW(self._handle, space, len(space), ctypes.byref(count))
        return space[: count.value]

    def hold(self, echo: bool) -> None:
        """Do nothing, as a console echoes and edits only while a program is reading a line."""

    def release(self) -> None:
        """Do nothing, as `hold` changes no setting."""


@contextmanager
def open_keyboard() -> Iterator[Keyboard | None]:
    """Yield the keyboard, or None if there is no console."""
    if not _has_console():
        yield None
        return
    console = os.open("CONIN$", os.O_RDWR)
    keyboard = Keyboard(console)
    try:
        yield keyboard
    finally:
        keyboard.read()  # so that the shell gets no stray key
        os.close(console)
