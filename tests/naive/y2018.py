from collections import Counter
from functools import cache
from itertools import count, product

from naive import cheapest, random_grid


def only_best(scores):
    """The key with the highest score, or None if there is a tie."""
    most = max(scores.values())
    best = [key for key, score in scores.items() if score == most]
    return best[0] if len(best) == 1 else None


def distance(p, q):
    return sum(abs(a - b) for a, b in zip(p, q))


def day01(rng):
    changes = [rng.randint(-9, 9) for _ in range(rng.randint(1, 6))]
    text, seen = "\n".join(f"{change:+}" for change in changes), [0]
    for change in changes * 50:
        if seen[-1] + change in seen:
            return text, {}, sum(changes), seen[-1] + change
        seen.append(seen[-1] + change)
    return text, {}, sum(changes), None


def areas(points, limit):
    """For points within 0..7, and a limit of at most four times their number."""
    owned, endless, safe = Counter(), {None}, 0
    for x, y in product(range(-3, 11), repeat=2):
        nearness = {p: -abs(x - p[0]) - abs(y - p[1]) for p in points}
        owner = only_best(nearness)
        owned[owner] += 1
        safe += -sum(nearness.values()) < limit
        if {x, y} & {-3, 10}:
            endless.add(owner)
    return max((area for p, area in owned.items() if p not in endless), default=None), safe


def day06(rng):
    points = rng.sample(list(product(range(8), repeat=2)), rng.randint(5, 12))
    limit = 4 * len(points)
    return "\n".join(f"{x}, {y}" for x, y in points), {"limit": limit}, *areas(points, limit)


def marbles(players, last):
    circle, current, scores = [0], 0, [0] * players
    for marble in range(1, last + 1):
        if marble % 23:
            current = (current + 2) % len(circle)
            circle.insert(current, marble)
        else:
            current = (current - 7) % len(circle)
            scores[marble % players] += marble + circle.pop(current)
    return max(scores)


def day09(rng):
    players, last = rng.randint(1, 30), rng.randint(1, 25)
    text = f"{players} players; last marble is worth {last} points"
    return text, {}, marbles(players, last), marbles(players, 100 * last)


