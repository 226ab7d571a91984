"""Beverage Bandits: a set of squares is the bits of an int, whose lowest is first in reading order.

A unit floods outward until it touches squares in range, and picks the first. A flood back from that
square picks the first step. More attack power does not always help the elves, so part 2 tries each
in turn, but for those that need as many hits to kill as the one before: they give the same battle.
"""

from collections.abc import Iterator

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
    def __init__(self, grid: Grid, elf_power: int = POWER) -> None:
        self.stride = grid.stride
        self.power = {"E": elf_power, "G": POWER}
        self.squares = {tile: grid.bits(tile) for tile in ".EG"}
        self.health = {1 << p: HEALTH for p in grid.find_all("EG")}  # by square
        self.full_rounds = 0

    def beside(self, squares: int) -> int:
        return squares >> self.stride | squares >> 1 | squares << 1 | squares << self.stride

    def nearest(self, start: int, goals: int) -> int:
        """The first of the goals that the fewest steps reach, or 0 if none can be reached."""
        edge, unseen = start, self.squares["."]
        while edge and not edge & goals:
            edge = self.beside(edge) & unseen
            unseen ^= edge
        reached = edge & goals
        return reached & -reached

    def move(self, unit: int, side: str) -> int:
        """Take a step towards an enemy, if there is a way. Gives the unit's square."""
        in_range = self.beside(self.squares[ENEMY[side]])
        if unit & in_range or not (chosen := self.nearest(unit, in_range)):
            return unit
        step = self.nearest(chosen, self.beside(unit))
        self.squares[side] ^= unit | step
        self.squares["."] ^= unit | step
        self.health[step] = self.health.pop(unit)
        return step

    def attack(self, unit: int, side: str) -> int:
        """Hit the weakest enemy beside the unit. Gives its square if it dies, or else 0."""
        enemies = self.beside(unit) & self.squares[ENEMY[side]]
        if not enemies:
            return 0
        in_order = unit >> self.stride, unit >> 1, unit << 1, unit << self.stride
        target = min(filter(enemies.__and__, in_order), key=self.health.__getitem__)
        self.health[target] -= self.power[side]
        if self.health[target] > 0:
            return 0
        del self.health[target]
        self.squares[ENEMY[side]] ^= target
        self.squares["."] ^= target
        return target

    def rounds(self) -> Iterator[None]:
        """Fight to the end, with a pause after each round."""
        seen = set()
        while True:
            state = self.squares["E"], self.squares["G"], sum(self.health.values())
            if state in seen:
                raise InputError("the battle never ends: the two sides cannot reach each other")
            seen.add(state)
            fallen = 0
            for unit in sorted(self.health):
                if not unit & fallen:
                    side = "E" if unit & self.squares["E"] else "G"
                    if not self.squares[ENEMY[side]]:
                        yield
                        return
                    fallen |= self.attack(self.move(unit, side), side)
            yield
            self.full_rounds += 1

    def outcome(self) -> int:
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
        if (hits := -(-HEALTH // power)) not in tried:
            tried.add(hits)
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
