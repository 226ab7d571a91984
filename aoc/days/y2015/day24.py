"""It Hangs in the Balance.

Technique: backtracking, dynamic programming, bitmask.

The packages must be split into groups of equal weight. We want the first group to have as few
packages as possible, and then the smallest product of weights. So we list the groups of the right
weight with one package, then two, and so on, sort each lot by product, and take the first whose
leftovers can be shared out equally too. With real inputs the leftovers always can, but the rules do
not promise that, so we check.

The plain way to list groups tries every combination of packages, and nearly all have the wrong
weight. We first make a table of the weights that can be reached with a given number of the first n
packages. The search consults it before each choice, and so never enters a dead end. A set of
weights is stored as the bits of an integer, so adding a package to all of them is one shift.
"""

from collections.abc import Iterator
from itertools import count
from math import prod

from aoc import InputError, hookimpl
from aoc.common import lines

MAX_PACKAGES = 40
MAX_GROUPS = 20_000  # that are looked at, in all


@hookimpl
def parse(text: str) -> list[int]:
    weights = sorted(map(int, lines(r"[1-9]\d{0,3}", text)))
    if len(weights) > MAX_PACKAGES:
        raise InputError(f"this day takes at most {MAX_PACKAGES} packages")
    return weights


def reachable_weights(weights: list[int], size: int) -> list[int]:
    """Return a list in which bit w of entry n says that `size` of the first n can weigh w."""
    reachable = [1] * (len(weights) + 1)  # With no package, only a weight of 0 is possible.
    for _ in range(size):
        with_one_fewer, reachable = reachable, [0]
        for weight, before in zip(weights, with_one_fewer):
            reachable.append(reachable[-1] | (before << weight))  # Leave it out, or add it.
    return reachable


def groups(weights: list[int], size: int, share: int) -> Iterator[list[int]]:
    """Yield the different groups of `size` packages that weigh `share`. The weights are sorted."""
    table = [reachable_weights(weights, packages) for packages in range(size + 1)]

    def pick(packages: int, among: int, weight: int) -> Iterator[list[int]]:
        """Yield the ways for that many of the first `among` packages to have that weight."""
        if weight < 0 or not table[packages][among] & (1 << weight):
            return
        if packages == 0:
            yield []
            return
        for last in range(among):
            if last + 1 < among and weights[last] == weights[last + 1]:
                continue  # The next package is the same, and gives the same groups.
            for group in pick(packages - 1, last, weight - weights[last]):
                yield [*group, weights[last]]

    return pick(size, len(weights), share)


def without(weights: list[int], group: list[int]) -> list[int]:
    """Return the packages that are left when a group is taken out."""
    rest = weights.copy()
    for weight in group:
        rest.remove(weight)
    return rest


def entanglement(weights: list[int], compartments: int) -> int:
    """Return the product of the weights in the best first group."""
    share, spare = divmod(sum(weights), compartments)
    looked_at = count()

    def limited_groups(packages: list[int], size: int) -> Iterator[list[int]]:
        """Yield the groups of that size, but give up on an input that would take too long."""
        for group in groups(packages, size, share):
            if next(looked_at) > MAX_GROUPS:
                raise InputError(f"no balance was found among the first {MAX_GROUPS} groups")
            yield group

    def can_share(rest: list[int]) -> bool:
        """Return whether these packages can be split into groups of the right weight."""
        return not rest or any(
            can_share(without(rest, group))
            for size in range(1, len(rest) + 1)
            for group in limited_groups(rest, size)
        )

    if not spare and max(weights) <= share:
        for size in range(1, len(weights) + 1):
            for group in sorted(limited_groups(weights, size), key=prod):
                if can_share(without(weights, group)):
                    return prod(group)
    raise InputError(f"the packages cannot be split into {compartments} groups of equal weight")


@hookimpl
def part1(data: list[int]) -> int:
    return entanglement(data, 3)


@hookimpl
def part2(data: list[int]) -> int:
    return entanglement(data, 4)
