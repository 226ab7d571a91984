"""Mode Maze.

Technique: dynamic programming, breadth-first search, bitmask.

A region's type follows from the erosion levels to its left and above it, so we fill in the cave row
by row. Part 1 adds up the types. Part 2 wants the quickest way to the target, where a step takes
one minute, changing tools takes seven, and each type of region forbids one of the three tools.

The plain method is Dijkstra's algorithm over a position and a tool. We get the same times by
advancing a clock. For each tool, the regions that can be reached by now are the bits of one
integer. A minute spreads them by a step in each direction, adds the regions that any tool had
reached seven minutes ago, and drops those in which the tool is forbidden.

The cave has no end, and the best way can go beyond the target. A first search, with a small margin,
gives a time that is possible. A way that goes m regions beyond the target needs 2 * m more steps
than a straight one, so that time tells us what margin is certainly enough for a second search.
"""

from collections import deque

from aoc import InputError, hookimpl
from aoc.common import ints, lines

Scan = tuple[int, int, int]  # the depth, and the target's x and y

MODULUS = 20183
SWITCH = 7
MAX_DISTANCE = 2000
NEITHER, TORCH, GEAR = TOOLS = range(3)  # Each has the number of the type that forbids it.
# For each tool, a table that turns a region's type into "1" if the tool can be used there.
USABLE = [bytes.maketrans(bytes([0, 1, 2]), digits) for digits in (b"011", b"101", b"110")]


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
    """Return the rows of the cave, as far as this margin beyond the target."""
    depth, target_x, target_y = scan
    levels = [0] * (target_x + margin + 1)  # Each row's erosion levels overwrite those above.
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


def usable_regions(rows: list[bytes], tool: int) -> int:
    """Return the regions that allow a tool, as bits. A 0 between rows keeps steps from wrapping."""
    digits = b"0".join(row.translate(USABLE[tool]) for row in rows)
    return int(digits[::-1], 2)  # reversed, so that the mouth is the lowest bit


def fewest_minutes(scan: Scan, margin: int) -> int:
    """Return the time of the quickest way that goes at most this margin beyond the target."""
    _, x, y = scan
    rows = region_types(scan, margin)
    stride = len(rows[0]) + 1
    mouth, target = 1, 1 << (y * stride + x)
    usable = [usable_regions(rows, tool) for tool in TOOLS]
    reached = [mouth if tool == TORCH else 0 for tool in TOOLS]
    switching = deque([0] * (SWITCH - 1))  # where a change of tools began in each recent minute
    minutes = 0
    while not reached[TORCH] & target:
        switching.append(reached[NEITHER] | reached[TORCH] | reached[GEAR])
        switched = switching.popleft()
        for tool, here in enumerate(reached):
            stepped = here << 1 | here >> 1 | here << stride | here >> stride
            reached[tool] = (here | stepped | switched) & usable[tool]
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
