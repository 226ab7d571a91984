"""Medicine for Rudolph.

Technique: string processing, dynamic programming, Dijkstra's algorithm.

Rules replace one element of a molecule with several. Part 1 makes every single replacement and
counts the different results. Part 2 asks for the fewest replacements that grow the medicine from
`e`, and there are far too many molecules for a search forward.

Two short cuts are well known in the Advent of Code community: undoing rules greedily, and a formula
that counts the elements, with Rn, Y and Ar read as brackets and commas. The first can get stuck,
and the second cannot tell that a molecule is impossible. The method here works for any rules.

The rules are a context-free grammar, so making the medicine is parsing it, and we do so with a
chart, as the CYK algorithm does. For each stretch of the medicine, the chart says which elements
can grow into it, and in how few steps. We fill it from the end of the medicine to its start. At
each place, the element that stands there covers itself in no steps. If an element that covers a
stretch is the first of some rule's product, and the rest of that product covers what follows, then
the rule's source covers both, for one step more. What follows begins further right, so it is in the
chart already. Dijkstra's algorithm finds these covers cheapest first. The answer is the entry for
`e` over the whole medicine.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from aoc import InputError, hookimpl
from aoc.common import dijkstra, records, sections

Rules = list[tuple[str, ...]]  # each one's source and product
Machine = tuple[Rules, str]  # the rules and the medicine
Cover = tuple[str, int]  # an element, and the end of a stretch that it can grow into

ELEMENT = r"[A-Z][a-z]?|\d"
MOLECULE = rf"(?:{ELEMENT})+"
MAX_ELEMENTS = 400


@hookimpl
def parse(text: str) -> Machine:
    rules, medicine = sections(text, 2)
    molecules = records(f"({MOLECULE})", *medicine)
    if len(molecules) > 1:
        raise InputError(f"line {medicine[1] + 1}: there must be only one medicine molecule")
    return records(f"(e|{ELEMENT}) => ({MOLECULE})", *rules), molecules[0][0]


@hookimpl
def part1(data: Machine) -> int:
    rules, medicine = data
    made = {
        medicine[: match.start()] + product + medicine[match.end() :]
        for source, product in rules
        for match in re.finditer(source, medicine)
    }
    return len(made)


def fewest_steps(rules: Rules, elements: list[str]) -> int | None:
    """Return the fewest steps that grow e into these elements, or None if there is no way."""
    rules_by_first = defaultdict(list)
    for source, product in rules:
        first, *rest = re.findall(ELEMENT, product)
        rules_by_first[first].append((source, tuple(rest)))
    # chart[start][element][end] is the fewest steps that grow the element into that stretch.
    chart: list[dict[str, dict[int, int]]] = [{} for _ in range(len(elements) + 1)]

    @cache
    def stretches(sequence: tuple[str, ...], start: int) -> dict[int, int]:
        """Return the end of each stretch that a sequence can grow into, with the fewest steps."""
        if not sequence:
            return {start: 0}
        fewest: dict[int, int] = {}
        for middle, first_steps in chart[start].get(sequence[0], {}).items():
            for end, other_steps in stretches(sequence[1:], middle).items():
                steps = first_steps + other_steps
                fewest[end] = min(steps, fewest.get(end, steps))
        return fewest

    def undo_a_rule(cover: Cover) -> Iterator[tuple[Cover, int]]:
        """Yield each cover that undoing one more rule gives, with the extra steps."""
        element, middle = cover
        for source, rest in rules_by_first[element]:
            for end, steps in stretches(rest, middle).items():
                yield (source, end), steps + 1

    for start in reversed(range(len(elements))):
        itself = elements[start], start + 1
        for (element, end), steps in dijkstra([itself], undo_a_rule).items():
            chart[start].setdefault(element, {})[end] = steps
    return chart[0].get("e", {}).get(len(elements))


def check_elements(rules: Rules, medicine: str) -> None:
    """Refuse a molecule that is too long, and a rule that would match half of an element."""
    products = [product for _, product in rules]
    if any(len(re.findall(ELEMENT, molecule)) > MAX_ELEMENTS for molecule in [medicine, *products]):
        raise InputError(f"this day takes molecules of at most {MAX_ELEMENTS} elements")
    names = re.findall(ELEMENT, "".join(products))
    for source, _ in rules:
        if longer := [name for name in names if source in name and source != name]:
            raise InputError(f"a rule for {source} would break up the element {longer[0]}")


@hookimpl
def part2(data: Machine) -> int:
    rules, medicine = data
    check_elements(rules, medicine)
    steps = fewest_steps(rules, re.findall(ELEMENT, medicine))
    if steps is None:
        raise InputError("these rules cannot make the medicine from e")
    return steps
