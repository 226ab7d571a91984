"""No Space Left On Device.

Technique: parsing, stack, hash table.

The input is a terminal session that explores a disk, and we need the total size of every directory.
There is no need to build a tree. We follow the cd commands to know the current path, and record
each file under its whole path, because the same name can occur in many directories. A file's size
then counts toward every directory whose path is a prefix of its own.
"""

from collections import Counter
from itertools import pairwise

from aoc import InputError, hookimpl
from aoc.common import lines

Path = tuple[str, ...]
Disk = dict[Path, int | None]  # a file's size, or None for a directory

SMALL, CAPACITY, UPDATE = 100_000, 70_000_000, 30_000_000


@hookimpl
def parse(text: str) -> Disk:
    session = lines(r"\$ ls|(?:\$ cd|dir|\d+) \S+", text)
    check_order(session)
    disk: Disk = {(): None}
    here: Path = ()
    listed: Counter[Path] = Counter()  # how often each directory has been listed
    for number, line in enumerate(session, 1):
        match line.split():
            case ["$", "cd", "/"]:
                here = ()
            case ["$", "cd", ".."] if here:
                here = here[:-1]
            case ["$", "cd", name]:
                here = (*here, name)
                if here not in disk or disk[here] is not None:
                    raise InputError(f"line {number}: no directory {name} was listed here")
            case ["$", "ls"]:
                listed[here] += 1
            case [kind, name]:
                path = (*here, name)
                size = None if kind == "dir" else int(kind)
                contradicts = disk[path] != size if path in disk else listed[here] > 1
                if contradicts:
                    raise InputError(f"line {number}: {name} was listed differently before")
                disk[path] = size
    return disk


def check_order(session: list[str]) -> None:
    """Raise InputError unless the session starts at the root, and only ls prints anything."""
    if session[0] != "$ cd /":
        raise InputError("line 1: the session must start with `$ cd /`")
    for number, (previous, line) in enumerate(pairwise(session), 2):
        if previous.startswith("$ cd") and not line.startswith("$"):
            raise InputError(f"line {number}: a listing must follow `$ ls`")


def directory_sizes(disk: Disk) -> dict[Path, int]:
    """Return the size of each directory, including everything below it."""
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
