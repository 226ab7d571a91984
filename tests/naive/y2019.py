from collections import Counter
from fractions import Fraction
from itertools import combinations, count, product

from naive import STEPS, cells, cheapest, random_grid


def day03(rng):
    paths = [[(rng.choice("URDL"), rng.randint(1, 4)) for _ in range(7)] for _ in range(2)]
    wires = []
    for path in paths:
        points = [0]
        for way, length in path:
            points += [points[-1] + n * 1j ** "RDLU".index(way) for n in range(1, length + 1)]
        wires.append(points)
    both = set(wires[0]) & set(wires[1]) - {0}
    return (
        "\n".join(",".join(f"{way}{length}" for way, length in path) for path in paths),
        {},
        min((int(abs(p.real) + abs(p.imag)) for p in both), default=None),
        min((wires[0].index(p) + wires[1].index(p) for p in both), default=None),
    )


def day10(rng):
    rows = random_grid(rng, ".#", smallest=3, largest=5)
    rocks, nth = [p for p, tile in cells(rows).items() if tile == "#"], rng.randint(1, 8)

    def hides(near, far):
        product = near.conjugate() * far
        return product.imag == 0 and product.real > 0 and abs(near) < abs(far)

    def visible(station, rocks):
        others = [p - station for p in rocks if p != station]
        return [d for d in others if not any(hides(near, d) for near in others)]

    def clockwise(d):
        x, y = int(d.real), int(d.imag)
        return (1 if x > 0 else 3, Fraction(y, x)) if x else (0 if y < 0 else 2, 0)

    counts = [len(visible(p, rocks)) for p in rocks]
    most, shots = max(counts, default=None), []
    if counts.count(most) == 1:
        station = rocks[counts.index(most)]
        while turn := sorted(visible(station, set(rocks) - set(shots)), key=clockwise):
            shots += [station + d for d in turn]
    bet = int(100 * shots[nth - 1].real + shots[nth - 1].imag) if nth <= len(shots) else None
    return "\n".join(rows), {"nth": nth}, most, bet


def moons(start, steps):
    places, speeds = [list(p) for p in start], [[0, 0, 0] for _ in start]
    energy = repeat = None
    for step in count(1):
        for (a, b), axis in product(combinations(range(4), 2), range(3)):
            pull = (places[a][axis] < places[b][axis]) - (places[a][axis] > places[b][axis])
            speeds[a][axis] += pull
            speeds[b][axis] -= pull
        places = [[x + dx for x, dx in zip(p, v)] for p, v in zip(places, speeds)]
        if step == steps:
            energy = sum(sum(map(abs, p)) * sum(map(abs, v)) for p, v in zip(places, speeds))
        if not repeat and places == start and not any(map(any, speeds)):
            repeat = step
        if repeat and step >= steps:
            return energy, repeat


def day12(rng):
    start, steps = [rng.choices(range(-1, 2), k=3) for _ in range(4)], rng.randint(1, 9)
    text = "\n".join("<x={}, y={}, z={}>".format(*p) for p in start)
    return text, {"iterations": steps}, *moons(start, steps)


