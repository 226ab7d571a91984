import re
from collections import Counter
from itertools import combinations, count, groupby, pairwise, permutations, product
from math import prod
from string import ascii_lowercase

from naive import cells, cheapest, random_grid


def day06(rng):
    lit, bright, lines = Counter(), Counter(), []
    for _ in range(rng.randint(1, 12)):
        action = rng.choice(["turn on", "turn off", "toggle"])
        (left, right), (top, bottom) = (sorted(rng.choices(range(6), k=2)) for _ in "xy")
        lines.append(f"{action} {left + 994},{top} through {right + 994},{bottom}")
        for p in product(range(left, right + 1), range(top, bottom + 1)):
            lit[p] = {"turn on": 1, "turn off": 0, "toggle": 1 - lit[p]}[action]
            bright[p] = max(0, bright[p] + {"turn on": 1, "turn off": -1, "toggle": 2}[action])
    return "\n".join(lines), {}, lit.total(), bright.total()


def day09(rng):
    cities = "ABCDE"[: rng.randint(2, 5)]
    roads = {pair: rng.randint(1, 30) for pair in combinations(cities, 2)}
    routes = [sum(roads[min(p), max(p)] for p in pairwise(order)) for order in permutations(cities)]
    text = "\n".join(f"{a} to {b} = {distance}" for (a, b), distance in roads.items())
    return text, {}, min(routes), max(routes)


def day10(rng):
    text = digits = "".join(rng.choice("1122330") * rng.choice([1, 1, 2, 3, 12]) for _ in range(4))
    iterations = rng.randint(1, 18)
    for _ in range(iterations):
        digits = "".join(str(len(list(run))) + digit for digit, run in groupby(digits))
    return text, {"iterations": iterations}, len(digits)


def next_password(old):
    straights = [ascii_lowercase[i : i + 3] for i in range(24)]
    while True:
        head = old.rstrip("z")
        old = (head[:-1] + chr(ord(head[-1]) + 1)).ljust(8, "a")
        if (
            len(set(re.findall(r"(.)\1", old))) > 1
            and not set(old) & set("iol")
            and any(straight in old for straight in straights)
        ):
            return old


def day11(rng):
    old = rng.choice(["aabcc", "xxyzz", "bcdee", "ffpqr"]) + "".join(rng.choices("ahikxz", k=3))
    return old, {}, next_password(old)


def day15(rng):
    ingredients = [
        [*rng.choices(range(-2, 6), k=4), rng.randint(1, 4)] for _ in range(rng.randint(1, 4))
    ]
    cookies = [
        [sum(amount * value for amount, value in zip(amounts, kind)) for kind in zip(*ingredients)]
        for amounts in product(range(7), repeat=len(ingredients))
        if sum(amounts) == 6
    ]
    scores = [(prod(max(0, total) for total in cookie[:4]), cookie[4]) for cookie in cookies]
    form = "Salt: capacity {}, durability {}, flavor {}, texture {}, calories {}"
    text = "\n".join(form.format(*ingredient) for ingredient in ingredients)
    meal = max((score for score, calories in scores if calories == 15), default=None)
    return text, {"teaspoons": 6, "calories": 15}, max(scores)[0], meal


def day18(rng):
    rows, iterations = random_grid(rng, "#.", largest=5), rng.randint(0, 3)
    yard, around = cells(rows), [complex(*d) for d in product((-1, 0, 1), repeat=2) if any(d)]

    def lights(stuck):
        lit = {p for p in yard if yard[p] == "#"} | stuck
        for _ in range(iterations):
            near = Counter(p + d for p in lit for d in around)
            lit = {p for p in yard if near[p] == 3 or (near[p] == 2 and p in lit)} | stuck
        return len(lit)

    corners = {complex(x, y) for x in (0, len(rows[0]) - 1) for y in (0, len(rows) - 1)}
    return "\n".join(rows), {"iterations": iterations}, lights(set()), lights(corners)


def day19(rng):
    def molecule(most):
        return "".join(rng.choices("HO", k=rng.randint(1, most)))

    rules, medicine = [(source, molecule(3)) for source in "eeHHOO"], molecule(6)

    def replacements(old):
        places = product(rules, range(len(old)))
        return {old[:i] + new + old[i + 1 :] for (source, new), i in places if old[i] == source}

    steps = cheapest(["e"], lambda old: [(new, 1) for new in replacements(old) if len(new) <= 6])
    text = "".join(f"{source} => {new}\n" for source, new in rules) + "\n" + medicine
    return text, {}, len(replacements(medicine)), steps.get(medicine)


def first_house(presents, each, stops):
    houses = Counter()
    for elf in count(1):
        for house in range(elf, min(presents // each + 1, elf * stops) + 1, elf):
            houses[house] += each * elf
        if houses[elf] >= presents:
            return elf


def day20(rng):
    presents = rng.randint(1, rng.choice([100, 8000]))
    return str(presents), {}, first_house(presents, 10, presents), first_house(presents, 11, 50)


def duel(player, boss, damage, mana, toll, effects=None, my_turn=True):
    """What is spent in each way of winning."""
    effects = effects or {}
    player -= toll * my_turn
    if player <= 0:
        return []
    boss, mana = boss - 3 * ("poison" in effects), mana + 101 * ("recharge" in effects)
    blow = max(1, damage - 7 * ("shield" in effects))
    effects = {name: turns - 1 for name, turns in effects.items() if turns > 1}
    if boss <= 0:
        return [0]
    if not my_turn:
        return duel(player - blow, boss, damage, mana, toll, effects)
    spells = [(53, 4, 0, {}), (73, 2, 2, {}), (113, 0, 0, {"shield": 6})]
    spells += [(173, 0, 0, {"poison": 6}), (229, 0, 0, {"recharge": 5})]
    return [
        cost + rest
        for cost, hit, heal, new in spells
        if cost <= mana and not new.keys() & effects.keys()
        for rest in duel(player + heal, boss - hit, damage, mana - cost, toll, effects | new, False)
    ]


def day22(rng):
    player, boss, damage = rng.randint(5, 18), rng.randint(1, 18), rng.randint(7, 9)
    mana = rng.randint(200, 300)
    least = [min(duel(player, boss, damage, mana, toll), default=None) for toll in (0, 1)]
    return f"Hit Points: {boss}\nDamage: {damage}", {"hit_points": player, "mana": mana}, *least


def balances(weights, share):
    """Each group of that weight whose rest can be split into such groups."""
    for size in range(1, len(weights) + 1):
        for group in combinations(weights, size):
            if sum(group) == share:
                rest = list((Counter(weights) - Counter(group)).elements())
                if not rest or any(balances(rest, share)):
                    yield group


def day24(rng):
    cuts = {*range(0, 25, rng.choice([6, 8, 24])), *rng.sample(range(25), 4)}
    weights = [b - a for a, b in pairwise(sorted(cuts))]
    best = [
        min(((len(g), prod(g)) for g in balances(weights, 24 // n)), default=(0, None))[1]
        for n in (3, 4)
    ]
    return "\n".join(map(str, weights)), {}, *best
