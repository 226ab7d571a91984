"""Medicine for Rudolph: the replacements are a grammar, so making the medicine is parsing it.

Work from the molecule's end to its start. At each place, find every element that can grow into a
stretch from there, and in how few steps. That is a search for cheapest paths: an element that
covers a stretch may be the first of some rule's product, the rest of which covers what follows,
which is already known. The rule's source then covers both, for one step more.

Counting elements, or undoing rules greedily, works only for some rules, and cannot tell that a
molecule is impossible. This works for all.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from aoc import InputError, hookimpl
from aoc.common import dijkstra, records, sections

Machine = tuple[list[tuple[str, ...]], str]  # the rules' sources and products, and the medicine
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


def fewest_steps(rules: list[tuple[str, ...]], elements: list[str]) -> int | None:
    by_first = defaultdict(list)
    for source, product in rules:
        first, *rest = re.findall(ELEMENT, product)
        by_first[first].append((source, tuple(rest)))
    # covers[start][element][end] is the fewest steps in which it grows into that stretch.
    covers: list[dict[str, dict[int, int]]] = [{} for _ in range(len(elements) + 1)]

    @cache
    def ends(row: tuple[str, ...], start: int) -> dict[int, int]:
        """As in `covers`, for a row of elements."""
        if not row:
            return {start: 0}
        found: dict[int, int] = {}
        for middle, steps in covers[start].get(row[0], {}).items():
            for end, more in ends(row[1:], middle).items():
                found[end] = min(steps + more, found.get(end, steps + more))
        return found

    def undo_a_rule(cover: Cover) -> Iterator[tuple[Cover, int]]:
        element, middle = cover
        for source, rest in by_first[element]:
            for end, steps in ends(rest, middle).items():
                yield (source, end), steps + 1

    for start in reversed(range(len(elements))):
        for (element, end), steps in dijkstra([(elements[start], start + 1)], undo_a_rule).items():
            covers[start].setdefault(element, {})[end] = steps
    return covers[0].get("e", {}).get(len(elements))


@hookimpl
def part2(data: Machine) -> int:
    rules, medicine = data
    elements = re.findall(ELEMENT, medicine)
    if max(len(re.findall(ELEMENT, m)) for m in [medicine, *(p for _, p in rules)]) > MAX_ELEMENTS:
        raise InputError(f"this day takes molecules of at most {MAX_ELEMENTS} elements")
    names = re.findall(ELEMENT, "".join(product for _, product in rules))
    for source, _ in rules:
        if longer := [name for name in names if source in name and source != name]:
            raise InputError(f"a rule for {source} would break up the element {longer[0]}")
    steps = fewest_steps(rules, elements)
    if steps is None:
        raise InputError("these rules cannot make the medicine from e")
    return steps
