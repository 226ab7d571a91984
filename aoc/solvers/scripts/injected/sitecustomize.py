"""Python imports this before a script, which runs where it lies.

A file that the script opens as its input is ours. What it writes to the workspace goes to the
scratch folder, and it has no network. This guards against habits, not against malice.
"""

import builtins
import io
import os
import sys
from _frozen_importlib_external import PathFinder  # importlib.machinery's, and already loaded

import _aoc_names as names  # type: ignore[import-not-found]

TYPE_CHECKING = False  # importing typing would double a script's start
if TYPE_CHECKING:
    from typing import Any

ROOT, SCRATCH = os.environ["AOC_SCRIPT_ROOT"], os.environ["AOC_SCRIPT_SCRATCH"]
DAY, DECLARED = int(os.environ["AOC_DAY"]), os.environ["AOC_SCRIPT_INPUT"]
FOLDERS = os.environ["AOC_SCRIPT_FOLDERS"].split("\n")  # the script's, and those above it
LIBRARIES = tuple({sys.prefix + "/lib", sys.base_prefix + "/lib", "/proc/", "/sys/", "/dev/"})
OPTIONAL = {"usercustomize", "org", *getattr(sys, "stdlib_module_names", ())}  # Python tries these
STARTS = {"os.system", "subprocess.Popen"}
CHANGES = {"os.remove", "os.rename", "os.rmdir", "os.mkdir", "os.truncate", "shutil.rmtree"}

real_open, real_os_open = io.open, os.open
real_stat, real_mkdir, real_chdir = os.stat, os.mkdir, os.chdir


def absolute(file: "Any") -> str:
    """Empty for what is not the script's to choose: a descriptor, or a library's own file."""
    path = os.path.abspath(os.fsdecode(file)) if isinstance(file, (str, bytes, os.PathLike)) else ""
    is_library = path.startswith(LIBRARIES) or "site-packages" in path
    return "" if is_library or os.path.dirname(path) == SCRATCH else path


def is_players(path: str) -> bool:
    return path.startswith(ROOT + os.sep)


def exists(path: str) -> bool:
    return os.access(path, os.F_OK)


def draft(path: str) -> str:
    """Where a file of the workspace is written."""
    return os.path.join(SCRATCH, "wrote" + path[len(ROOT) :].replace(os.sep, "%"))


def is_input(path: str, is_opened: bool) -> bool:
    if DECLARED and path.endswith(os.sep + DECLARED):
        return True
    name = (path[len(ROOT) :] if is_players(path) else path).replace("\\", "/")
    if names.is_named_as_input(name, DAY):
        return not exists(path + "/.")  # a folder
    is_missing = is_opened and not any(map(exists, places(path)))
    return is_missing and names.may_be_input(name) and "." in os.path.basename(name)


def places(path: str) -> list[str]:
    """The script may be used to running in any of the folders above it."""
    tail = os.path.relpath(path, FOLDERS[0])
    return [path, *(os.path.join(folder, tail) for folder in FOLDERS[1:])]


def to_read(file: "Any", is_opened: bool) -> "Any":
    if not (path := absolute(file)):
        return file
    if is_players(path) and exists(draft(path)):
        return draft(path)
    if names.is_secret(path):
        with real_open(stand_in := os.path.join(SCRATCH, "secret"), "w") as secret:
            secret.write(names.NO_TOKEN)
        return stand_in
    own = next(filter(exists, places(path)), path)
    if not is_input(path, is_opened):
        return file if own == path else own
    if not is_opened:
        return os.path.join(SCRATCH, "input.txt")
    ours = os.path.join(SCRATCH, "bare.txt" if names.lacks_final_newline(own) else "input.txt")
    os.utime(ours)  # tells that it was read, on any file system
    return ours


def to_write(file: "Any") -> "Any":
    """A link in a copy of the workspace may lead to the real one."""
    path = absolute(file) and os.path.realpath(absolute(file))
    return draft(path) if is_players(path) else file


