"""Mode Maze: for each tool, the regions that are reached by each minute are the bits of one int.

A minute spreads them by a step, and adds those that any tool had reached seven minutes before. The
cave is endless, so it is cut off a little beyond the target. The time that this gives shows how far
out a quicker way could go, and a second search covers that.
"""

from collections import deque

from aoc import InputError, hookimpl
from aoc.common import ints, lines

Scan = tuple[int, int, int]  # the depth, and the target's x and y

MODULUS = 20183
SWITCH = 7
MAX_DISTANCE = 2000
TORCH = 1  # a tool has the number of the type in which it cannot be used
USABLE = [bytes.maketrans(b"\0\1\2", bits) for bits in (b"011", b"101", b"110")]


@hookimpl
def parse(text: str) -> Scan:
    rows = lines(r"depth: \d+|target: \d+,\d+", text)
    if [row.split(":")[0] for row in rows] != ["depth", "target"]:
        raise InputError("this day needs a line with the depth, then one with the target")
    depth, x, y = ints(text)
    if x + y > MAX_DISTANCE:
        raise InputError(f"line 2: the target is more than {MAX_DISTANCE} regions away")
    return depth, x, y


def region_types(scan: Scan, margin: int) -> list[bytes]:
    """The rows of the cave, as far as this margin beyond the target."""
    depth, target_x, target_y = scan
    levels = [0] * (target_x + margin + 1)
    rows = []
    for y in range(target_y + margin + 1):
        for x, above in enumerate(levels):
            if x == target_x and y == target_y:
                index = 0
            elif x == 0 or y == 0:
                index = x * 16807 + y * 48271
            else:
                index = levels[x - 1] * above
            levels[x] = (index + depth) % MODULUS
        rows.append(bytes([level % 3 for level in levels]))
    return rows


def fewest_minutes(scan: Scan, margin: int) -> int:
    _, x, y = scan
    rows = region_types(scan, margin)
    stride = len(rows[0]) + 1
    usable = [int(b"0".join(row.translate(bits) for row in rows)[::-1], 2) for bits in USABLE]
    reached = [int(tool == TORCH) for tool in range(3)]
    earlier, target, minutes = deque([0] * (SWITCH - 1)), 1 << y * stride + x, 0
    while not reached[TORCH] & target:
        earlier.append(reached[0] | reached[1] | reached[2])
        switched = earlier.popleft()
        reached = [
            (here | here << 1 | here >> 1 | here << stride | here >> stride | switched) & allowed
            for here, allowed in zip(reached, usable)
        ]
        minutes += 1
    return minutes


@hookimpl
def part1(data: Scan) -> int:
    return sum(map(sum, region_types(data, margin=0)))


@hookimpl
def part2(data: Scan) -> int:
    depth, x, y = data
    if depth % MODULUS % 3:
        raise InputError(f"line 1: at depth {depth} the target is not rocky, as it must be")
    spare = fewest_minutes(data, margin=20) - x - y
    return fewest_minutes(data, margin=spare // 2)
