from itertools import product

from naive import STEPS, cheapest


def day18(rng):
    size, fallen = rng.randint(3, 6), rng.randint(0, 5)
    squares = [complex(x, y) for x, y in product(range(size), repeat=2)]
    falling = rng.sample(squares[1:-1], size * size // 2)

    def steps(n):
        free = set(squares) - set(falling[:n])
        return cheapest([0], lambda p: [(p + d, 1) for d in STEPS if p + d in free]).get(
            squares[-1]
        )

    lines = [f"{p.real:.0f},{p.imag:.0f}" for p in falling]
    blocker = next((line for n, line in enumerate(lines, 1) if steps(n) is None), None)
    return "\n".join(lines), {"size": size, "fallen": fallen}, steps(fallen), blocker
