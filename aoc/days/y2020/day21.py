"""Allergen Assessment: an allergen is in every food that lists it; elimination does the rest."""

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


def suspects(foods: list[Food]) -> dict[str, set[str]]:
    """The ingredients that could hold each allergen."""
    candidates: dict[str, set[str]] = {}
    for ingredients, allergens in foods:
        for allergen in allergens:
            candidates[allergen] = candidates.get(allergen, ingredients) & ingredients
    held: dict[str, str] = {}

    def place(allergen: str, tried: set[str]) -> bool:
        """Give it an ingredient of its own, if need be by moving other allergens on."""
        while untried := candidates[allergen] - tried:
            ingredient = min(untried, key=held.__contains__)
            tried.add(ingredient)
            if ingredient not in held or place(held[ingredient], tried):
                held[ingredient] = allergen
                return True
        return False

    for allergen in candidates:
        if not place(allergen, set()):
            raise InputError(f"no ingredient is left to hold {allergen}")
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
