"""Permutation Promenade: a whole dance is one shuffle of places and one renaming of programs.

Spins and exchanges ignore names, and partners ignore places, so the two never disturb each other.
Each is cheap to repeat, and soon comes back to where it began.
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
    """The place from which each place is filled, and a table of new names for `str.translate`."""
    places, names = list(range(len(programs))), list(programs)
    for move in dance:
        kind, (a, _, b) = move[0], move[1:].partition("/")
        if kind == "s" and int(a) <= len(places):
            places = places[-int(a) :] + places[: -int(a)]
        elif kind == "x" and max(i := int(a), j := int(b)) < len(places):
            places[i], places[j] = places[j], places[i]
        elif kind == "p" and a in programs and b in programs:
            i, j = names.index(a), names.index(b)
            names[i], names[j] = b, a
        else:
            raise InputError(f"the move {move} needs more than n_programs={len(programs)}")
    return places, str.maketrans(programs, "".join(names))


def perform(dance: Dance, n_programs: int, times: int) -> str:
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
