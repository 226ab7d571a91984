"""The part of `Terminal` for Windows: a pseudo-console.

A pseudo-console does not pass on what a program writes. It draws that on a screen of its own, and
reports the changes. So that it breaks no line, that screen is very wide, and the command is told
the size that it should use through COLUMNS and LINES.
"""

import ctypes
import msvcrt
import os
import re
import subprocess
import sys
from _winapi import GetExitCodeProcess, PeekNamedPipe, WaitForSingleObject
from contextlib import suppress
from ctypes import byref, wintypes

import psutil
from player import split, until

kernel32 = ctypes.WinDLL("kernel32", use_last_error=True)

WIDTH = 4000
STARTF_USESTDHANDLES = 0x100
PROC_THREAD_ATTRIBUTE_PSEUDOCONSOLE = 0x20016
EXTENDED_STARTUPINFO_PRESENT, CREATE_UNICODE_ENVIRONMENT = 0x80000, 0x400
ENABLE_LINE_INPUT, ENABLE_ECHO_INPUT = 2, 4

# This plays the shell: it gives the command the console as its streams, and survives Ctrl-C.
SHELL = """
import ctypes, os, signal, subprocess, sys
ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)  # our parent may ignore Ctrl-C
signal.signal(signal.SIGINT, lambda *_: None)
keys, screen = os.open("CONIN$", os.O_RDWR), os.open("CONOUT$", os.O_RDWR)
sys.exit(subprocess.call(sys.argv[1:], stdin=keys, stdout=screen, stderr=screen))
"""
PRESS_CTRL_C = "import ctypes; ctypes.windll.kernel32.GenerateConsoleCtrlEvent(0, 0)"
EXIT_WITH_THE_MODE = """
import ctypes, msvcrt, os, sys
keys, mode = msvcrt.get_osfhandle(os.open("CONIN$", os.O_RDWR)), ctypes.c_ulong()
ctypes.windll.kernel32.GetConsoleMode(ctypes.c_void_p(keys), ctypes.byref(mode))
sys.exit(mode.value)
"""


class StartupInfoEx(ctypes.Structure):
    _fields_ = (
        ("size", wintypes.DWORD),
        ("names", wintypes.LPVOID * 3),
        ("window", wintypes.DWORD * 7),
        ("flags", wintypes.DWORD),
        ("reserved", wintypes.LPVOID * 2),
        ("streams", wintypes.HANDLE * 3),
        ("attributes", wintypes.LPVOID),
    )


class ProcessInformation(ctypes.Structure):
    _fields_ = (
        ("process", wintypes.HANDLE),
        ("thread", wintypes.HANDLE),
        ("pid", wintypes.DWORD),
        ("thread_id", wintypes.DWORD),
    )


class PythonOnConsole:
    """A Python process on a pseudo-console, which `subprocess.Popen` has no way to start."""

    def __init__(self, console, code, arguments, folder, env):
        size = ctypes.c_size_t()
        kernel32.InitializeProcThreadAttributeList(None, 1, 0, byref(size))
        attributes = ctypes.create_string_buffer(size.value)
        kernel32.InitializeProcThreadAttributeList(attributes, 1, 0, byref(size))
        key = ctypes.c_size_t(PROC_THREAD_ATTRIBUTE_PSEUDOCONSOLE)
        size = ctypes.c_size_t(ctypes.sizeof(console))
        kernel32.UpdateProcThreadAttribute(attributes, 0, key, console, size, None, None)

        startup = StartupInfoEx(size=ctypes.sizeof(StartupInfoEx), flags=STARTF_USESTDHANDLES)
        startup.attributes = ctypes.addressof(attributes)
        command = [sys._base_executable, "-I", "-S", "-c", code, *arguments]
        line = ctypes.create_unicode_buffer(subprocess.list2cmdline(command))
        variables = ctypes.create_unicode_buffer("".join(f"{k}={env[k]}\0" for k in sorted(env)))
        flags = EXTENDED_STARTUPINFO_PRESENT | CREATE_UNICODE_ENVIRONMENT
        new = ProcessInformation()
        if not kernel32.CreateProcessW(
            None, line, None, None, False, flags, variables, str(folder), byref(startup), byref(new)
        ):
            raise ctypes.WinError(ctypes.get_last_error())
        self.handle, self.pid, self.returncode = new.process, new.pid, None

    def poll(self):
        if WaitForSingleObject(self.handle, 0) == 0:
            self.returncode = GetExitCodeProcess(self.handle)
        return self.returncode

    def kill(self):
        """Kill it and all that it started."""
        with suppress(psutil.Error):
            shell = psutil.Process(self.pid)
            for process in shell, *shell.children(recursive=True):
                with suppress(psutil.Error):
                    process.kill()


class Device:
    def __init__(self, player, arguments, columns, rows):
        (keys, self.keys), (self.output, output) = os.pipe(), os.pipe()
        self.console = wintypes.HANDLE()
        for fd in keys, output:
            os.set_inheritable(fd, True)
        handles = [wintypes.HANDLE(msvcrt.get_osfhandle(fd)) for fd in (keys, output)]
        size = wintypes._COORD(WIDTH, rows)
        assert kernel32.CreatePseudoConsole(size, *handles, 0, byref(self.console)) == 0
        for fd in keys, output:
            os.close(fd)
        self.place = player.folder, {"COLUMNS": columns, "LINES": rows} | player.env
        command = [*player.command, *split(arguments)]
        self.process = PythonOnConsole(self.console, SHELL, command, *self.place)

    def close(self):
        self.process.kill()
        os.close(self.output)
        os.close(self.keys)
        kernel32.ClosePseudoConsole(self.console)

    def read(self):
        """Return the bytes that the console has reported since the last call."""
        data = b""
        with suppress(OSError):  # the console has closed
            while waiting := PeekNamedPipe(msvcrt.get_osfhandle(self.output))[0]:
                data += os.read(self.output, waiting)
        return data

    def decode(self, data):
        """Return the text, with spaces where the console moved the cursor over blank cells."""
        text = data.decode(errors="replace")
        return re.sub(r"\x1b\[(\d+)C", lambda move: " " * int(move[1]), text)

    def type(self, keys):
        if keys == "\x03":  # Wine's pseudo-console would close on this character
            self._run(PRESS_CTRL_C)
        else:
            os.write(self.keys, keys.replace("\n", "\r").encode())

    @property
    def is_as_found(self):
        """Whether the console echoes and edits lines, as a shell's next command expects."""
        mode = self._run(EXIT_WITH_THE_MODE)
        return bool(mode & ENABLE_LINE_INPUT and mode & ENABLE_ECHO_INPUT)

    def _run(self, code):
        """Run some code on this console, and return its exit status."""
        python = PythonOnConsole(self.console, code, [], *self.place)
        until(lambda: python.poll() is not None)
        return python.returncode
