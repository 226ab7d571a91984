"""Rambunctious Recitation.

Technique: simulation, hash table.

Each number in this game is how many turns ago the previous number had last been spoken, or 0 if it
was new. This is the Van Eck sequence, and no shortcut for it is known, so we play all thirty
million turns. The only thing to remember is the last turn on which each number was spoken.

A dict would do for that. But after the starting numbers, no number can be larger than the count of
turns, so a table indexed by the number is quicker. Small numbers come up all the time, and a list
is quickest for them. The rest are spread thinly over millions of entries, which an array holds in
four bytes each.
"""

from array import array

from aoc import InputError, hookimpl
from aoc.common import ints, line

SMALL = 2**12
MAX_TURNS = 50_000_000


@hookimpl
def parse(text: str) -> list[int]:
    return ints(line(r"\d{1,7}(?:,\d{1,7})+", text))


def spoken(starting: list[int], turns: int) -> int:
    """Return the number that is spoken on the last of that many turns."""
    if not 1 <= turns <= MAX_TURNS:
        raise InputError(f"the parameter turns can be 1 to {MAX_TURNS:,}")
    *earlier, number = starting[:turns]
    small = [0] * SMALL  # Each number's last turn, or 0 if it has not been spoken.
    large = memoryview(array("I", [0]) * (max(turns, *starting) + 1))
    for turn, early in enumerate(earlier, 1):
        (small if early < SMALL else large)[early] = turn
    for turn in range(len(starting), turns):
        if number < SMALL:
            last = small[number]
            small[number] = turn
        else:
            last = large[number]
            large[number] = turn
        number = turn - last if last else 0
    return number


@hookimpl
def part1(data: list[int], turns: int = 2020) -> int:
    return spoken(data, turns)


@hookimpl
def part2(data: list[int], turns: int = 30_000_000) -> int:
    return spoken(data, turns)
