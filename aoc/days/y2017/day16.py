"""Permutation Promenade.

Technique: permutations, cycle detection.

Programs in a row dance through thousands of moves, and part 2 repeats the dance a billion times.
Spins and exchanges move whatever is in certain places, and ignore names. Partner moves swap two
names, wherever they are. So the two kinds never disturb each other, and a whole dance comes down to
one shuffle of the places and one renaming.

Each of those is a permutation, which is cheap to repeat and soon comes back to where it began.
`advance` notices that, and skips the full cycles.
"""

from string import ascii_lowercase

from aoc import InputError, hookimpl
from aoc.common import advance, line

Dance = list[str]

MOVE = r"(?:s\d{1,9}|x\d{1,9}/\d{1,9}|p[a-z]/[a-z])"


@hookimpl
def parse(text: str) -> Dance:
    return line(f"{MOVE}(?:,{MOVE})*", text).split(",")


def condense(dance: Dance, programs: str) -> tuple[list[int], dict[int, int]]:
    """Return the place that each place is filled from, and the renaming for `str.translate`."""
    places, names = list(range(len(programs))), list(programs)
    for move in dance:
        kind = move[0]
        a, _, b = move[1:].partition("/")
        if kind == "s" and int(a) <= len(places):
            places = places[-int(a) :] + places[: -int(a)]
        elif kind == "x" and max(int(a), int(b)) < len(places):
            i, j = int(a), int(b)
            places[i], places[j] = places[j], places[i]
        elif kind == "p" and a in programs and b in programs:
            i, j = names.index(a), names.index(b)
            names[i], names[j] = b, a
        else:
            raise InputError(f"the move {move} needs more than n_programs={len(programs)}")
    return places, str.maketrans(programs, "".join(names))


def perform(dance: Dance, n_programs: int, times: int) -> str:
    """Return the order of the programs after that many dances."""
    if not 1 <= n_programs <= len(ascii_lowercase):
        raise InputError(f"the parameter n_programs is {n_programs}; it can be 1 to 26")
    programs = ascii_lowercase[:n_programs]
    places, renaming = condense(dance, programs)
    shuffled = advance(programs, lambda row: "".join(row[place] for place in places), times)
    return advance(shuffled, lambda row: row.translate(renaming), times)


@hookimpl
def part1(data: Dance, n_programs: int = 16) -> str:
    return perform(data, n_programs, 1)


@hookimpl
def part2(data: Dance, n_programs: int = 16, iterations: int = 10**9) -> str:
    return perform(data, n_programs, iterations)
