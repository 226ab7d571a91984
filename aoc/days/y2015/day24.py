"""It Hangs in the Balance: try first groups from the best down, until the rest can be shared too.

A table of the weights that each number of the remaining packages can add up to, as bits, keeps
the search for groups out of every dead end.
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


def groups(weights: list[int], share: int) -> Iterator[Iterator[list[int]]]:
    """For 1, 2, 3... packages, the different groups of that many that weigh `share`."""
    # Bit w of sums[size][n] says that `size` of the first n packages can weigh w.
    sums = [[1] * (len(weights) + 1)]

    def pick(size: int, among: int, weight: int) -> Iterator[list[int]]:
        if weight < 0 or not sums[size][among] >> weight & 1:
            return
        if size == 0:
            yield []
            return
        for i in range(among):
            if i + 1 == among or weights[i] != weights[i + 1]:  # one of equal packages will do
                for group in pick(size - 1, i, weight - weights[i]):
                    yield [*group, weights[i]]

    for size in range(1, len(weights) + 1):
        sums.append([0])
        for weight, fewer in zip(weights, sums[size - 1]):
            sums[size].append(sums[size][-1] | fewer << weight)
        yield pick(size, len(weights), share)


def without(weights: list[int], group: list[int]) -> list[int]:
    rest = weights.copy()
    for weight in group:
        rest.remove(weight)
    return rest


def entanglement(weights: list[int], compartments: int) -> int:
    share, spare = divmod(sum(weights), compartments)
    looked_at = count()

    def counted(found: Iterator[list[int]]) -> Iterator[list[int]]:
        for group in found:
            if next(looked_at) > MAX_GROUPS:
                raise InputError(f"no balance was found among the first {MAX_GROUPS} groups")
            yield group

    def can_share(rest: list[int]) -> bool:
        return not rest or any(
            can_share(without(rest, group))
            for found in groups(rest, share)
            for group in counted(found)
        )

    if not spare and max(weights) <= share:
        for found in groups(weights, share):
            for group in sorted(counted(found), key=prod):
                if can_share(without(weights, group)):
                    return prod(group)
    raise InputError(f"the packages cannot be split into {compartments} groups of equal weight")


@hookimpl
def part1(data: list[int]) -> int:
    return entanglement(data, 3)


@hookimpl
def part2(data: list[int]) -> int:
    return entanglement(data, 4)
