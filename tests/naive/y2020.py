from collections import Counter
from functools import cache
from itertools import product
from math import prod

from naive import cells, random_grid

MAY_REFUSE = {(20, 1), (20, 2)}  # random edges can be alike by chance
AROUND = [complex(x, y) for x, y in product((-1, 0, 1), repeat=2) if x or y]
HEX = {"e": (2, 0), "se": (1, 1), "sw": (-1, 1), "w": (-2, 0), "nw": (-1, -1), "ne": (1, -1)}
MONSTER = [(0, 18), *((1, x) for x in (0, 5, 6, 11, 12, 17, 18, 19))]
MONSTER += [(2, x) for x in range(1, 17, 3)]


def seated(rows, see_through, tolerance):
    room = cells(rows)

    def look(p, d):
        return look(p + d, d) if room.get(p + d) == see_through else p + d

    seen = {p: {look(p, d) for d in AROUND} for p in room if room[p] != "."}
    history, taken = [], set()
    while taken not in history:
        history.append(taken)
        taken = {p for p in seen if len(seen[p] & taken) < (tolerance if p in taken else 1)}
    return len(taken) if taken == history[-1] else None


def day11(rng):
    rows = random_grid(rng, "LLL.")
    rows[0] = "L" + rows[0][1:]
    return "\n".join(rows), {}, seated(rows, "", 4), seated(rows, ".", 5)


def day14(rng):
    program, values, floating = [], {}, {}
    for _ in range(rng.randint(1, 8)):
        mask, address, value = rng.choices("00X1", k=5), rng.randrange(32), rng.randrange(32)
        program += [f"mask = {''.join(mask):0>36}", f"mem[{address}] = {value}"]
        masked = (bit if m == "X" else m for m, bit in zip(mask, f"{value:05b}"))
        values[address] = int("".join(masked), 2)
        choices = ({"0": bit, "1": "1", "X": "01"}[m] for m, bit in zip(mask, f"{address:05b}"))
        floating |= dict.fromkeys(product(*choices), value)
    return "\n".join(program), {}, sum(values.values()), sum(floating.values())


def life(alive, steps, rounds, stay, born):
    for _ in range(rounds):
        crowd = Counter(tuple(map(sum, zip(p, step))) for p in alive for step in steps)
        alive = {p for p, n in crowd.items() if n in (stay if p in alive else born)}
    return len(alive)


def cubes(rows, dimensions, cycles):
    alive = {(p.real, p.imag, 0, 0) for p, cube in cells(rows).items() if cube == "#"}
    steps = [(*step, 0)[:4] for step in product((-1, 0, 1), repeat=dimensions) if any(step)]
    return life(alive, steps, cycles, (2, 3), (3,))


def day17(rng):
    rows, cycles = random_grid(rng, ".#", largest=3), rng.randint(0, 2)
    return "\n".join(rows), {"cycles": cycles}, cubes(rows, 3, cycles), cubes(rows, 4, cycles)


def day19(rng):
    def options(parts):
        return [rng.choices(parts, k=rng.randint(1, 2)) for _ in range(rng.randint(1, 2))]

    rules = {0: [[8, 11]], 8: [[42]], 11: [[42, 31]], 3: options([1, 2])}
    rules |= {42: options([1, 2, 3]), 31: options([1, 2, 3])}
    messages = ["".join(rng.choices("ab", k=rng.randint(3, 7))) for _ in range(15)]

    def count(rules):
        @cache
        def matches(text, first, second=None):
            if second is not None:
                cuts = range(1, len(text))
                return any(matches(text[:i], first) and matches(text[i:], second) for i in cuts)
            if first in (1, 2):
                return text == " ab"[first]
            return any(matches(text, *option) for option in rules[first])

        return sum(matches(message, 0) for message in messages)

    rows = [f"{n}: " + " | ".join(" ".join(map(str, o)) for o in rules[n]) for n in rules]
    loops = {8: [[42], [42, 8]], 11: [[42, 31], [42, 99]], 99: [[11, 31]]}
    text = "\n".join([*rows, '1: "a"', '2: "b"', "", *messages])
    return text, {}, count(rules), count(rules | loops)


def day20(rng):
    """Four tiles of 12x12. Besides its monsters, the picture has one that is torn over its side."""
    monsters = {(top + y, x) for top in rng.sample(range(10), 2) for y, x in MONSTER}
    torn = {divmod(22 * (14 + y) + 12 + x, 22) for y, x in MONSTER}
    rough = monsters | torn | {(rng.randrange(20), rng.randrange(20)) for _ in range(40)}
    sheet = [rng.choices(".#", k=23) for _ in range(23)]
    for y, x in product(range(20), repeat=2):
        sheet[y + 1 + y // 10][x + 1 + x // 10] = ".#"[(y, x) in rough]
    names, tiles = rng.sample(range(1000, 9999), 4), []
    for name, (top, left) in zip(names, product((0, 11), repeat=2)):
        tile = [row[left : left + 12] for row in sheet[top : top + 12]]
        for turn in range(rng.randrange(8)):
            tile = tile[::-1] if turn % 2 else list(zip(*tile))
        tiles.append("\n".join([f"Tile {name}:", *map("".join, tile)]))
    rng.shuffle(tiles)
    return "\n\n".join(tiles), {}, prod(names), len(rough - monsters)


def combat(one, two, recursive):
    """The winner, or None after a repeat, and that player's deck."""
    seen = []
    while one and two:
        if (one, two) in seen:
            return None, one
        seen.append((one, two))
        (a, *one), (b, *two) = one, two
        winner = 1 if a > b else 2
        if recursive and len(one) >= a and len(two) >= b:
            winner = combat(one[:a], two[:b], True)[0]
        one, two = (one, [*two, b, a]) if winner == 2 else ([*one, a, b], two)
    return (1, one) if one else (2, two)


def day22(rng):
    size = rng.randint(1, 6)
    cards = rng.sample(range(1, 2 * size + 1), 2 * size)
    one, two = cards[:size], cards[size:]
    (winner, plain), (_, recursive) = combat(one, two, False), combat(one, two, True)
    first, second = (sum(i * c for i, c in enumerate(d[::-1], 1)) for d in (plain, recursive))
    text = "\n".join(map(str, ["Player 1:", *one, "", "Player 2:", *two]))
    return text, {}, first if winner else None, second


def day24(rng):
    routes = [rng.choices(list(HEX), k=rng.randint(1, 3)) for _ in range(rng.randint(1, 8))]
    black, days = set(), rng.randint(0, 5)
    for route in routes:
        black ^= {tuple(map(sum, zip(*map(HEX.get, route))))}
    text = "\n".join(map("".join, routes))
    return text, {"days": days}, len(black), life(black, HEX.values(), days, (1, 2), (2,))
