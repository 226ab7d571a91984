"""Extended Polymerization.

Technique: counting by kind.

In each step, a new element is inserted between every two neighbours of a polymer. Its length nearly
doubles each time, so after 40 steps it cannot be written out.

What is inserted depends only on the pair, not on where the pair is. So we count how often each pair
occurs. The rule AB -> C turns every AB into one AC and one CB, and adds one C. Counting the
elements as they are inserted saves working them out from the overlapping pairs afterwards.
"""

from collections import Counter
from itertools import pairwise

from aoc import InputError, hookimpl
from aoc.common import line, records, sections

Rules = dict[tuple[str, str], str]
Manual = tuple[str, Rules]  # the template, and what goes between each pair


@hookimpl
def parse(text: str) -> Manual:
    (template, _), (block, start) = sections(text, 2)
    rules: Rules = {}
    for number, (a, b, new) in enumerate(records("([A-Z])([A-Z]) -> ([A-Z])", block, start), start):
        if rules.setdefault((a, b), new) != new:
            raise InputError(f"line {number}: {a}{b} has another rule already")
    return line("[A-Z]+", template), rules


def most_minus_least(template: str, rules: Rules, steps: int) -> int:
    """Return the count of the most common element minus that of the least common."""
    elements, pairs = Counter(template), Counter(pairwise(template))
    for _ in range(steps):
        before, pairs = pairs, Counter()
        for (a, b), count in before.items():
            if not (new := rules.get((a, b))):
                raise InputError(f"the polymer has the pair {a}{b}, for which there is no rule")
            elements[new] += count
            pairs[a, new] += count
            pairs[new, b] += count
    return max(elements.values()) - min(elements.values())


@hookimpl
def part1(data: Manual, steps: int = 10) -> int:
    return most_minus_least(*data, steps)


@hookimpl
def part2(data: Manual, steps: int = 40) -> int:
    return most_minus_least(*data, steps)
