"""Amphipod.

Technique: Dijkstra's algorithm, greedy algorithm.

Amphipods of four kinds must be sorted into their rooms for the least energy. Each may stop once in
the hallway on its way. The plain solution is Dijkstra's algorithm over all arrangements of the
burrow. We do the same, but make the search much smaller in three ways.

First, most of the energy is spent whatever the order. Every amphipod that is not already settled
must climb out, walk to its own door and climb in. We add that up beforehand, and the search pays
only for detours, which are stops that do not lie between the two doors.

Second, going into its own room never gets in anyone's way, so an amphipod does that as soon as it
can. The only choices left are who leaves a room next and where it stops. A state is the hallway,
together with those in each room who still have to leave it.

Third, we skip a stop that causes a deadlock, such as two amphipods in the hallway that each need to
pass the other.
"""

from collections.abc import Iterator
from functools import cache

from aoc import InputError, hookimpl
from aoc.common import cheapest_path, lines, records

Rooms = tuple[str, ...]  # the amphipods in each room, from top to bottom
Burrow = tuple[str, Rooms]  # the hallway, and those in each room who still have to leave it

KINDS = "ABCD"
ENERGY = dict(zip(KINDS, (1, 10, 100, 1000)))
DOORS = dict(zip(KINDS, (2, 4, 6, 8)))
HALLWAY = "." * 11
STOPS = (0, 1, 3, 5, 7, 9, 10)  # the hallway spots that are not in front of a door
HIDDEN_ROWS = ("DD", "CB", "BA", "AC")  # what part 2 adds to the middle of each room
MAX_DEPTH = 4


@hookimpl
def parse(text: str) -> Rooms:
    rows = lines("[#.A-D]+", text)
    if rows[:2] != ["#" * 13, f"#{HALLWAY}#"] or rows[-1] != "#" * 9 or len(rows) < 4:
        raise InputError("a burrow is a wall, an empty hallway, rows of four rooms, and a wall")
    levels = records("#+([A-D])#([A-D])#([A-D])#([A-D])#+", "\n".join(rows[2:-1]), 3)
    if any(text.count(kind) != len(levels) for kind in KINDS):
        raise InputError("there are not as many amphipods of each kind as their room has places")
    if len(levels) > MAX_DEPTH:
        raise InputError(f"the rooms are {len(levels)} deep; the limit is {MAX_DEPTH}")
    return tuple(map("".join, zip(*levels)))


@cache
def free_stretch(hallway: str, door: int) -> range:
    """Return the empty spots on both sides of a door, up to the nearest amphipods."""
    start = len(hallway[:door].rstrip("."))
    stop = len(hallway) - len(hallway[door:].lstrip("."))
    return range(start, stop)


def put(hallway: str, spot: int, tile: str) -> str:
    """Return the hallway with one spot replaced."""
    return hallway[:spot] + tile + hallway[spot + 1 :]


def send_home(hallway: str, rooms: Rooms) -> str:
    """Return the hallway without all the amphipods that can now walk into their own rooms."""
    for kind, room in zip(KINDS, rooms):
        if not room and kind in hallway:
            empty = free_stretch(hallway, DOORS[kind])
            for spot in empty.start - 1, empty.stop:
                if spot in STOPS and hallway[spot] == kind:
                    return send_home(put(hallway, spot, "."), rooms)
    return hallway


def is_deadlock(hallway: str, spot: int, home: int, room: str) -> bool:
    """Return whether an amphipod that stops at `spot` can never get to its door at `home`.

    Nobody can pass it until it has gone home. So it is stuck if someone who needs to pass stands
    in its way. It is also stuck if those who need to pass, including those who must first leave
    its `room`, do not all fit on the far side of its door.
    """
    if spot < home:
        way, far_side = hallway[spot:home], hallway[home:]
    else:
        way, far_side = hallway[home:spot], hallway[:home]
    waiting = 0
    for kind, door in DOORS.items():
        needs_to_pass = (door < spot) != (home < spot)
        if needs_to_pass:
            if kind in way:
                return True
            waiting += (room + far_side).count(kind)
    stops_on_far_side = len(far_side) // 2 + 1
    return waiting > stops_on_far_side


def moves(burrow: Burrow) -> Iterator[tuple[Burrow, int]]:
    """Yield each burrow that follows when one amphipod leaves a room, and its detour's energy."""
    hallway, rooms = burrow
    for i, (room, door) in enumerate(zip(rooms, DOORS.values())):
        if not room:
            continue
        kind = room[0]
        home = DOORS[kind]
        new_rooms = (*rooms[:i], room[1:], *rooms[i + 1 :])
        home_room = new_rooms[KINDS.index(kind)]
        for spot in free_stretch(hallway, door):
            if spot in STOPS and not is_deadlock(hallway, spot, home, home_room):
                new_hallway = send_home(put(hallway, spot, kind), new_rooms)
                detour = abs(door - spot) + abs(spot - home) - abs(door - home)
                yield (new_hallway, new_rooms), detour * ENERGY[kind]


def least_energy(rooms: Rooms) -> int:
    """Return the least energy with which every amphipod gets to its own room."""
    unsettled = tuple(room.rstrip(kind) for kind, room in zip(KINDS, rooms))
    unavoidable = 0
    for owner, room in zip(KINDS, unsettled):
        for depth, kind in enumerate(room, 1):
            unavoidable += (depth + abs(DOORS[owner] - DOORS[kind])) * ENERGY[kind]
            unavoidable += depth * ENERGY[owner]  # for the one who takes its place
    done = HALLWAY, ("", "", "", "")
    route = cheapest_path([(HALLWAY, unsettled)], moves, lambda burrow: burrow == done)
    if route is None:
        raise InputError("no order of moves brings every amphipod home")
    return unavoidable + route.cost


@hookimpl
def part1(data: Rooms) -> int:
    return least_energy(data)


@hookimpl
def part2(data: Rooms) -> int:
    if len(data[0]) != 2:
        raise InputError("only a diagram with two rows of rooms can be unfolded")
    rooms = (room[0] + hidden + room[1] for room, hidden in zip(data, HIDDEN_ROWS))
    return least_energy(tuple(rooms))
