from fractions import Fraction
from itertools import combinations, count, cycle, pairwise, product
from math import prod

from naive import STEPS, cells, cheapest, closure, random_grid


def day05(rng):
    seeds = [n for _ in range(2) for n in (rng.randrange(40), rng.randint(1, 12))]
    blocks, places = [f"seeds: {' '.join(map(str, seeds))}"], list(range(100))
    for name in "seed-to-soil", "soil-to-location":
        cuts = sorted(rng.sample(range(50), 4))
        rules = [(rng.randrange(40), a, b - a) for a, b in rng.sample([*pairwise(cuts)], 2)]
        blocks.append("\n".join([f"{name} map:", *(" ".join(map(str, r)) for r in rules)]))
        moved = {start + i: to + i for to, start, n in rules for i in range(n)}
        places = [moved.get(place, place) for place in places]
    ranged = [places[start + i] for start, n in (seeds[:2], seeds[2:]) for i in range(n)]
    return "\n\n".join(blocks), {}, min(places[seed] for seed in seeds), min(ranged)


def day06(rng):
    times, records = rng.sample(range(1, 25), 2), rng.sample(range(70), 2)

    def ways(time, record):
        return sum(hold * (time - hold) > record for hold in range(time + 1))

    joined = (int("".join(map(str, row))) for row in (times, records))
    text = "Time:     {:3} {:3}\nDistance: {:3} {:3}".format(*times, *records)
    return text, {}, prod(map(ways, times, records)), ways(*joined)


def day08(rng):
    names = ["AAA", "ZZZ", "BBA", "BBZ", "CCC", "DDD"]
    turns = "".join(rng.choices("LR", k=rng.randint(1, 3)))
    nodes = {name: dict(zip("LR", rng.choices(names, k=2))) for name in names}

    def steps(ghosts, is_goal):
        for step, turn in zip(range(1, 200), cycle(turns)):
            ghosts = [nodes[ghost][turn] for ghost in ghosts]
            if all(map(is_goal, ghosts)):
                return step

    text = f"{turns}\n\n" + "\n".join(f"{n} = ({to['L']}, {to['R']})" for n, to in nodes.items())
    return text, {}, steps(["AAA"], "ZZZ".__eq__), steps(["AAA", "BBA"], lambda n: n[2] == "Z")


def day11(rng):
    rows = random_grid(rng, ".....#")
    galaxies = [(int(p.real), int(p.imag)) for p, tile in cells(rows).items() if tile == "#"]

    def total(expansion):
        return sum(
            1 if any(galaxy[axis] == line for galaxy in galaxies) else expansion
            for a, b in combinations(galaxies, 2)
            for axis in (0, 1)
            for line in range(*sorted((a[axis], b[axis])))
        )

    return "\n".join(rows), {}, total(2), total(10**6)


def day12(rng):
    springs = "".join(rng.choices("???.#", k=rng.randint(1, 5)))
    groups = rng.choices([1, 1, 2, 3], k=rng.randint(1, 2))

    def ways(copies):
        row = "?".join([springs] * copies)
        rows = map("".join, product(*(".#" if spring == "?" else spring for spring in row)))
        return sum([len(run) for run in r.split(".") if run] == groups * copies for r in rows)

    return f"{springs} {','.join(map(str, groups))}", {"copies": 2}, ways(1), ways(2)


def day14(rng):
    rows, cycles = random_grid(rng, "...OO#"), rng.randint(1, 30)

    def tilted(directions):
        grid = cells(rows)
        for d in directions:
            while rolling := [p for p in grid if grid[p] == "O" and grid.get(p + d) == "."]:
                for p in rolling:
                    grid[p], grid[p + d] = ".", "O"
        return sum(len(rows) - int(p.imag) for p in grid if grid[p] == "O")

    return "\n".join(rows), {"cycles": cycles}, tilted([-1j]), tilted([-1j, -1, 1j, 1] * cycles)


def day16(rng):
    rows = random_grid(rng, "...//\\\\|-")
    grid = cells(rows)

    def onward(beam):
        p, d = beam
        bent = {"/": [-1j * d.conjugate()], "\\": [1j * d.conjugate()]}
        bent |= {"|": [1j, -1j]} if d.real else {"-": [1, -1]}
        return [(p + e, e) for e in bent.get(grid[p], [d]) if p + e in grid]

    lit = {
        (p, d): len({q for q, _ in closure([(p, d)], onward)})
        for p, d in product(grid, STEPS)
        if p - d not in grid
    }
    return "\n".join(rows), {}, lit[0, 1], max(lit.values())


