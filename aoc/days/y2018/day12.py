"""Subterranean Sustainability.

Technique: cellular automaton, cycle detection.

In an endless row of pots, each pot's next state depends on the five pots around it. We want the sum
of the numbers of the pots with plants, after 20 generations and then after fifty billion.

On real inputs the plants settle, within a few hundred generations, into a pattern that only slides
along the row. So we keep the pattern, without the empty pots at its ends, apart from the number of
its first pot. Once the pattern repeats, every further lap of that cycle moves the first pot by the
same amount, and we can skip straight to the last generation.
"""

from collections.abc import Iterator
from functools import cache

from aoc import InputError, hookimpl
from aoc.common import advance, extrapolate, line, records, sections

Cave = tuple[str, dict[str, str]]  # the pots from number 0 on, and the notes

MAX_GENERATIONS = 1000  # for the pattern to repeat


@hookimpl
def parse(text: str) -> Cave:
    (first, _), (rest, start) = sections(text, 2)
    notes: dict[str, str] = {}
    for number, (pots, result) in enumerate(records(r"([.#]{5}) => ([.#])", rest, start), start):
        if notes.setdefault(pots, result) != result:
            raise InputError(f"line {number}: an earlier note on {pots} says otherwise")
    if notes.get(".....") == "#":
        raise InputError("the note '..... => #' would grow plants in endlessly many pots")
    return line(r"initial state: [.#]+", first).split()[-1], notes


def pot_sum(pots: str, notes: dict[str, str], generations: int) -> int:
    """Return the sum of the numbers of the pots with plants after that many generations."""

    @cache
    def grow(pattern: str) -> tuple[str, int]:
        """Return the next pattern, and how much further to the right it starts."""
        wide = f"....{pattern}...."
        grown = "".join([notes.get(wide[i : i + 5], ".") for i in range(len(wide) - 4)])
        return grown.strip("."), grown.find("#") - 2

    def first_pots() -> Iterator[tuple[str, int]]:
        """Yield each generation's pattern, with the number of its first pot."""
        pattern, first = pots.strip("."), pots.find("#")
        for _ in range(MAX_GENERATIONS + 1):
            yield pattern, first
            pattern, shift = grow(pattern)
            first += shift
        raise InputError(f"the plants' pattern does not repeat in {MAX_GENERATIONS} generations")

    first_pot = extrapolate(first_pots(), generations)
    final_pattern = advance(pots.strip("."), lambda pattern: grow(pattern)[0], generations)
    return sum(number for number, pot in enumerate(final_pattern, first_pot) if pot == "#")


@hookimpl
def part1(data: Cave, generations: int = 20) -> int:
    return pot_sum(*data, generations)


@hookimpl
def part2(data: Cave, generations: int = 50_000_000_000) -> int:
    return pot_sum(*data, generations)