class Open:
    """An object, as a function would become a method of a class that keeps `open`."""

    def __call__(self, file: "Any", mode: str = "r", *args: "Any", **options: "Any") -> "Any":
        is_new = "r" not in mode
        target = to_write(file) if is_new else to_read(file, True)
        if "+" in mode and not is_new and (copy := to_write(target)) != target:
            with real_open(target, "rb") as old, real_open(copy, "wb") as new:
                new.write(old.read())
            target = copy
        return real_open(target, mode, *args, **options)


def os_open(path: "Any", flags: int, *args: "Any", **options: "Any") -> int:
    if flags & (os.O_WRONLY | os.O_RDWR) and options.get("dir_fd") is None:
        path = to_write(path)
    return real_os_open(path, flags, *args, **options)


def stat(path: "Any", **options: "Any") -> os.stat_result:
    """A helper that looks for the input finds it, and so downloads nothing."""
    if options.get("dir_fd") is None:
        try:
            found = real_stat(path, **options)
            if found.st_size:
                return found
        except FileNotFoundError:
            pass
        path = to_read(path, False)
    return real_stat(path, **options)


def mkdir(path: "Any", *args: "Any", **options: "Any") -> None:
    """`stat` may have said that its parent is there, taking that for the input."""
    parent = os.path.dirname(absolute(path))
    if to_write(path) is path and (exists(parent) or not os.path.exists(parent)):
        real_mkdir(path, *args, **options)


def chdir(path: "Any") -> None:
    """The folder may be one on its author's machine."""
    if isinstance(path, int) or exists(path):
        real_chdir(path)


def guard(event: str, arguments: "tuple[Any, ...]") -> None:
    """It also keeps `__pycache__` out of the workspace."""
    if (
        event in ("socket.getaddrinfo", "socket.gethostbyname")
        or (event == "socket.connect" and isinstance(arguments[1], tuple))
        or (event in STARTS and any(tool in str(arguments[:2]) for tool in ("curl", "wget")))
    ):
        raise PermissionError("a script has no network under aoc, which gives it the input")
    if event == "open":
        changed = arguments[:1] if arguments[2] & (os.O_WRONLY | os.O_RDWR) else ()
    elif event in CHANGES:
        is_elsewhere = arguments[-1] not in (-1, None) and event != "os.truncate"  # by a dir_fd
        changed = () if is_elsewhere else arguments[: 2 if event == "os.rename" else 1]
    else:
        return
    for file in changed:
        if to_write(file) is not file:
            raise PermissionError(f"a script may not change {file} under aoc")


class Helpers:
    """Finds a module that the script is used to having on its path, in a folder nearby."""

    @staticmethod
    def find_spec(name: str, path: "Any" = None, target: "Any" = None) -> "Any":
        if path or name in OPTIONAL:
            return None
        from glob import escape, glob

        patterns = (escape(folder) + below for below in ("/*/", "/*/*/") for folder in FOLDERS)
        nearby = [folder for pattern in patterns for folder in sorted(glob(pattern))]
        spec = PathFinder.find_spec(name, [f for f in nearby if "node_modules" not in f])
        return spec if spec and spec.loader else None  # not any folder of that name


class OwnAoc:
    """The player's own `aoc` wins over the framework, even as a folder with no `__init__.py`."""

    @staticmethod
    def find_spec(name: str, path: "Any" = None, target: "Any" = None) -> "Any":
        if name != "aoc":
            return None
        return PathFinder.find_spec(name, [*sys.path[:1], *FOLDERS]) or Helpers.find_spec(name)


vars(builtins)["open"] = vars(io)["open"] = Open()
vars(os).update(stat=stat, mkdir=mkdir, chdir=chdir, open=os_open)
sys.addaudithook(guard)
sys.meta_path = [OwnAoc, *sys.meta_path, Helpers]
sys.path += FOLDERS
if isinstance(sys.stdout, io.TextIOWrapper):
    sys.stdout.reconfigure(line_buffering=True)
