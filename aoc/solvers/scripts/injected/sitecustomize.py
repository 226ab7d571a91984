"""Python imports this module before a script, which runs in a copy of the workspace.

This module logs the files that the script opens or fails to find, lets the script import the
player's modules, and blocks the network. It must load quickly, also in old Pythons and in PyPy.
"""

import builtins
import io
import os
import sys
from importlib.machinery import PathFinder

TYPE_CHECKING = False  # importing typing would double the time that a script takes to start
if TYPE_CHECKING:
    from typing import Any

INJECTED = os.path.dirname(__file__)
SCRATCH = os.environ["AOC_SCRIPT_SCRATCH"]
WORKSPACE, COPY = os.environ["AOC_SCRIPT_WORKSPACE"], os.environ["AOC_SCRIPT_COPY"]
FOLDERS = os.environ["AOC_SCRIPT_FOLDERS"].split("\n")  # the script's folder and its parents
OUTSIDE_INPUTS = os.environ["AOC_SCRIPT_OUTSIDE_INPUTS"].split("\n")
LIBRARIES = tuple(os.path.join(prefix, "lib") for prefix in (sys.prefix, sys.base_prefix))
OPTIONAL_MODULES = {"usercustomize", "org", *getattr(sys, "stdlib_module_names", ())}
NO_NETWORK = "a script has no network under aoc, which gives it the input"

real_open, real_chdir = io.open, os.chdir
logged: "set[tuple[str, str]]" = set()


def absolute(file: "Any") -> str:
    """Return a file's path, or "" for a descriptor or for a file that belongs to a library."""
    if not isinstance(file, (str, bytes, os.PathLike)):
        return ""
    path = os.path.abspath(os.fsdecode(file))
    return "" if path.startswith(LIBRARIES) or "site-packages" in path else path


def log(event: str, path: str) -> None:
    if path and (event, path) not in logged:
        logged.add((event, path))
        with real_open(os.path.join(SCRATCH, "files.log"), "ab") as file:
            file.write(f"{event} {path}\n".encode("utf-8", "replace"))


class Logged:
    """Wrap a function that takes a path, and log whether the file was found.

    This is a class because a function would become a method of any class that stores it.
    """

    def __init__(self, function: "Any", event: str) -> None:
        self.function, self.event = function, event

    def __call__(self, *args: "Any", **options: "Any") -> "Any":
        if "file" in options:
            args = (options.pop("file"), *args)
        path = absolute(args[0]) if args and options.get("dir_fd") is None else ""
        if path and path in OUTSIDE_INPUTS:  # we never write outside the scratch folder
            path = os.path.join(SCRATCH, "input.txt")
            args = (path, *args[1:])
        mode = args[1] if len(args) > 1 else options.get("mode", "r")
        if "r" not in mode:
            return self.function(*args, **options)
        try:
            result = self.function(*args, **options)
        except OSError:
            log("missed", path)
            raise
        log("missed" if result is False else self.event, path)
        return result


def chdir(path: "Any") -> None:
    """Change the working folder, but ignore a missing one, such as a path from an old machine."""
    if isinstance(path, int) or os.access(path, os.F_OK):
        real_chdir(path)


def refuse_network(event: str, arguments: "tuple[Any, ...]") -> None:
    if event in ("socket.getaddrinfo", "socket.gethostbyname"):
        raise PermissionError(NO_NETWORK)
    if event == "socket.connect" and isinstance(arguments[1], tuple):
        raise PermissionError(NO_NETWORK)
    is_command = event in ("os.system", "subprocess.Popen")
    if is_command and any(tool in str(arguments[:2]) for tool in ("curl", "wget")):
        raise PermissionError(NO_NETWORK)


def subfolders(folders: "list[str]") -> "list[str]":
    entries = (entry for folder in folders for entry in sorted(os.scandir(folder), key=str))
    return [entry.path for entry in entries if entry.is_dir()]


class NearbyModules:
    """Find a missing module in a nearby folder, which the player's editor may have on the path."""

    @staticmethod
    def find_spec(name: str, path: "Any" = None, target: "Any" = None) -> "Any":
        if path or name in OPTIONAL_MODULES:
            return None
        nearby = subfolders(FOLDERS)
        spec = PathFinder.find_spec(name, nearby + subfolders(nearby))
        return spec if spec and spec.loader else None  # a mere folder of that name has no loader


class OwnAocModule:
    """Make `import aoc` find the player's module of that name, if any, and not the framework."""

    @staticmethod
    def find_spec(name: str, path: "Any" = None, target: "Any" = None) -> "Any":
        if name != "aoc":
            return None
        return PathFinder.find_spec(name, [*sys.path[:1], *FOLDERS]) or NearbyModules.find_spec(
            name
        )


def in_copy(folder: str) -> str:
    """Return the copy of a folder if it is in the workspace, or else the folder itself.

    An editable install of the player's package puts folders of the workspace on `sys.path`.
    """
    copy = COPY + folder[len(WORKSPACE) :]
    is_players = (folder + os.sep).startswith(WORKSPACE + os.sep)
    is_ours = folder == INJECTED
    return copy if is_players and not is_ours and os.path.isdir(copy) else folder


sys.path[:] = [*map(in_copy, sys.path), *FOLDERS, os.path.join(INJECTED, "if_missing")]
sys.meta_path[:] = [OwnAocModule, *sys.meta_path, NearbyModules]
vars(builtins)["open"] = vars(io)["open"] = Logged(real_open, "opened")
vars(os).update(stat=Logged(os.stat, "found"), chdir=chdir)
if os.name == "nt":  # on Windows, these two functions do not call os.stat
    for name in "exists", "isfile":
        setattr(os.path, name, Logged(getattr(os.path, name), "found"))
sys.addaudithook(refuse_network)
if isinstance(sys.stdout, io.TextIOWrapper):
    sys.stdout.reconfigure(line_buffering=True)
if os.environ.get("AOC_SCRIPT_PROBE"):  # popped, so that subprocesses do not start the probe
    __import__("_aoc_probe").start(os.environ.pop("AOC_SCRIPT_PROBE"))
