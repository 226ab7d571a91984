"""Print Queue: the middle page is the one that the rules put after half of the others.

The rules as a whole go round in a circle, so only those between an update's own pages count.
"""

from itertools import combinations

from aoc import InputError, hookimpl
from aoc.common import int_records, ints, lines, sections

Rules = set[tuple[int, ...]]
Queue = tuple[Rules, list[list[int]]]  # the rules, and the updates


@hookimpl
def parse(text: str) -> Queue:
    top, (block, start) = sections(text, 2)
    rules = set(int_records(r"(\d{1,9})\|(\d{1,9})", *top))
    updates = [ints(line) for line in lines(r"\d{1,9}(?:,\d{1,9})*", block, start)]
    for number, update in enumerate(updates, start):
        if len(update) % 2 == 0 or len(set(update)) < len(update):
            raise InputError(f"line {number}: an update needs an odd number of different pages")
        for a, b in combinations(update, 2):
            if ((a, b) in rules) == ((b, a) in rules):
                raise InputError(f"line {number}: pages {a} and {b} need exactly one rule")
    return rules, updates


def in_order(update: list[int], rules: Rules) -> bool:
    return rules.isdisjoint(combinations(reversed(update), 2))


def middle_when_ordered(update: list[int], rules: Rules) -> int:
    order = sorted(update, key=lambda page: sum((other, page) in rules for other in update))
    if not in_order(order, rules):
        raise InputError(f"the rules for {','.join(map(str, update))} go round in a circle")
    return order[len(order) // 2]


@hookimpl
def part1(data: Queue) -> int:
    rules, updates = data
    return sum(update[len(update) // 2] for update in updates if in_order(update, rules))


@hookimpl
def part2(data: Queue) -> int:
    rules, updates = data
    wrong = [update for update in updates if not in_order(update, rules)]
    return sum(middle_when_ordered(update, rules) for update in wrong)
