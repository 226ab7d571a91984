from collections import Counter
from itertools import combinations, pairwise, permutations, product

from naive import STEPS, cells, cheapest, closure, random_grid


def day02(rng):
    def safe(levels):
        steps = {b - a for a, b in pairwise(levels)}
        return steps <= {1, 2, 3} or steps <= {-1, -2, -3}

    reports = [rng.choices(range(1, 9), k=rng.randint(2, 5)) for _ in range(20)]
    dampened = sum(any(map(safe, combinations(report, len(report) - 1))) for report in reports)
    text = "\n".join(" ".join(map(str, report)) for report in reports)
    return text, {}, sum(map(safe, reports)), dampened


def day05(rng):
    pages = rng.sample(range(10, 20), rng.choice([3, 5]))
    rules = [rng.choices([(a, b), (b, a)], [15, 1])[0] for a, b in combinations(sorted(pages), 2)]
    orders = [o for o in permutations(pages) if not set(combinations(o[::-1], 2)) & set(rules)]
    middles = {order[len(pages) // 2] for order in orders}
    text = "\n".join(f"{a}|{b}" for a, b in rules) + "\n\n" + ",".join(map(str, pages))
    if tuple(pages) in orders:
        return text, {}, pages[len(pages) // 2], 0
    return text, {}, 0, middles.pop() if len(middles) == 1 else None


def day06(rng):
    rows = random_grid(rng, "...#", smallest=4)
    rows[2] = rows[2][:2] + "^" + rows[2][3:]
    return "\n".join(rows), {}, *patrols(rows)


def patrols(rows):
    def visited(lab):
        p, d, seen = next(p for p in lab if lab[p] == "^"), -1j, set()
        while p in lab and (p, d) not in seen:
            seen.add((p, d))
            p, d = (p, d * 1j) if lab.get(p + d) == "#" else (p + d, d)
        return None if p in lab else len({p for p, _ in seen})

    lab = cells(rows)
    traps = sum(visited(lab | {p: "#"}) is None for p in lab if lab[p] == ".")
    return visited(lab), visited(lab) and traps


def day07(rng):
    lines, totals = [], [0, 0]
    for _ in range(8):
        value, numbers = rng.randrange(40), rng.choices([0, 1, 2, 3, 10], k=rng.randint(1, 4))
        plain = joined = {numbers[0]}
        for n in numbers[1:]:
            plain = {new for m in plain for new in (m + n, m * n)}
            joined = {new for m in joined for new in (m + n, m * n, int(f"{m}{n}"))}
        lines.append(f"{value}: " + " ".join(map(str, numbers)))
        totals = [totals[0] + value * (value in plain), totals[1] + value * (value in joined)]
    return "\n".join(lines), {}, *totals


def day09(rng):
    text = "".join(rng.choices("01234579", k=rng.randint(1, 12)))
    return text, {}, *checksums(text)


def checksums(text):
    disk = "".join(("." if i % 2 else str(i // 2)) * int(size) for i, size in enumerate(text))
    by_blocks, by_files = disk.rstrip("."), disk
    while "." in by_blocks:
        by_blocks = by_blocks[:-1].replace(".", by_blocks[-1], 1).rstrip(".")
    for name in sorted(set(disk) - {"."}, reverse=True):
        file, space = name * disk.count(name), "." * disk.count(name)
        if space in by_files[: by_files.index(name)]:
            by_files = by_files.replace(file, space).replace(space, file, 1)
    return [sum(i * int(c) for i, c in enumerate(d) if c != ".") for d in (by_blocks, by_files)]


def day12(rng):
    rows = random_grid(rng, "AAB", largest=5)
    garden = cells(rows)
    price = discounted = 0
    for plot in garden:  # each plot pays for its region's fence once
        region = closure([plot], lambda p: [p + d for d in STEPS if garden.get(p + d) == garden[p]])
        price += sum(p + d not in region for p in region for d in STEPS)
        for p, d in product(region, STEPS):  # a region has as many sides as corners
            a, b, between = (p + step in region for step in (d, d * 1j, d + d * 1j))
            discounted += not (a or b) or (a and b and not between)
    return "\n".join(rows), {}, price, discounted


def day13(rng):
    ax, ay, bx, by = rng.choices(range(1, 9), k=4)
    if rng.random() < 0.6:
        ay, by = 2 * ax, 2 * bx
    a, b = rng.choices(range(rng.choice([4, 120])), k=2)
    x, y = a * ax + b * bx + rng.choice([0, 0, 1]), a * ay + b * by
    presses = [(a, (x - a * ax) // bx) for a in range(x // ax + 1)]
    wins = [(a, b) for a, b in presses if (a * ax + b * bx, a * ay + b * by) == (x, y)]
    limited = min((3 * a + b for a, b in wins if max(a, b) <= 100), default=0)
    text = f"Button A: X+{ax}, Y+{ay}\nButton B: X+{bx}, Y+{by}\nPrize: X={x}, Y={y}"
    return text, {"offset": 0}, limited, min((3 * a + b for a, b in wins), default=0)


def maze(rng):
    rows = random_grid(rng, "..#", smallest=2, largest=4)
    tiles, width = list("".join(rows)), len(rows[0])
    start, end = rng.sample(range(len(tiles)), 2)
    tiles[start], tiles[end] = "SE"
    inner = ["#" + "".join(tiles[i : i + width]) + "#" for i in range(0, len(tiles), width)]
    return ["#" * (width + 2), *inner, "#" * (width + 2)]


def floor_start_end(rows):
    floor = {p: tile for p, tile in cells(rows).items() if tile != "#"}
    return floor, *(next(p for p in floor if floor[p] == tile) for tile in "SE")


def day16(rng):
    rows = maze(rng)
    floor, start, end = floor_start_end(rows)

    def moves(state):
        p, d = state
        return [((p, d * 1j), 1000), ((p, d / 1j), 1000)] + [((p + d, d), 1)] * (p + d in floor)

    there, back = cheapest([(start, 1)], moves), cheapest([(end, d) for d in STEPS], moves)
    through = {(p, d): there[p, d] + back[p, -d] for p, d in there if (p, -d) in back}
    best = min(through.values(), default=None)
    return "\n".join(rows), {}, best, best and len({p for p, d in through if through[p, d] == best})


def day18(rng):
    size, fallen = rng.randint(3, 6), rng.randint(0, 4)
    squares = [complex(x, y) for x, y in product(range(size), repeat=2)]
    falling = rng.sample(squares[1:-1], size * size // 2)

    def steps(n):
        free = set(squares) - set(falling[:n])
        return cheapest([0], lambda p: [(p + d, 1) for d in STEPS if p + d in free]).get(
            squares[-1]
        )

    lines = [f"{p.real:.0f},{p.imag:.0f}" for p in falling]
    blocker = next((line for n, line in enumerate(lines, 1) if steps(n) is None), None)
    names = rng.choice([("size", "fallen"), ("width", "n_bytes")])
    return "\n".join(lines), dict(zip(names, (size, fallen))), steps(fallen), blocker


def day20(rng):
    """A track round a long wall, with a dead end where S or E is short of the end of its row."""
    length, dt_min = rng.randint(3, 10), rng.randint(1, 8)
    upper, lower = (("." * rng.randrange(3) + tile).ljust(length, ".") for tile in "SE")
    inner = [upper, *["#" * (length - 1) + "."] * rng.randint(1, 3), lower]
    rows = ["#" * (length + 2), *(f"#{row}#" for row in inner), "#" * (length + 2)]
    return "\n".join(rows), {"dt_min": dt_min}, *cheats(rows, dt_min)


def cheats(rows, dt_min):
    floor, start, end = floor_start_end(rows)
    there, back = (
        cheapest([origin], lambda p: [(p + d, 1) for d in STEPS if p + d in floor])
        for origin in (start, end)
    )
    lengths = {(p, q): abs((q - p).real) + abs((q - p).imag) for p in there for q in back}
    good = [n for (p, q), n in lengths.items() if there[p] + n + back[q] <= there[end] - dt_min]
    return [sum(n <= longest for n in good) for longest in (2, 20)]


def day21(rng):
    code, robots = "".join(rng.choices("0123456789", k=2)) + "A", rng.randint(0, 1)
    return code, {"robots": robots}, int(code[:-1]) * fewest_presses(code, robots)


def fewest_presses(code, robots):
    """A search over where every arm is."""
    pads = [cells([" ^A", "<v>"])] * robots + [cells(["789", "456", "123", " 0A"])]

    def moves(state):
        arms, typed = state
        for key in "^>v<A":
            for i, pad in enumerate(pads):
                if key != "A":
                    moved = arms[i] + {"^": -1j, ">": 1, "v": 1j, "<": -1}[key]
                    if pad.get(moved, " ") != " ":
                        yield ((*arms[:i], moved, *arms[i + 1 :]), typed), 1
                    break
                key = pad[arms[i]]
            else:
                if code.startswith(typed + key):
                    yield (arms, typed + key), 1

    home = (2,) * robots + (2 + 3j,)
    return cheapest([(home, "")], moves)[home, code]


def day22(rng):
    buyers, count = rng.choices(range(2**24), k=rng.randint(1, 4)), rng.randint(4, 30)
    return "\n".join(map(str, buyers)), {"secrets": count}, *market(buyers, count)


def market(buyers, count):
    total, bananas = 0, Counter()
    for secret in buyers:
        prices = [secret % 10]
        for _ in range(count):
            secret = (secret ^ secret * 64) % 16777216
            secret = (secret ^ secret // 32) % 16777216
            secret = (secret ^ secret * 2048) % 16777216
            prices.append(secret % 10)
        total += secret
        changes = tuple(b - a for a, b in pairwise(prices))
        bananas.update({changes[i - 4 : i]: prices[i] for i in range(count, 3, -1)})
    return total, max(bananas.values())


def day23(rng):
    names = ["at", "bb", "cc", "dd", "ta", "tb", "zz"]
    links = rng.sample(list(combinations(names, 2)), rng.randint(1, 18))
    groups = [
        group
        for size in range(2, 8)
        for group in combinations(names, size)
        if all(pair in links for pair in combinations(group, 2))
    ]
    triangles = sum(len(group) == 3 and ("ta" in group or "tb" in group) for group in groups)
    [party, *others] = [group for group in groups if len(group) == len(groups[-1])]
    return "\n".join(map("-".join, links)), {}, triangles, None if others else ",".join(party)


def day24(rng):
    """An adder of three bits with any two outputs swapped, against trying every swap and sum."""
    gates = {"z00": ("x00", "XOR", "y00"), "c00": ("x00", "AND", "y00")}
    for i, carry_in, carry_out in (1, "c00", "c01"), (2, "c01", "z03"):
        gates[f"s0{i}"], gates[f"g0{i}"] = ((f"x0{i}", kind, f"y0{i}") for kind in ("XOR", "AND"))
        gates[f"z0{i}"], gates[f"p0{i}"] = ((carry_in, kind, f"s0{i}") for kind in ("XOR", "AND"))
        gates[carry_out] = f"p0{i}", "OR", f"g0{i}"

    def swapped(gates, a, b):
        return gates | {a: gates[b], b: gates[a]}

    def output(gates, x, y):
        on = {f"{name}0{i}": n >> i & 1 for name, n in (("x", x), ("y", y)) for i in range(3)}
        while ready := [w for w in gates if w not in on and {*gates[w][::2]} <= on.keys()]:
            for wire in ready:
                a, kind, b = gates[wire]
                on[wire] = int(on[a] + on[b] in {"AND": [2], "OR": [1, 2], "XOR": [1]}[kind])
        return sum(on[f"z0{i}"] << i for i in range(4)) if gates.keys() <= on.keys() else None

    def adds(gates):
        return all(
            output(gates, x, y) == x + y for x, y in product((5, 7, 0, 1, 2, 3, 4, 6), repeat=2)
        )

    pairs = list(combinations(sorted(gates), 2))
    while True:
        broken, x, y = swapped(gates, *rng.choice(pairs)), rng.randrange(8), rng.randrange(8)
        if output(broken, x, y) is not None:
            mends = [pair for pair in pairs if adds(swapped(broken, *pair))]
            if len(mends) == 1:
                break
    values = [f"{name}0{i}: {n >> i & 1}" for name, n in (("x", x), ("y", y)) for i in range(3)]
    wiring = rng.sample([f"{' '.join(gate)} -> {w}" for w, gate in broken.items()], len(broken))
    text = "\n".join([*values, "", *wiring])
    return text, {"n_swapped_pairs": 1}, output(broken, x, y), ",".join(mends[0])
