"""Print Queue.

Technique: sets, sorting.

Rules say which of two pages must come first. Part 1 checks lists of pages against them, and part 2
puts the wrong lists in order.

It is tempting to sort all the pages once, but in real inputs the rules as a whole go round in a
circle. They only give an order within one update. There, real inputs have a rule for every pair of
pages, which we check. So a page's right position is simply the number of the update's other pages
that must come before it.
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
        check_update(update, rules, number)
    return rules, updates


def check_update(update: list[int], rules: Rules, number: int) -> None:
    """Refuse the update on this line if it has no middle page, or the rules do not order it."""
    if len(update) % 2 == 0 or len(set(update)) < len(update):
        raise InputError(f"line {number}: an update needs an odd number of different pages")
    for a, b in combinations(update, 2):
        if ((a, b) in rules) == ((b, a) in rules):
            raise InputError(f"line {number}: pages {a} and {b} need exactly one rule")


def in_order(update: list[int], rules: Rules) -> bool:
    """Return whether no rule puts a later page before an earlier one."""
    return not any((later, earlier) in rules for earlier, later in combinations(update, 2))


def middle_when_ordered(update: list[int], rules: Rules) -> int:
    """Sort the pages by how many others must come before them, and return the middle one."""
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
