"""No Space Left On Device: know everything by its whole path, and add a file to each prefix.

Names repeat in different directories, and a file that is listed twice is still one file.
"""

from aoc import InputError, hookimpl
from aoc.common import lines

Path = tuple[str, ...]
Disk = dict[Path, int | None]  # a file's size, or None for a directory

SMALL, CAPACITY, UPDATE = 100_000, 70_000_000, 30_000_000


@hookimpl
def parse(text: str) -> Disk:
    session = lines(r"\$ ls|(?:\$ cd|dir|\d+) \S+", text)
    disk: Disk = {(): None}
    here: Path = ()
    listed: set[Path] = set()
    listing = again = False
    if session[0] != "$ cd /":
        raise InputError("line 1: the session must start with `$ cd /`")
    for number, output in enumerate(session, 1):
        match output.split():
            case ["$", "cd", "/"]:
                here = ()
            case ["$", "cd", ".."] if here:
                here = here[:-1]
            case ["$", "cd", name]:
                here = (*here, name)
                if disk.get(here, 0) is not None:
                    raise InputError(f"line {number}: no directory {name} was listed here")
            case ["$", "ls"]:
                again = here in listed
                listed.add(here)
            case [kind, name]:
                size = None if kind == "dir" else int(kind)
                if not listing:
                    raise InputError(f"line {number}: a listing must follow `$ ls`")
                path = (*here, name)
                if (again and path not in disk) or disk.setdefault(path, size) != size:
                    raise InputError(f"line {number}: {name} was listed differently before")
        if output.startswith("$"):
            listing = output == "$ ls"
    return disk


def directory_sizes(disk: Disk) -> dict[Path, int]:
    totals = {path: 0 for path, size in disk.items() if size is None}
    for path, size in disk.items():
        if size:
            for depth in range(len(path)):
                totals[path[:depth]] += size
    return totals


@hookimpl
def part1(data: Disk) -> int:
    return sum(size for size in directory_sizes(data).values() if size <= SMALL)


@hookimpl
def part2(data: Disk) -> int:
    sizes = directory_sizes(data)
    free = CAPACITY - sizes[()]
    if free < 0:
        raise InputError(f"the files take {sizes[()]}, more than the disk's {CAPACITY}")
    if free >= UPDATE:
        raise InputError("the update already fits, so no directory needs deleting")
    return min(size for size in sizes.values() if free + size >= UPDATE)
