"""Space Stoichiometry: make each chemical once, when all that needs it has been counted.

In that order there are no leftovers to track. More fuel never takes less ore, so part 2 is a
binary search.
"""

from bisect import bisect_right
from collections import Counter
from graphlib import CycleError, TopologicalSorter

from aoc import InputError, hookimpl
from aoc.common import records

# Each chemical's batch size and ingredients. A chemical comes before all that it is made from.
Reactions = dict[str, tuple[int, dict[str, int]]]

AMOUNT = r"[1-9]\d{0,14} \w+"


@hookimpl
def parse(text: str) -> Reactions:
    reactions: Reactions = {}
    rows = records(f"({AMOUNT}(?:, {AMOUNT})*) => ({AMOUNT})", text)
    for number, (inputs, output) in enumerate(rows, 1):
        batch, chemical = output.split()
        if chemical in reactions or chemical == "ORE":
            raise InputError(f"line {number}: {chemical} has one reaction too many")
        ingredients: Counter[str] = Counter()
        for amount, name in map(str.split, inputs.split(",")):
            ingredients[name] += int(amount)
        reactions[chemical] = int(batch), ingredients
    needs = {chemical: ingredients.keys() for chemical, (_, ingredients) in reactions.items()}
    if unknown := {"FUEL"}.union(*needs.values()) - {"ORE", *reactions}:
        raise InputError(f"no reaction makes {min(unknown)}")
    try:
        order = list(TopologicalSorter(needs).static_order())
    except CycleError as error:
        raise InputError(f"{error.args[1][0]} is needed to make itself") from None
    return {chemical: reactions[chemical] for chemical in reversed(order) if chemical != "ORE"}


def ore_for(reactions: Reactions, fuel: int) -> int:
    needed = Counter(FUEL=fuel)
    for chemical, (batch, ingredients) in reactions.items():
        batches = -(-needed[chemical] // batch)
        for name, amount in ingredients.items():
            needed[name] += batches * amount
    return needed["ORE"]


@hookimpl
def part1(data: Reactions) -> int:
    return ore_for(data, 1)


@hookimpl
def part2(data: Reactions, ore: int = 1_000_000_000_000) -> int:
    amounts = range(1, 2**62)
    most = bisect_right(amounts, ore, key=lambda fuel: ore_for(data, fuel))
    if most == len(amounts):
        raise InputError(f"the ore makes over {most} FUEL, which is more than can be counted")
    return most
