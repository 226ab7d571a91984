"""Science for Hungry People.

Technique: branch and bound, priority queue.

We share 100 teaspoons among a few ingredients, so that the product of four property totals is as
high as possible. With four ingredients there are about 177,000 recipes, and the plain method scores
them all.

We look at whole batches of recipes instead. The last ingredient just fills the bowl, so a batch is
a range of amounts for each of the others. Every property total is linear in the amounts, so its
extremes lie at the ends of those ranges. Multiplying the four highest totals gives a bound that no
recipe in the batch can beat, and that is exact for a batch of one recipe.

We always take the batch with the highest bound, and split its widest range in two. When the batch
that we take is a single recipe, its score is at least the bound of every other batch, so it is the
best. Part 2 also drops each batch that cannot have the right number of calories.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from math import prod

from aoc import InputError, hookimpl
from aoc.common import int_records

Ingredients = list[tuple[int, ...]]  # four properties, then the calories
Batch = list[range]  # the possible teaspoons of each ingredient but the last

PROPERTIES = range(4)
CALORIES = 4
MAX_INGREDIENTS = 5


@hookimpl
def parse(text: str) -> Ingredients:
    form = r"\w+: capacity (-?\d+), durability (-?\d+), flavor (-?\d+), texture (-?\d+), "
    ingredients = int_records(form + r"calories (\d+)", text)
    if len(ingredients) > MAX_INGREDIENTS:
        raise InputError(f"this day takes at most {MAX_INGREDIENTS} ingredients")
    return ingredients


def totals(ingredients: Ingredients, teaspoons: int, batch: Batch, column: int) -> tuple[int, int]:
    """Return the lowest and the highest total of one property, or of calories, in a batch."""
    *others, filler = ingredients
    lowest = highest = teaspoons * filler[column]
    for ingredient, amounts in zip(others, batch):
        gain = ingredient[column] - filler[column]  # for each teaspoon that replaces the filler
        at_the_ends = gain * amounts[0], gain * amounts[-1]
        lowest += min(at_the_ends)
        highest += max(at_the_ends)
    return lowest, highest


def halves(batch: Batch) -> Iterator[Batch]:
    """Yield the two batches that splitting the widest range gives."""
    widest = max(batch, key=len)
    index, middle = batch.index(widest), len(widest) // 2
    for half in widest[:middle], widest[middle:]:
        yield [*batch[:index], half, *batch[index + 1 :]]


def best_score(ingredients: Ingredients, teaspoons: int, calories: int | None) -> int:
    """Return the highest score of a recipe, with exactly that many calories if they are given."""
    if teaspoons < 0:
        raise InputError("the parameter teaspoons cannot be negative")
    # The highest bound comes out first. Among equals it is the smallest batch, then the oldest.
    queue: list[tuple[int, int, int, Batch]] = []
    order = count()

    def consider(batch: Batch) -> None:
        if sum(amounts[0] for amounts in batch) > teaspoons:
            return
        if calories is not None:
            fewest, most = totals(ingredients, teaspoons, batch, CALORIES)
            if not fewest <= calories <= most:
                return
        extremes = [totals(ingredients, teaspoons, batch, column) for column in PROPERTIES]
        bound = prod(max(0, highest) for _, highest in extremes)
        heappush(queue, (-bound, prod(map(len, batch)), next(order), batch))

    consider([range(teaspoons + 1)] * (len(ingredients) - 1))
    while queue:
        negative_bound, recipes, _, batch = heappop(queue)
        if recipes == 1:
            return -negative_bound
        for half in halves(batch):
            consider(half)
    raise InputError(f"no cookie of {teaspoons} teaspoons has exactly {calories} calories")


@hookimpl
def part1(data: Ingredients, teaspoons: int = 100) -> int:
    return best_score(data, teaspoons, None)


@hookimpl
def part2(data: Ingredients, teaspoons: int = 100, calories: int = 500) -> int:
    return best_score(data, teaspoons, calories)
