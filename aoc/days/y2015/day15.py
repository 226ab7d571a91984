"""Science for Hungry People: halve the range of an amount, always in the most promising recipes.

The last ingredient fills the bowl, so a set of recipes is a range for each of the others. Its
promise is the score if each property were as high as those ranges allow. That is never too low,
and it is exact for a single recipe. So the first single recipe to reach the front is the best.
"""

from collections.abc import Callable
from heapq import heappop, heappush
from math import prod

from aoc import InputError, hookimpl
from aoc.common import int_records

Ingredients = list[tuple[int, ...]]  # four properties, then the calories
Amounts = list[tuple[int, int]]  # the least and the most teaspoons of each

MAX_INGREDIENTS = 5


@hookimpl
def parse(text: str) -> Ingredients:
    form = r"\w+: capacity (-?\d+), durability (-?\d+), flavor (-?\d+), texture (-?\d+), "
    ingredients = int_records(form + r"calories (\d+)", text)
    if len(ingredients) > MAX_INGREDIENTS:
        raise InputError(f"this day takes at most {MAX_INGREDIENTS} ingredients")
    return ingredients


def best_score(ingredients: Ingredients, teaspoons: int, calories: int | None) -> int:
    *others, filler = ingredients
    queue: list[tuple[int, int, Amounts]] = []  # the most promising first, then the narrowest

    def extreme(pick: Callable[[int, int], int], kind: int, amounts: Amounts) -> int:
        total = teaspoons * filler[kind]
        for ingredient, (least, most) in zip(others, amounts):
            gain = ingredient[kind] - filler[kind]
            total += pick(gain * least, gain * most)
        return total

    def consider(amounts: Amounts) -> None:
        if sum(least for least, _ in amounts) > teaspoons:
            return
        if calories is None or extreme(min, 4, amounts) <= calories <= extreme(max, 4, amounts):
            promise = prod(max(0, extreme(max, kind, amounts)) for kind in range(4))
            heappush(queue, (-promise, sum(most - least for least, most in amounts), amounts))

    consider([(0, teaspoons)] * len(others))
    while queue:
        promise, width, amounts = heappop(queue)
        if width == 0:
            return -promise
        least, most = widest = max(amounts, key=lambda ends: ends[1] - ends[0])
        i, middle = amounts.index(widest), (least + most) // 2
        for half in (least, middle), (middle + 1, most):
            consider([*amounts[:i], half, *amounts[i + 1 :]])
    raise InputError(f"no cookie of {teaspoons} teaspoons has exactly {calories} calories")


@hookimpl
def part1(data: Ingredients, teaspoons: int = 100) -> int:
    return best_score(data, teaspoons, None)


@hookimpl
def part2(data: Ingredients, teaspoons: int = 100, calories: int = 500) -> int:
    return best_score(data, teaspoons, calories)