def day17(rng):
    rows = random_grid(rng, "1112359", smallest=2, largest=12)
    grid, end = cells(rows), complex(len(rows[0]) - 1, len(rows) - 1)

    def least(shortest, longest):
        def moves(state):
            p, d, run = state
            ways = [(d, run + 1)] * (run < longest) + [(d * 1j, 1), (d / 1j, 1)] * (run >= shortest)
            return [((p + e, e, n), int(grid[p + e])) for e, n in ways if p + e in grid]

        costs = cheapest([(0, 1, 0), (0, 1j, 0)], moves).items()
        return min((c for (p, _, run), c in costs if p == end and run >= shortest), default=None)

    return "\n".join(rows), {}, least(1, 3), least(4, 10)


def day19(rng):
    names, flows = ["in", "b", "c", "A", "R"], {}
    for i, name in enumerate(names[:3], 1):
        tests = [f"{rng.choice('xmas')}{rng.choice('<>')}{rng.randrange(6)}" for _ in range(2)]
        flows[name] = list(zip([*tests, ""], rng.choices(names[i:], k=3)))

    def passes(test, part):
        difference = part["xmas".index(test[0])] - int(test[2:])
        return difference < 0 if test[1] == "<" else difference > 0

    def is_accepted(part):
        name = "in"
        while name in flows:
            name = next(to for test, to in flows[name] if not test or passes(test, part))
        return name == "A"

    parts = [rng.choices(range(1, 5), k=4) for _ in range(4)]
    rules = {n: ",".join(f"{t}:{to}".lstrip(":") for t, to in flow) for n, flow in flows.items()}
    lines = [f"{name}{{{rule}}}" for name, rule in rules.items()]
    lines += ["", *("{{x={},m={},a={},s={}}}".format(*part) for part in parts)]
    every = sum(map(is_accepted, product(range(1, 5), repeat=4)))
    return "\n".join(lines), {"highest": 4}, sum(map(sum, filter(is_accepted, parts))), every


def day20(rng):
    """Two counters, wired as in the real inputs."""
    wires = {"broadcaster": ["a0", "b0"], "&hub": ["rx"]}
    for c in "ab":
        bits = ["1", *rng.choices("01", k=rng.randint(1, 2)), "1"]
        for i, bit in enumerate(bits):
            wires[f"%{c}{i}"] = [f"{c}{i + 1}"] * (i + 1 < len(bits)) + [f"{c}c"] * (bit == "1")
        wires[f"&{c}c"] = [f"{c}{i}" for i, b in enumerate(bits) if b == "0" or not i] + [f"{c}n"]
        wires[f"&{c}n"] = ["hub"]
    outputs = {name.lstrip("%&"): targets for name, targets in wires.items()}
    on, last, sent, first = {}, {}, [], None
    for press in count(1):
        pulses = [("button", "broadcaster", False)]
        for source, name, high in pulses:
            last[source, name] = high
            first = first or (press if name == "rx" and not high else None)
            if f"&{name}" in wires:
                high = not all(last.get((s, name)) for s in outputs if name in outputs[s])
            elif f"%{name}" in wires and not high:
                high = on[name] = not on.get(name)
            elif name != "broadcaster":
                continue
            pulses += [(name, target, high) for target in outputs[name]]
        sent += [high for *_, high in pulses if press <= 20]
        if first and press >= 20:
            text = "\n".join(f"{name} -> {', '.join(to)}" for name, to in wires.items())
            return text, {"presses": 20}, sent.count(True) * sent.count(False), first


