import re
from itertools import combinations, pairwise, product
from math import prod


def day01(rng):
    turns = [(rng.choice("LR"), rng.choice([1, 49, 50, 100, 150, 201])) for _ in range(6)]
    dial, stops, passes = 50, 0, 0
    for side, clicks in turns:
        for _ in range(clicks):
            dial = (dial + (1 if side == "R" else -1)) % 100
            passes += dial == 0
        stops += dial == 0
    return "\n".join(f"{side}{clicks}" for side, clicks in turns), {}, stops, passes


def day02(rng):
    middle = int(str(rng.randint(1, 120)) * rng.randint(1, 6))
    first, last = max(1, middle - rng.randint(0, 200)), middle + rng.randint(0, 200)
    twice, more = (
        sum(n for n in range(first, last + 1) if re.fullmatch(pattern, str(n)))
        for pattern in (r"(.+)\1", r"(.+)\1+")
    )
    return f"{first}-{last}", {}, twice, more


def day03(rng):
    bank = "".join(rng.choices("1789", k=rng.randint(12, 15)))
    return bank, {}, *("".join(max(combinations(bank, size))) for size in (2, 12))


def day08(rng):
    points = [rng.choices(range(1000), k=3) for _ in range(rng.randint(8, 14))]
    pairs = sorted(
        combinations(range(len(points)), 2),
        key=lambda pair: sum((a - b) ** 2 for a, b in zip(points[pair[0]], points[pair[1]])),
    )
    groups, limit = list(range(len(points))), rng.randint(1, 5)
    for joined, (i, j) in enumerate(pairs, 1):
        groups = [groups[i] if group == groups[j] else group for group in groups]
        if joined == limit:
            largest = prod(sorted(map(groups.count, set(groups)))[-3:])
        if len(set(groups)) == 1:
            text = "\n".join(",".join(map(str, point)) for point in points)
            return text, {"pairs": limit}, largest, points[i][0] * points[j][0]


def tiles_between(p, q):
    return set(product(*(range(min(a, b), max(a, b) + 1) for a, b in zip(p, q))))


def theater(corners):
    """A tile is inside if a ray to its left crosses an odd number of upright edges."""
    edges = list(pairwise(corners + corners[:1]))
    allowed = {tile for edge in edges for tile in tiles_between(*edge)}
    for x, y in product(range(max(map(max, corners))), repeat=2):
        if sum(p[0] < x and (p[1] > y) != (q[1] > y) for p, q in edges) % 2:
            allowed.add((x, y))
    rectangles = [tiles_between(p, q) for p, q in combinations(corners, 2)]
    return max(map(len, rectangles)), max(len(tiles) for tiles in rectangles if tiles <= allowed)


def day09(rng):
    """A bar chart above a line and another below it, whose bars may stand side by side."""
    xs = sorted(rng.sample(range(10), rng.randint(2, 6)))
    top, bottom = (
        [(x, y) for bar, y in zip(pairwise(xs), rng.choices(heights, k=5)) for x in bar]
        for heights in (range(5), range(5, 10))
    )
    corners = list(dict.fromkeys(top + bottom[::-1]))
    if rng.random() < 0.5:
        corners = [(y, x) for x, y in corners]
    return "\n".join(f"{x},{y}" for x, y in corners), {}, *theater(corners)


def day10(rng):
    size = rng.randint(1, 4)
    buttons = [rng.sample(range(size), rng.randint(1, size)) for _ in range(rng.randint(1, 4))]

    def counters(presses):
        return [sum(n for n, wires in zip(presses, buttons) if i in wires) for i in range(size)]

    goal = counters(rng.choices(range(3), k=4))
    goal[0] += rng.random() < 0.2
    lights = [n % 2 for n in counters(rng.choices(range(2), k=4))]
    toggles = product(range(2), repeat=len(buttons))
    raises = product(*(range(min(goal[i] for i in wires) + 1) for wires in buttons))
    wiring = " ".join(f"({','.join(map(str, wires))})" for wires in buttons)
    return (
        f"[{''.join('.#'[on] for on in lights)}] {wiring} {{{','.join(map(str, goal))}}}",
        {},
        min(sum(presses) for presses in toggles if [n % 2 for n in counters(presses)] == lights),
        min((sum(presses) for presses in raises if counters(presses) == goal), default=None),
    )


def packs(width, height, presents):
    """Every union of one placing for each present, a set of complex cells."""
    region = {complex(x, y) for x in range(width) for y in range(height)}
    taken = {frozenset()}
    for present in presents:
        mirrors = present, {cell.conjugate() for cell in present}
        turned = [[cell * 1j**n for cell in cells] for cells in mirrors for n in range(4)]
        moved = {frozenset(c - cells[0] + to for c in cells) for cells in turned for to in region}
        placings = [cells for cells in moved if cells <= region]
        taken = {used | cells for used in taken for cells in placings if not used & cells}
    return bool(taken)


def day12(rng):
    shapes = ["".join(rng.sample("#####.." + rng.choice(["..", "##"]), 9)) for _ in range(2)]
    width, height, counts = rng.randint(2, 5), rng.randint(3, 4), [rng.randint(0, 2), 1]
    presents = [
        {complex(*divmod(i, 3)) for i in range(9) if shape[i] == "#"}
        for shape, count in zip(shapes, counts)
        for _ in range(count)
    ]
    text = "".join(f"{i}:\n{s[:3]}\n{s[3:6]}\n{s[6:]}\n\n" for i, s in enumerate(shapes))
    return f"{text}{width}x{height}: {counts[0]} 1", {}, int(packs(width, height, presents))
