"""Small random inputs with their answers, worked out by brute force.

A module a year. Its `dayNN` functions take a random.Random and return (text, params, part 1,
part 2). An answer of None means that there is none, so the solver must refuse the input.
"""

STEPS = (1, -1, 1j, -1j)


def random_grid(rng, tiles, smallest=1, largest=7):
    width, height = rng.randint(smallest, largest), rng.randint(smallest, largest)
    return ["".join(rng.choices(tiles, k=width)) for _ in range(height)]


def cells(rows):
    return {complex(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row)}


def closure(starts, moves):
    seen, new = set(), set(starts)
    while new:
        seen |= new
        new = {b for a in new for b in moves(a)} - seen
    return seen


def cheapest(starts, moves):
    """Relax every move until nothing improves."""
    costs, changed = dict.fromkeys(starts, 0), list(starts)
    for state in changed:
        for other, cost in moves(state):
            if costs[state] + cost < costs.get(other, 10**9):
                costs[other] = costs[state] + cost
                changed.append(other)
    return costs