def day21(rng):
    size, steps = rng.randint(3, 8), rng.randint(1, 24)
    start = complex(rng.randrange(size), rng.randrange(size))
    clear_x, clear_y = {0, start.real, size - 1}, {0, start.imag, size - 1}
    if rng.random() < 0.5:  # as in no real input
        clear_x, clear_y = {start.real}, set()
    squares = list(product(range(size), repeat=2))
    rocks = {(x, y) for x, y in squares if x not in clear_x and y not in clear_y}
    rocks = {rock for rock in sorted(rocks) if rng.random() < 0.5}

    def plots(is_open):
        here = {start}
        for _ in range(steps):
            here = set(filter(is_open, {p + d for p in here for d in STEPS}))
        return len(here)

    text = "\n".join(
        "".join("S" if complex(x, y) == start else ".#"[(x, y) in rocks] for x in range(size))
        for y in range(size)
    )
    garden = set(squares) - rocks
    one = plots(lambda p: (p.real, p.imag) in garden)
    return text, {"steps": steps}, one, plots(lambda p: (p.real % size, p.imag % size) in garden)


def day22(rng):
    bricks, lines, z = [], [], 1
    for _ in range(rng.randint(1, 9)):
        low = [rng.randrange(3), rng.randrange(2), z + rng.randrange(2)]
        high = list(low)
        high[rng.randrange(3)] += rng.randrange(3)
        bricks.append(set(product(*(range(a, b + 1) for a, b in zip(low, high)))))
        lines.append("{},{},{}~{},{},{}".format(*low, *high))
        z = high[2] + 1

    def settle(bricks):
        settled = []
        for brick in bricks:
            lower = brick
            while all(cube[2] for cube in lower) and not any(lower & other for other in settled):
                brick, lower = lower, {(x, y, z - 1) for x, y, z in lower}
            settled.append(brick)
        return settled

    pile = settle(bricks)
    rests = (pile[:i] + pile[i + 1 :] for i in range(len(pile)))
    falls = [sum(a != b for a, b in zip(rest, settle(rest))) for rest in rests]
    return "\n".join(rng.sample(lines, len(lines))), {}, falls.count(0), sum(falls)


def day23(rng):
    inner = random_grid(rng, ".........##>v", smallest=2, largest=4)
    wall = "#" * len(inner[0])
    rows = [f"#.{wall}", *(f"#{row}#" for row in inner), f"{wall}.#"]
    grid, goal = cells(rows), complex(len(wall), len(rows) - 1)

    def hikes(path, slopes):
        if path[-1] == goal:
            yield len(path) - 1
        for d in slopes.get(grid[path[-1]], STEPS):
            if grid.get(p := path[-1] + d, "#") != "#" and p not in path:
                yield from hikes([*path, p], slopes)

    longest = (max(hikes([1], slopes), default=None) for slopes in ({">": [1], "v": [1j]}, {}))
    return "\n".join(rows), {}, *longest


def day24(rng):
    rock, speed = rng.choices(range(10, 40), k=3), rng.choices(range(-3, 4), k=3)
    hail = []
    for time in rng.sample(range(1, 9), 6):
        v = rng.choices(range(-4, 5), k=3)
        hail.append([p + time * (s - dv) for p, s, dv in zip(rock, speed, v)] + v)
    crossings = 0
    for (x, y, _, dx, dy, _), (x2, y2, _, dx2, dy2, _) in combinations(hail, 2):
        if determinant := dx2 * dy - dx * dy2:
            c, c2 = dy * x - dx * y, dy2 * x2 - dx2 * y2  # each line is dy * X - dx * Y = c
            cx = Fraction(c * dx2 - c2 * dx, determinant)
            cy = Fraction(c * dy2 - c2 * dy, determinant)
            ahead = (cx - x) * dx + (cy - y) * dy >= 0 and (cx - x2) * dx2 + (cy - y2) * dy2 >= 0
            crossings += ahead and 5 <= cx <= 45 and 5 <= cy <= 45
    text = "\n".join("{}, {}, {} @ {}, {}, {}".format(*stone) for stone in hail)
    return text, {"low": 5, "high": 45}, crossings, sum(rock)


def day25(rng):
    """Two groups in which everything is wired to everything, with three wires between them."""
    names, a, b = rng.sample("abcdefghijklmnop", 16), rng.randint(5, 8), rng.randint(5, 8)
    left, right = names[:a], names[a : a + b]
    wires = [*combinations(left, 2), *combinations(right, 2)]
    wires += rng.sample(list(product(left, right)), 3)
    lines = {x: " ".join(to for name, to in wires if name == x) for x in sorted(names)}
    return "\n".join(f"{name}: {to}" for name, to in lines.items() if to), {}, a * b
