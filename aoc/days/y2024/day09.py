"""Disk Fragmenter.

Technique: two pointers, greedy algorithm.

Files move from the right of a disk into free space on the left, block by block in part 1 and whole
in part 2. We keep files and spaces as ranges, and add to the checksum as soon as we know where
something ends up, so the disk is never built.

In part 1 the last used block goes to the first free one, the second last to the second, and so on
until the two meet.

In part 2 each file takes the leftmost space that fits. Searching from the left each time is slow.
But spaces only shrink, so the first that fits a given size never moves left, and the search for
each of the nine sizes can go on from where it last stopped. The space that a file leaves behind is
of no use, since all the files still to move lie to its left.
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
            # Once the next free block lies to the right, this one and all the rest stay put.
            checksum += file_id * min(block, next(free, block))
    return checksum


@hookimpl
def part2(data: Disk) -> int:
    files, spaces = data
    first_fit = [0] * 10  # for each size of file, the first space that may still fit it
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
