"""Space Stoichiometry.

Technique: topological sort, binary search.

Reactions make chemicals in whole batches, and we want the ore that one FUEL takes. Rounding up to
whole batches leaves leftovers, which another reaction may be able to use.

We avoid tracking them by choosing the order well. If a chemical is handled only after everything
that is made from it, we know its whole demand, and round up just once. That order is a topological
sort of the reactions, from FUEL down to ORE.

Part 2 asks how much fuel a trillion ore makes. More fuel never takes less ore, so a binary search
finds the largest amount that we can afford.
"""

from bisect import bisect_right
from collections import Counter
from graphlib import CycleError, TopologicalSorter

from aoc import InputError, hookimpl
from aoc.common import records

# Each chemical's batch size and ingredients.
Reactions = dict[str, tuple[int, dict[str, int]]]

AMOUNT = r"[1-9]\d{0,14} \w+"


def from_fuel_to_ore(reactions: Reactions) -> Reactions:
    """Return the reactions sorted so that each chemical comes before its ingredients."""
    needs = {chemical: ingredients.keys() for chemical, (_, ingredients) in reactions.items()}
    if unknown := {"FUEL"}.union(*needs.values()) - {"ORE", *reactions}:
        raise InputError(f"no reaction makes {min(unknown)}")
    try:
        order = list(TopologicalSorter(needs).static_order())
    except CycleError as error:
        raise InputError(f"{error.args[1][0]} is needed to make itself") from None
    return {chemical: reactions[chemical] for chemical in reversed(order) if chemical != "ORE"}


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
    return from_fuel_to_ore(reactions)


def ore_for(reactions: Reactions, fuel: int) -> int:
    """Return the ore that it takes to make this much fuel."""
    needed = Counter(FUEL=fuel)
    for chemical, (batch, ingredients) in reactions.items():
        batches = (needed[chemical] + batch - 1) // batch  # rounded up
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
