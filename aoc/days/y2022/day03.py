"""Rucksack Reorganization: intersect the halves of a line, then groups of three lines."""

from string import ascii_letters

from aoc import InputError, hookimpl
from aoc.common import lines


@hookimpl
def parse(text: str) -> list[str]:
    return lines("(?:[a-zA-Z]{2})+", text)


def priority(holders: list[str], where: str) -> int:
    """Of the one type of item that they all hold."""
    shared = set(holders[0]).intersection(*holders[1:])
    if len(shared) != 1:
        raise InputError(f"{where} share {len(shared)} types of item; they must share one")
    return ascii_letters.index(shared.pop()) + 1


@hookimpl
def part1(data: list[str]) -> int:
    return sum(
        priority([sack[: len(sack) // 2], sack[len(sack) // 2 :]], f"line {number}: the halves")
        for number, sack in enumerate(data, 1)
    )


@hookimpl
def part2(data: list[str]) -> int:
    if len(data) % 3:
        raise InputError(f"{len(data)} rucksacks do not make groups of three")
    return sum(
        priority(data[i : i + 3], f"lines {i + 1} to {i + 3}") for i in range(0, len(data), 3)
    )
