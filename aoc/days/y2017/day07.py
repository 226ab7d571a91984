"""Recursive Circus.

Technique: tree traversal.

Programs stand on each other's discs and form a tree. The bottom one is the only program that nobody
holds.

In part 2 one weight is wrong. That unbalances every disc below it, so the fault is on the highest
uneven disc, and we find that by adding up weights from the top down. If the disc holds three towers
or more, the odd one out is wrong. With two it could be either, so we try each suspect's corrected
weight on the whole tower, and keep the one that balances it.
"""

from collections import Counter
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import flood, records


class Tower(NamedTuple):
    weights: dict[str, int]
    discs: dict[str, list[str]]  # the programs that each one holds, with the bottom one first


@hookimpl
def parse(text: str) -> Tower:
    weights, discs = {}, {}
    programs = records(r"([a-z]+) \((\d+)\)(?: -> ([a-z]+(?:, [a-z]+)*))?", text)
    for number, (name, weight, above) in enumerate(programs, 1):
        if name in weights:
            raise InputError(f"line {number}: {name} is listed twice")
        weights[name], discs[name] = int(weight), above.replace(",", "").split()
    return Tower(weights, from_the_bottom(discs))


def from_the_bottom(discs: dict[str, list[str]]) -> dict[str, list[str]]:
    """Return the discs with each holder before those it holds, if they make one tower."""
    held = Counter(name for disc in discs.values() for name in disc)
    for name, times in held.items():
        if name not in discs or times > 1:
            raise InputError(f"{name} must have a line of its own, and stand on only one disc")
    bottoms = [name for name in discs if name not in held]
    upward = flood(bottoms[:1], lambda name: discs[name])
    if len(upward) < len(discs):
        raise InputError("the programs do not make a single tower")
    return {name: discs[name] for name in upward}


def uneven_disc(weights: dict[str, int], discs: dict[str, list[str]]) -> dict[str, int]:
    """Return the towers' weights on the highest uneven disc, or nothing if all are even."""
    totals: dict[str, int] = {}
    for name, disc in reversed(discs.items()):
        loads = [totals[above] for above in disc]
        if len(set(loads)) > 1:
            return dict(zip(disc, loads))
        totals[name] = weights[name] + sum(loads)
    return {}


@hookimpl
def part1(data: Tower) -> str:
    return next(iter(data.discs))


@hookimpl
def part2(data: Tower) -> int:
    weights, discs = data
    totals = uneven_disc(weights, discs)
    fixes = []
    for name, total in totals.items():
        change = next(other for other in totals.values() if other != total) - total
        # A program that is alone on its disc can make up the difference as well as its holder.
        for suspect in flood([name], lambda p: discs[p] if len(discs[p]) == 1 else []):
            weight = weights[suspect] + change
            if weight > 0 and not uneven_disc(weights | {suspect: weight}, discs):
                fixes.append(weight)
    if len(fixes) != 1:
        raise InputError(f"{len(fixes)} changes of one weight would balance the tower, not one")
    return fixes[0]
