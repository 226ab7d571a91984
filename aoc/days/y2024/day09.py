"""Disk Fragmenter: files and free spaces are ranges of blocks.

Free spaces only shrink, so the first that fits a file of some size never moves to the left, and
the search for each size goes on from where it last stopped.
"""

from itertools import accumulate, pairwise

from aoc import hookimpl
from aoc.common import gaps, line

Disk = tuple[list[range], list[range]]  # the files by their IDs, and the free spaces


@hookimpl
def parse(text: str) -> Disk:
    edges = list(accumulate(map(int, line(r"\d+", text)), initial=0))
    files = [range(start, stop) for start, stop in pairwise(edges)][::2]
    return files, gaps(range(edges[-1]), files)


@hookimpl
def part1(data: Disk) -> int:
    files, spaces = data
    free = (block for space in spaces for block in space)
    checksum = 0
    for file_id, file in reversed(list(enumerate(files))):
        for block in reversed(file):
            checksum += file_id * min(block, next(free, block))
    return checksum


@hookimpl
def part2(data: Disk) -> int:
    files, spaces = data
    first_fit = [0] * 10  # for each size of file, an index into the spaces
    checksum = 0
    for file_id, file in reversed(list(enumerate(files))):
        size = len(file)
        i = first_fit[size]
        while i < len(spaces) and len(spaces[i]) < size:
            i += 1
        first_fit[size] = i
        if i < len(spaces) and spaces[i].start < file.start:
            file, spaces[i] = spaces[i][:size], spaces[i][size:]
        checksum += file_id * sum(file)
    return checksum