def fft(signal, phases):
    places = range(1, len(signal) + 1)
    for _ in range(phases):
        signal = [
            abs(sum(n * (0, 1, 0, -1)[i // run % 4] for i, n in zip(places, signal))) % 10
            for run in places
        ]
    return "".join(map(str, signal))


def day16(rng):
    offset, phases = rng.randint(16, 22), rng.randint(1, 9)
    signal = [*map(int, f"{offset:07}"), *rng.choices(range(10), k=3)]
    text, params = "".join(map(str, signal)), {"iterations": phases, "repeats": 3}
    return text, params, fft(signal, phases)[:8], fft(signal * 3, phases)[offset : offset + 8]


def day18(rng):
    grid = cells(random_grid(rng, "...#", smallest=5, largest=5))
    middle = 2 + 2j
    grid |= {middle + complex(x, y): "." for x, y in product((-1, 0, 1), repeat=2)}
    grid |= dict(zip(rng.sample([p for p in grid if abs(p - middle) > 1.5], 5), "abcAB"))
    grid[middle] = "@"

    def fewest(robots, walls):
        def moves(state):
            """One robot walks until it has a new key; only then may another go."""
            at, walking, keys = state
            for i, d in product(range(len(at)) if walking is None else [walking], STEPS):
                tile = "#" if at[i] + d in walls else grid.get(at[i] + d, "#")
                if tile != "#" and (not tile.isupper() or tile.lower() in keys):
                    held = keys | {tile} if tile.islower() else keys
                    yield ((*at[:i], at[i] + d, *at[i + 1 :]), i if held == keys else None, held), 1

        costs = cheapest([(robots, None, frozenset())], moves)
        return min((n for (*_, keys), n in costs.items() if len(keys) == 3), default=None)

    rows = ["".join(grid.get(complex(x, y), "#") for x in range(-1, 6)) for y in range(-1, 6)]
    four = tuple(middle + d * (1 + 1j) for d in STEPS)
    cross = {middle + d for d in (0, *STEPS)}
    return "\n".join(rows), {}, fewest((middle,), ()), fewest(four, cross)


def day19(rng):
    """A program that pulls where low * y <= 7 * x <= high * y."""
    low = rng.randint(2, 8)
    high, ship = low + rng.randint(4, 7), rng.randint(2, 3)
    text = (
        f"3,50,3,51,1002,50,7,50,1002,51,{low},52,1002,51,{high},53,"
        "7,50,52,52,7,53,50,53,1,52,53,52,1008,52,0,52,4,52,99"
    )
    beam = {(x, y) for x, y in product(range(30), repeat=2) if low * y <= 7 * x <= high * y}
    fits = [(x, y) for x, y in beam if beam >= {*product(range(x, x + ship), range(y, y + ship))}]
    x, y = min(fits, key=sum)
    return text, {"area": 12, "ship": ship}, sum(max(p) < 12 for p in beam), x * 10_000 + y


def shuffled(techniques, cards, times):
    deck = list(range(cards))
    for technique in techniques * times:
        last = technique.split()[-1]
        if last == "stack":
            deck.reverse()
        elif technique.startswith("cut"):
            deck = deck[int(last) :] + deck[: int(last)]
        else:
            table = {i * int(last) % cards: card for i, card in enumerate(deck)}
            deck = [table[i] for i in range(cards)]
    return deck


def day22(rng):
    cards, times, n = rng.choice([10, 11, 13, 16]), rng.randint(1, 12), rng.randrange(10)
    kinds = ["deal into new stack", "deal with increment 3", "deal with increment 7"]
    techniques = rng.choices([*kinds, f"cut {rng.randint(-9, 9)}", "cut -2"], k=5)
    params = {"cards": cards, "times": times, "card": n, "position": n}
    once, often = shuffled(techniques, cards, 1), shuffled(techniques, cards, times)
    return "\n".join(techniques), params, once.index(n), often[n]


def bugs(rows, minutes):
    grid, middle = cells(rows), 2 + 2j

    def flat(p, level):
        return [(p + d, level) for d in STEPS if p + d in grid]

    def folded(p, level):
        for d in STEPS:
            if p + d not in grid:
                yield middle + d, level - 1
            elif p + d == middle:
                yield from ((q, level + 1) for q in grid if q - d not in grid)
            else:
                yield p + d, level

    def minute(alive, beside):
        touched = Counter(tile for bug in alive for tile in beside(*bug))
        return {t for t, n in touched.items() if n == 1 or (n == 2 and t not in alive)}

    history = [{(p, 0) for p in grid if grid[p] == "#"}]
    while history[-1] not in history[:-1]:
        history.append(minute(history[-1], flat))
    alive = history[0]
    for _ in range(minutes):
        alive = minute(alive, folded)
    return sum(2 ** int(5 * p.imag + p.real) for p, _ in history[-1]), len(alive)


def day24(rng):
    rows, minutes = random_grid(rng, "..#", smallest=5, largest=5), rng.randint(1, 4)
    rows[2] = f"{rows[2][:2]}.{rows[2][3:]}"
    return "\n".join(rows), {"iterations": minutes}, *bugs(rows, minutes)