def fuel(serial, width):
    cells = range(width + 1)
    rows = [[((x + 10) * y + serial) * (x + 10) // 100 % 10 - 5 for x in cells] for y in cells]
    squares = {
        f"{x},{y},{size}": sum(sum(row[x : x + size]) for row in rows[y : y + size])
        for size in cells[1:]
        for x, y in product(range(1, width - size + 2), repeat=2)
    }
    threes = {name[:-2]: power for name, power in squares.items() if name.endswith(",3")}
    return only_best(threes), only_best(squares)


def day11(rng):
    serial, width = rng.randrange(10_000), rng.randint(3, 8)
    return str(serial), {"width": width}, *fuel(serial, width)


def plants(pots, fertile, generations):
    alive = {i for i, pot in enumerate(pots) if pot == "#"}
    for _ in range(generations):
        near = {i + d for i in alive for d in range(-2, 3)}
        alive = {i for i in near if "".join(".#"[i + d in alive] for d in range(-2, 3)) in fertile}
    return sum(alive)


def day12(rng):
    pots, generations = "".join(rng.choices(".#", k=8)), rng.randint(0, 30)
    fertile = rng.sample(["".join(five) for five in product(".#", repeat=5)][1:], 9)
    text = f"initial state: {pots}\n\n" + "\n".join(f"{five} => #" for five in fertile)
    return text, {"generations": generations}, plants(pots, fertile, generations)


@cache
def recipes(length):
    board, a, b = "37", 0, 1
    while len(board) < length:
        board += str(int(board[a]) + int(board[b]))
        a, b = (a + 1 + int(board[a])) % len(board), (b + 1 + int(board[b])) % len(board)
    return board


def day14(rng):
    board, start = recipes(1010), rng.randrange(1000)
    text = board[start : start + 3]
    return text, {}, board[int(text) :][:10], board.index(text)


def combat(rows, elf_power):
    """The outcome, and how many elves are left."""
    tiles = {(y, x): tile for y, row in enumerate(rows) for x, tile in enumerate(row)}
    units = [{"at": p, "side": tile, "hp": 200} for p, tile in tiles.items() if tile in "EG"]

    def beside(p):
        return [(p[0] - 1, p[1]), (p[0], p[1] - 1), (p[0], p[1] + 1), (p[0] + 1, p[1])]

    def steps_from(start):
        return cheapest([start], lambda p: [(q, 1) for q in beside(p) if tiles[q] == "."])

    for full_rounds in count():
        for unit in sorted(units, key=lambda unit: unit["at"]):
            if unit["hp"] <= 0:
                continue
            enemies = [other for other in units if other["side"] != unit["side"]]
            if not enemies:
                elves = sum(unit["side"] == "E" for unit in units)
                return full_rounds * sum(unit["hp"] for unit in units), elves
            in_range = {p for enemy in enemies for p in beside(enemy["at"])}
            if unit["at"] not in in_range:
                steps = steps_from(unit["at"])
                if goals := [(steps[p], p) for p in in_range if p in steps]:
                    back = steps_from(min(goals)[1])
                    _, step = min((back[p], p) for p in beside(unit["at"]) if p in back)
                    tiles[unit["at"]], tiles[step], unit["at"] = ".", unit["side"], step
            if near := [enemy for enemy in enemies if enemy["at"] in beside(unit["at"])]:
                target = min(near, key=lambda enemy: (enemy["hp"], enemy["at"]))
                target["hp"] -= elf_power if unit["side"] == "E" else 3
                if target["hp"] <= 0:
                    tiles[target["at"]] = "."
                    units.remove(target)


def bandits(rows):
    battles = (combat(rows, power) for power in range(4, 201))
    flawless = (outcome for outcome, elves in battles if elves == "".join(rows).count("E"))
    return combat(rows, 3)[0], next(flawless, None)


def day15(rng):
    floor = rng.sample("EEEG" + rng.choice("EG") + "." + "#" + "." * 9, 16)
    rows = ["#" * 6, *(f"#{''.join(floor[i : i + 4])}#" for i in range(0, 16, 4)), "#" * 6]
    return "\n".join(rows), {}, *bandits(rows)


def water(clay):
    """Pour again and again, and let one row settle each time."""
    top, bottom = min(y for _, y in clay), max(y for _, y in clay)
    firm = set(clay)

    def flow(p):
        x, y = p
        onward = [(x - 1, y), (x + 1, y)] if (x, y + 1) in firm else [(x, y + 1)]
        return [(q, 1) for q in onward if q not in firm and q[1] <= bottom]

    while True:
        wet = cheapest([(500, 0)], flow)
        rows = (cheapest([p], flow) for p in wet if (p[0], p[1] + 1) in firm)
        pool = next((row for row in rows if all((x, y + 1) in firm for x, y in row)), None)
        if not pool:
            still = len(firm - clay)
            return still + sum(y >= top for _, y in wet), still
        firm.update(pool)


def day17(rng):
    veins, clay = [], set()
    for _ in range(rng.randint(1, 3)):
        left, floor = rng.randint(495, 500), rng.randint(3, 10)
        right = left + rng.randint(2, 6)
        veins.append(f"y={floor}, x={left}..{right}")
        clay |= {(x, floor) for x in range(left, right + 1)}
        for x in left, right:
            rim = rng.randint(max(1, floor - 3), floor)
            veins.append(f"x={x}, y={rim}..{floor}")
            clay |= {(x, y) for y in range(rim, floor + 1)}
    return "\n".join(veins), {}, *water(clay)


def lumber(rows, minutes):
    land = {(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row)}
    for _ in range(minutes):
        before = dict(land)
        for (x, y), tile in before.items():
            near = [before.get((x + i, y + j)) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j]
            if tile == "." and near.count("|") >= 3:
                land[x, y] = "|"
            elif tile == "|" and near.count("#") >= 3:
                land[x, y] = "#"
            elif tile == "#" and not ("#" in near and "|" in near):
                land[x, y] = "."
    tiles = list(land.values())
    return tiles.count("|") * tiles.count("#")


def day18(rng):
    rows, minutes = random_grid(rng, "..||#"), rng.randint(0, 12)
    return "\n".join(rows), {"minutes": minutes}, lumber(rows, minutes)


def assemble(rng, source, names):
    """Give these names the registers 1 to 5 in some order, and swap operands where that is free."""
    registers = dict(zip(names.split(), rng.sample("12345", 5)))
    rows = [f"#ip {registers['ip']}"]
    for instruction in source.split(";"):
        name, a, b, c = (registers.get(word, word) for word in instruction.split())
        if name in ("addr", "mulr", "eqrr") and rng.random() < 0.5:
            a, b = b, a
        rows.append(f"{name} {a} {b} {c}")
    return "\n".join(rows)


def day19(rng):
    """Part 2's number is too large for the loops to be run."""
    small, extra = rng.randint(1, 40), rng.randint(2000, 3000)
    source = f"""
        muli 0 {extra} n; addi n {small} n; seti 0 0 0; seti 1 7 i; seti 1 3 j;
        mulr i j t; eqrr t n t; addr t ip ip; addi ip 1 ip; addr i 0 0;
        addi j 1 j; gtrr j n t; addr t ip ip; seti 4 9 ip;
        addi i 1 i; gtrr i n t; addr t ip ip; seti 3 2 ip"""
    sums = (sum(d for d in range(1, n + 1) if n % d == 0) for n in (small, small + extra))
    return assemble(rng, source, "ip i j n t"), {}, *sums


def day21(rng):
    factor, offset, divisor = rng.randint(3, 99), rng.randint(1, 999), rng.randint(2, 9)
    source = f"""
        seti 0 0 x; muli x {factor} n; addi n {offset} n; seti 0 5 q;
        addi q 1 t; muli t {divisor} t; gtrr t n t; addr t ip ip; addi ip 1 ip; seti 11 0 ip;
        addi q 1 q; seti 3 0 ip;
        bani q 255 x; eqrr x 0 t; addr t ip ip; seti 0 0 ip"""
    values = [offset // divisor % 256]
    while (value := (values[-1] * factor + offset) // divisor % 256) not in values:
        values.append(value)
    return assemble(rng, source, "ip x n q t"), {}, values[0], values[-1]


def maze(depth, target, size):
    levels = {}
    for x, y in product(range(size), repeat=2):
        index = levels[x - 1, y] * levels[x, y - 1] if x and y else x * 16807 + y * 48271
        levels[x, y] = (depth + (0 if (x, y) == target else index)) % 20183
    tools = {p: ["gt", "gn", "tn"][level % 3] for p, level in levels.items()}

    def moves(state):
        (x, y), tool = state
        beside = (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)
        steps = [((p, tool), 1) for p in beside if tool in tools.get(p, "")]
        return steps + [(((x, y), other), 7) for other in tools[x, y]]

    risk = sum(levels[p] % 3 for p in product(range(target[0] + 1), range(target[1] + 1)))
    return risk, cheapest([((0, 0), "t")], moves)[target, "t"]


def day22(rng):
    depth, x, y = 3 * rng.randrange(5000), rng.randint(0, 4), rng.randint(0, 4)
    return f"depth: {depth}\ntarget: {x},{y}", {}, *maze(depth, (x, y), size=14)


def nanobots(bots):
    in_range = Counter(
        (x + i, y + j, z + k)
        for (x, y, z), r in bots.items()
        for i, j, k in product(range(-r, r + 1), repeat=3)
        if abs(i) + abs(j) + abs(k) <= r
    )
    strongest, most = only_best(bots), max(in_range.values())
    reached = strongest and sum(distance(p, strongest) <= bots[strongest] for p in bots)
    return reached, min(sum(map(abs, p)) for p, bots in in_range.items() if bots == most)


def day23(rng):
    bots = {tuple(rng.choices(range(-2, 5), k=3)): rng.randint(0, 4) for _ in range(8)}
    text = "\n".join(f"pos=<{x},{y},{z}>, r={r}" for (x, y, z), r in bots.items())
    return text, {}, *nanobots(bots)
