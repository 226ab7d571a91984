"""Beverage Bandits.

Technique: simulation, breadth-first search, bitmask.

Elves and goblins take turns to walk towards each other and fight. The work is in following the
rules exactly, since every tie is broken by reading order. A unit first chooses where to go: a
breadth-first search from the unit finds the nearest square beside an enemy. Then a second search,
back from that square, finds which of the unit's four steps leads there soonest.

The searches take nearly all the time, so a set of squares is one integer, with a bit for each
position of the grid. Shifting it by 1, or by the length of a row, moves all of its squares a step,
so one layer of a search is four shifts. A single square is an integer with one bit set, and smaller
integers come earlier in reading order.

Part 2 wants the lowest attack power with which no elf dies. More power does not always help, as a
goblin that dies sooner changes where everybody walks. So we try each power in turn, and skip only
those that need as many hits to kill as the one before, since they give the same battle.
"""

from collections.abc import Iterator
from math import ceil

from aoc import InputError, hookimpl
from aoc.common import Frame, Grid

HEALTH, POWER = 200, 3
ENEMY = {"E": "G", "G": "E"}
COLOURS = {"E": "limegreen", "G": "tomato"}


@hookimpl
def parse(text: str) -> Grid:
    grid = Grid.walled(text, ".EG")
    if "E" not in grid or "G" not in grid:
        raise InputError("a battle needs both an elf and a goblin")
    return grid


class Battle:
    """The state of a battle. Every square, and every set of squares, is an integer of bits."""

    def __init__(self, grid: Grid, elf_power: int = POWER) -> None:
        self.stride = grid.stride
        self.power = {"E": elf_power, "G": POWER}
        self.squares = {tile: grid.bits(tile) for tile in ".EG"}
        self.health = {1 << p: HEALTH for p in grid.find_all("EG")}  # by square
        self.full_rounds = 0

    def beside(self, squares: int) -> int:
        """Return all the squares that are one step from any of these."""
        return squares >> self.stride | squares >> 1 | squares << 1 | squares << self.stride

    def nearest(self, start: int, goals: int) -> int:
        """Return the nearest goal, the first in reading order if several tie, or 0 if none."""
        edge, unseen = start, self.squares["."]
        while edge and not edge & goals:
            edge = self.beside(edge) & unseen
            unseen ^= edge
        reached = edge & goals
        return reached & -reached  # This keeps only the lowest bit.

    def move(self, unit: int, side: str) -> int:
        """Take a step towards an enemy if there is a way, and return the unit's square."""
        in_range = self.beside(self.squares[ENEMY[side]])
        if unit & in_range or not (chosen := self.nearest(unit, in_range)):
            return unit
        step = self.nearest(chosen, self.beside(unit))
        self.squares[side] ^= unit | step  # Flip both squares: one is left, and one is entered.
        self.squares["."] ^= unit | step
        self.health[step] = self.health.pop(unit)
        return step

    def attack(self, unit: int, side: str) -> int:
        """Hit the weakest enemy beside the unit. Return its square if it dies, or else 0."""
        enemies = self.beside(unit) & self.squares[ENEMY[side]]
        if not enemies:
            return 0
        in_order = unit >> self.stride, unit >> 1, unit << 1, unit << self.stride
        targets = [square for square in in_order if square & enemies]
        target = min(targets, key=self.health.__getitem__)
        self.health[target] -= self.power[side]
        if self.health[target] > 0:
            return 0
        del self.health[target]
        self.squares[ENEMY[side]] ^= target
        self.squares["."] ^= target
        return target

    def rounds(self) -> Iterator[None]:
        """Fight to the end, and yield after each round."""
        seen = set()
        while True:
            state = self.squares["E"], self.squares["G"], sum(self.health.values())
            if state in seen:
                raise InputError("the battle never ends: the two sides cannot reach each other")
            seen.add(state)
            fallen = 0  # the squares on which a unit has died in this round
            for unit in sorted(self.health):
                if unit & fallen:
                    continue
                side = "E" if unit & self.squares["E"] else "G"
                if not self.squares[ENEMY[side]]:
                    yield
                    return
                square = self.move(unit, side)
                fallen |= self.attack(square, side)
            yield
            self.full_rounds += 1

    def outcome(self) -> int:
        """Return the number of full rounds times the hit points that are left."""
        return self.full_rounds * sum(self.health.values())


@hookimpl
def part1(data: Grid) -> int:
    battle = Battle(data)
    for _ in battle.rounds():
        pass
    return battle.outcome()


@hookimpl
def part2(data: Grid) -> int:
    elves, tried = data.count("E"), set()
    for power in range(POWER + 1, HEALTH + 1):
        hits_to_kill = ceil(HEALTH / power)
        if hits_to_kill not in tried:
            tried.add(hits_to_kill)
            battle = Battle(data, power)
            if all(battle.squares["E"].bit_count() == elves for _ in battle.rounds()):
                return battle.outcome()
    raise InputError("an elf dies, whatever their attack power")


@hookimpl
def visualize(data: Grid) -> Iterator[Frame]:
    battle, walls, floor = Battle(data), data.find_all("#"), data.find_all(".EG")
    frame = Frame(data).paint(walls, "slategray", "█")
    for _ in battle.rounds():
        frame.paint(floor, "gray", " ")
        for side, colour in COLOURS.items():
            frame.paint((p for p in floor if battle.squares[side] >> p & 1), colour, side)
        elves, goblins = (battle.squares[side].bit_count() for side in "EG")
        frame.caption = f"round {battle.full_rounds + 1}: elves {elves}, goblins {goblins}"
        yield frame
