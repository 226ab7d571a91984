"""Allergen Assessment.

Technique: sets, constraint propagation.

Each allergen is in exactly one ingredient. A food that lists an allergen must contain that
ingredient, though a food need not list all its allergens. So an allergen's suspects are the
intersection of the foods that list it, and part 1 counts the appearances of ingredients that are
nobody's suspect.

In real inputs some allergen has a single suspect. That ingredient is then ruled out for the others,
which settles another, and so on until part 2's list is complete.
"""

from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import eliminate, records


class Food(NamedTuple):
    ingredients: set[str]
    allergens: list[str]


@hookimpl
def parse(text: str) -> list[Food]:
    foods = []
    pattern = r"([a-z]+(?: [a-z]+)*) \(contains ([a-z]+(?:, [a-z]+)*)\)"
    for number, (ingredients, allergens) in enumerate(records(pattern, text), 1):
        foods.append(Food(set(ingredients.split()), allergens.split(", ")))
        if len(foods[-1].ingredients) < len(ingredients.split()):
            raise InputError(f"line {number}: an ingredient is listed twice")
    return foods


def check_assignable(candidates: dict[str, set[str]]) -> None:
    """Refuse the foods unless each allergen can have an ingredient of its own."""
    held: dict[str, str] = {}  # the allergen that each ingredient has been given

    def place(allergen: str, tried: set[str]) -> bool:
        """Give the allergen an ingredient, if need be by moving other allergens on."""
        while untried := candidates[allergen] - tried:
            ingredient = min(untried, key=lambda name: name in held)  # a free one, if there is one
            tried.add(ingredient)
            if ingredient not in held or place(held[ingredient], tried):
                held[ingredient] = allergen
                return True
        return False

    for allergen in candidates:
        if not place(allergen, set()):
            raise InputError(f"no ingredient is left to hold {allergen}")


def suspects(foods: list[Food]) -> dict[str, set[str]]:
    """Return the ingredients that could hold each allergen."""
    candidates: dict[str, set[str]] = {}
    for ingredients, allergens in foods:
        for allergen in allergens:
            candidates[allergen] = candidates.get(allergen, ingredients) & ingredients
    check_assignable(candidates)
    return candidates


@hookimpl
def part1(data: list[Food]) -> int:
    unsafe = set().union(*suspects(data).values())
    return sum(len(food.ingredients - unsafe) for food in data)


@hookimpl
def part2(data: list[Food]) -> str:
    candidates = suspects(data)
    holder = eliminate(candidates)
    if unknown := candidates.keys() - holder.keys():
        raise InputError(f"the foods do not settle which ingredient holds {min(unknown)}")
    return ",".join(holder[allergen] for allergen in sorted(holder))
