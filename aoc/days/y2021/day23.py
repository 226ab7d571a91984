"""Amphipod: most of the energy is spent whatever the order, so search only for the least detour.

Each amphipod that is not settled must climb out, walk to its own door and climb in. The only
choices are who leaves next and where they stop, and a stop that is not on the way costs extra.
Going home harms nobody, so it is done as soon as it can be, and is no move of the search.
"""

from collections.abc import Iterator
from functools import cache

from aoc import InputError, hookimpl
from aoc.common import cheapest_path, lines, records

Rooms = tuple[str, ...]  # each from its door down
Burrow = tuple[str, Rooms]  # the hallway, and those in each room who have yet to leave it

KINDS = "ABCD"
ENERGY = dict(zip(KINDS, (1, 10, 100, 1000)))
DOORS = dict(zip(KINDS, (2, 4, 6, 8)))
HALLWAY = "." * 11
STOPS = (0, 1, 3, 5, 7, 9, 10)
FOLDED = ("DD", "CB", "BA", "AC")
DEEPEST = 4


@hookimpl
def parse(text: str) -> Rooms:
    rows = lines("[#.A-D]+", text)
    if rows[:2] != ["#" * 13, f"#{HALLWAY}#"] or rows[-1] != "#" * 9 or len(rows) < 4:
        raise InputError("a burrow is a wall, an empty hallway, rows of four rooms, and a wall")
    levels = records("#+([A-D])#([A-D])#([A-D])#([A-D])#+", "\n".join(rows[2:-1]), 3)
    if any(text.count(kind) != len(levels) for kind in KINDS):
        raise InputError("there are not as many amphipods of each kind as their room has places")
    if len(levels) > DEEPEST:
        raise InputError(f"the rooms are {len(levels)} deep; the limit is {DEEPEST}")
    return tuple(map("".join, zip(*levels)))


@cache
def stretch(hallway: str, door: int) -> range:
    """The empty spots on both sides of a door, up to the nearest amphipods."""
    return range(len(hallway[:door].rstrip(".")), len(hallway) - len(hallway[door:].lstrip(".")))


def put(hallway: str, spot: int, tile: str) -> str:
    return hallway[:spot] + tile + hallway[spot + 1 :]


def send_home(hallway: str, rooms: Rooms) -> str:
    for kind, room in zip(KINDS, rooms):
        if not room and kind in hallway:
            empty = stretch(hallway, DOORS[kind])
            for spot in empty.start - 1, empty.stop:
                if spot in STOPS and hallway[spot] == kind:
                    return send_home(put(hallway, spot, "."), rooms)
    return hallway


def is_deadlock(hallway: str, spot: int, home: int, room: str) -> bool:
    """Whether one who stops here can never get home, given who has yet to leave its room.

    Nobody gets past it until then. So those who need to must all wait beyond its door.
    """
    if spot < home:
        way, beyond = hallway[spot:home], hallway[home:]
    else:
        way, beyond = hallway[home:spot], hallway[:home]
    waiting = 0
    for kind, door in DOORS.items():
        if (door < spot) != (home < spot):
            if kind in way:
                return True
            waiting += (room + beyond).count(kind)
    return waiting > len(beyond) // 2 + 1  # the stops beyond the door


def moves(burrow: Burrow) -> Iterator[tuple[Burrow, int]]:
    hallway, rooms = burrow
    for i, (room, door) in enumerate(zip(rooms, DOORS.values())):
        if not room:
            continue
        kind, home = room[0], DOORS[room[0]]
        left = (*rooms[:i], room[1:], *rooms[i + 1 :])
        for spot in stretch(hallway, door):
            if spot in STOPS and not is_deadlock(hallway, spot, home, left[KINDS.index(kind)]):
                detour = abs(door - spot) + abs(spot - home) - abs(door - home)
                yield (send_home(put(hallway, spot, kind), left), left), detour * ENERGY[kind]


def least_energy(rooms: Rooms) -> int:
    unsettled = tuple(room.rstrip(kind) for kind, room in zip(KINDS, rooms))
    certain = 0
    for owner, room in zip(KINDS, unsettled):
        for depth, kind in enumerate(room, 1):
            certain += (depth + abs(DOORS[owner] - DOORS[kind])) * ENERGY[kind]
            certain += depth * ENERGY[owner]  # for the one who takes its place
    done = HALLWAY, ("", "", "", "")
    route = cheapest_path([(HALLWAY, unsettled)], moves, lambda burrow: burrow == done)
    if route is None:
        raise InputError("no order of moves brings every amphipod home")
    return certain + route.cost


@hookimpl
def part1(data: Rooms) -> int:
    return least_energy(data)


@hookimpl
def part2(data: Rooms) -> int:
    if len(data[0]) != 2:
        raise InputError("only a diagram with two rows of rooms can be unfolded")
    return least_energy(tuple(room[0] + folded + room[1] for room, folded in zip(data, FOLDED)))
