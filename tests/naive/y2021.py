from itertools import product

from naive import STEPS, cells, cheapest, random_grid


def day15(rng):
    rows = random_grid(rng, "11239", largest=4)
    width, height = len(rows[0]), len(rows)

    def lowest(copies):
        risk = {
            p + complex(x * width, y * height): (int(tile) + x + y - 1) % 9 + 1
            for p, tile in cells(rows).items()
            for x, y in product(range(copies), repeat=2)
        }
        costs = cheapest([0], lambda p: [(p + d, risk[p + d]) for d in STEPS if p + d in risk])
        return costs[complex(copies * width - 1, copies * height - 1)]

    return "\n".join(rows), {}, lowest(1), lowest(5)
