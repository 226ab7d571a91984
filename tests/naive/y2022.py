from functools import cache
from itertools import cycle, pairwise, product
from math import prod

from naive import STEPS, cells, random_grid

NETS = [
    *("#.../####/#...", "#.../####/.#..", "#.../####/..#.", "#.../####/...#"),
    *(".#../####/.#..", ".#../####/..#.", "##../.###/.#..", "##../.###/..#."),
    *("##../.###/...#", "##../.##./..##", "###../..###"),
]


def day08(rng):
    rows = random_grid(rng, "0159", largest=5)
    trees = cells(rows)

    def look(p, d):
        line = [trees[p + d * i] for i in range(1, 6) if p + d * i in trees]
        blocks = [i for i, tree in enumerate(line, 1) if tree >= trees[p]]
        return min(blocks, default=len(line)), not blocks

    views = [list(zip(*(look(p, d) for d in STEPS))) for p in trees]
    return "\n".join(rows), {}, sum(any(v[1]) for v in views), max(prod(v[0]) for v in views)


def monkey_business(monkeys, rounds, calm):
    held, counts = [list(monkey[0]) for monkey in monkeys], [0] * len(monkeys)
    for _, (i, (_, sign, operand, divisor, yes, no)) in product(range(rounds), enumerate(monkeys)):
        for old in held[i]:
            amount = old if operand == "old" else operand
            new = calm(old + amount if sign == "+" else old * amount)
            held[no if new % divisor else yes].append(new)
        counts[i] += len(held[i])
        held[i] = []
    return prod(sorted(counts)[-2:])


def monkey_notes(monkeys):
    return "\n\n".join(
        f"Monkey {i}:\n  Starting items: {', '.join(map(str, items))}\n"
        f"  Operation: new = old {sign} {operand}\n  Test: divisible by {divisor}\n"
        f"    If true: throw to monkey {yes}\n    If false: throw to monkey {no}"
        for i, (items, sign, operand, divisor, yes, no) in enumerate(monkeys)
    )


def day11(rng):
    monkeys = [
        (
            rng.sample(range(50), rng.randint(0, 2)),
            *rng.choice([("+", "old"), ("+", 4), ("*", 7), ("*", 5)]),
            rng.choice([2, 3, 4, 5]),
            *rng.choices([other for other in range(4) if other != i], k=2),
        )
        for i in range(4)
    ]
    calm, wild = monkey_business(monkeys, 20, lambda n: n // 3), monkey_business(monkeys, 60, int)
    return monkey_notes(monkeys), {"rounds": 60}, calm, wild


def day15(rng):
    size, y = 5, rng.randint(0, 5)
    area = set(product(range(size + 1), repeat=2))
    hidden, sensors, covered = rng.choice(sorted(area)), [], set()
    plane = list(product(range(-4, size + 5), repeat=2))
    beacons = rng.sample(plane, 8)
    for sx, sy in rng.sample(plane, len(plane)):
        (reach, beacon), (second, _), *_ = sorted(
            (abs(sx - bx) + abs(sy - by), (bx, by)) for bx, by in beacons
        )
        seen = {(x, y) for x, y in area if abs(sx - x) + abs(sy - y) <= reach}
        if reach < second and hidden not in seen and (seen - covered or not sensors):
            sensors.append((sx, sy, *beacon, reach))
            covered |= seen
    row = {x for x in range(-40, 40) for a, b, *_, r in sensors if abs(a - x) + abs(b - y) <= r}
    empty = len(row - {bx for _, _, bx, by, _ in sensors if by == y}) if row else None
    form = "Sensor at x={}, y={}: closest beacon is at x={}, y={}"
    text = "\n".join(form.format(*sensor) for sensor in sensors)
    frequency = hidden[0] * 4_000_000 + hidden[1] if len(area - covered) == 1 else None
    return text, {"y": y, "maxd": size}, empty, frequency


def most_pressure(rates, tunnels, minutes, workers):
    @cache
    def best(here, time, opened, helpers):
        if not time:
            return best("AA", minutes, opened, helpers - 1) if helpers else 0
        options = [best(there, time - 1, opened, helpers) for there in tunnels[here]]
        if rates[here] and here not in opened:
            options += [rates[here] * (time - 1) + best(here, time - 1, opened | {here}, helpers)]
        return max(options)

    return best("AA", minutes, frozenset(), workers - 1)


def day16(rng):
    names, minutes = ["AA", "BB", "CC", "DD", "EE", "FF"], rng.randint(3, 9)
    rates = {name: rng.choice([0, rng.randint(1, 5), rng.randint(1, 25)]) for name in names}
    links = [(rng.choice(names[:i]), names[i]) for i in range(1, 6)] + [rng.sample(names, 2)]
    tunnels = {a: sorted({b for pair in links if a in pair for b in pair} - {a}) for a in names}
    text = "\n".join(
        f"Valve {name} has flow rate={rates[name]}; tunnels lead to valves {', '.join(others)}"
        for name, others in rng.sample(list(tunnels.items()), 6)
    )
    return text, {"minutes": minutes}, *(most_pressure(rates, tunnels, minutes, n) for n in (1, 2))


def tower_height(pattern, rocks):
    shapes = ["####", ".#. ### .#.", "### ..# ..#", "# # # #", "## ##"]
    shapes = [[p for p, tile in cells(shape.split()).items() if tile == "#"] for shape in shapes]
    tower, top, jets = set(), 0, cycle(pattern)

    def moved(rock, d):
        new = [p + d for p in rock]
        return all(0 <= p.real < 7 and p.imag >= 0 and p not in tower for p in new) and new

    for number in range(rocks):
        lower = [p + complex(2, top + 3) for p in shapes[number % 5]]
        while lower:
            rock = moved(lower, 1 if next(jets) == ">" else -1) or lower
            lower = moved(rock, -1j)
        tower.update(rock)
        top = max(top, *(int(p.imag) + 1 for p in rock))
    return top


def day17(rng):
    jets, rocks = "".join(rng.choices("<>", k=rng.randint(1, 12))), rng.randint(40, 120)
    return jets, {"rocks": rocks}, tower_height(jets, rocks)


def most_geodes(costs, minutes):
    a, b, c, clay, d, obsidian = costs
    prices = [(a, 0, 0, 0), (b, 0, 0, 0), (c, clay, 0, 0), (d, 0, obsidian, 0), (0, 0, 0, 0)]
    states = {((0, 0, 0, 0), (1, 0, 0, 0))}
    for _ in range(minutes - 1):  # a robot of the last minute makes nothing
        states = {
            (
                tuple(have + made - paid for have, made, paid in zip(stock, robots, price)),
                tuple(number + (i == kind) for i, number in enumerate(robots)),
            )
            for stock, robots in states
            for kind, price in enumerate(prices)
            if all(have >= paid for have, paid in zip(stock, price))
        }
    return max(stock[3] + robots[3] for stock, robots in states)


BLUEPRINT = (
    "Blueprint {}: Each ore robot costs {} ore. Each clay robot costs {} ore. Each obsidian robot "
    "costs {} ore and {} clay. Each geode robot costs {} ore and {} obsidian."
)


def day19(rng):
    costs = [rng.randint(2, 3), *rng.choices([1, 1, 2], k=5)]
    geodes = most_geodes(costs, 9)
    return BLUEPRINT.format(3, *costs), {"minutes": 9}, 3 * geodes, geodes


def grove_coordinates(numbers, rounds):
    circle, size = list(enumerate(numbers)), len(numbers)
    for entry in circle * rounds:
        i = circle.index(entry)
        for _ in range(abs(entry[1]) % (size * (size - 1))):
            j = (i + (1 if entry[1] > 0 else -1)) % size
            circle[i], circle[j], i = circle[j], circle[i], j
    mixed = [number for _, number in circle]
    return sum(mixed[(mixed.index(0) + n) % size] for n in (1000, 2000, 3000))


def day20(rng):
    numbers = rng.choices([-13, -6, -2, -1, 1, 2, 6, 7, 20], k=rng.choice([2, 5, 6]))
    numbers.insert(rng.randrange(3), 0)
    answers = grove_coordinates(numbers, 1), grove_coordinates([n * 811589153 for n in numbers], 10)
    return "\n".join(map(str, numbers)), {}, *answers


def zipped_seams(board):
    """Join the net's outline as a zip does, from each corner at which three faces meet."""
    edges = [next((p, -1j) for p in board if p - 1j not in board)]
    while len(edges) == 1 or edges[-1] != edges[0]:
        p, out = edges[-1]
        on = out * 1j
        ways = [(p + on + out, -on), (p + on, out), (p, on)]
        edges.append(next(way for way in ways if way[0] in board))
    # Each edge, with the number of tiles that meet at its end.
    rim = [(a, 1 if a[0] == b[0] else 2 if a[1] == b[1] else 3) for a, b in pairwise(edges)]
    size = round((len(board) / 6) ** 0.5)
    corners = [((p + out * (1 + 1j) / 2 + (1 + 1j) / 2) / size) for p, out in edges]
    full = {e: 4 if c.real % 1 or c.imag % 1 else 3 for e, c in zip(edges, corners)}
    seams = {}
    while rim:
        i = next(i for i, (edge, tiles) in enumerate(rim) if tiles == full[edge])
        (a, _), (b, tiles), *rim = rim[i:] + rim[:i]
        seams |= {a: (b[0], -b[1]), b: (a[0], -a[1])}
        rim[-1:] = [(edge, more + tiles) for edge, more in rim[-1:]]
    return seams


def passwords(rows, path):
    board = {p: tile for p, tile in cells(rows).items() if tile != " "}
    flat = {
        (p, d): ([p - d * i for i in range(30) if p - d * i in board][-1], d)
        for p, d in product(board, STEPS)
        if p + d not in board
    }
    for seams in flat, zipped_seams(board):
        p, d = complex(rows[0].index(".")), 1
        for move in path:
            d *= {"R": 1j, "L": -1j}.get(move, 1)
            for _ in range(0 if move in ("R", "L") else move):
                ahead = seams.get((p, d), (p + d, d))
                p, d = ahead if board[ahead[0]] == "." else (p, d)
        yield int(1000 * p.imag + 4 * p.real) + 1004 + [1, 1j, -1, -1j].index(d)


def day22(rng, net=None):
    net, size = (net or rng.choice(NETS)).split("/"), rng.randint(1, 3)
    net = list(zip(*net)) if rng.random() < 0.5 else net
    net = [row[::way] for way in [rng.choice([1, -1])] for row in net[:: rng.choice([1, -1])]]
    rows = [
        "".join(
            rng.choice("........#") if face == "#" else " " for face in row for _ in range(size)
        )
        for row in net
        for _ in range(size)
    ]
    rows[0] = rows[0].replace("#", ".", 1)
    path = [move for _ in range(20) for move in (rng.choice("LR"), rng.randint(1, 14))][1:]
    return (
        "\n".join([*map(str.rstrip, rows), "", "".join(map(str, path))]),
        {},
        *passwords(rows, path),
    )


def diffusion(rows):
    elves = {p for p, tile in cells(rows).items() if tile == "#"}
    ways, history = [-1j, 1j, -1, 1], []
    while len(history) < 11 or history[-1] != history[-2]:
        history.append(elves)
        wishes = {}
        for p in elves:
            free = [d for d in ways if not elves & {p + d, p + d + d * 1j, p + d - d * 1j}]
            wishes.setdefault(p + free[0] if 0 < len(free) < 4 else p, []).append(p)
        elves = {p for to, who in wishes.items() for p in (who if who[1:] else [to])}
        ways.append(ways.pop(0))
    xs, ys = zip(*((int(p.real), int(p.imag)) for p in history[10]))
    still = next(n for n, (a, b) in enumerate(pairwise(history), 1) if a == b)
    return (max(xs) - min(xs) + 1) * (max(ys) - min(ys) + 1) - len(elves), still


def day23(rng):
    rows = random_grid(rng, "##.", largest=4)
    rows[0] = "#" + rows[0][1:]
    return "\n".join(rows), {}, *diffusion(rows)


def crossings(rows):
    tiles, width, height = cells(rows), len(rows[0]) - 2, len(rows) - 2
    start, end = complex(rows[0].index(".")), complex(rows[-1].index("."), height + 1)
    winds = [(p, STEPS["><v^".index(tile)]) for p, tile in tiles.items() if tile in "><v^"]

    @cache
    def clear(time):
        blown = (p + d * time - 1 - 1j for p, d in winds)
        stormy = {complex(p.real % width + 1, p.imag % height + 1) for p in blown}
        return {p for p, tile in tiles.items() if tile != "#"} - stormy

    time, arrivals = 0, []
    for here, goal in (start, end), (end, start), (start, end):
        places = {here}
        while goal not in places and time < 150:
            time += 1
            places = {p + d for p in places for d in (0, *STEPS)} & clear(time % (width * height))
        arrivals.append(time if goal in places else None)
    return arrivals[0], arrivals[2]


def day24(rng):
    inside = random_grid(rng, "....<>^v", largest=4)
    inside = [f"#{rng.choice('...<>')}{row}{rng.choice('...<>')}#" for row in inside]
    wall = "#." + "#" * (len(inside[0]) - 2)
    rows = [wall, *inside, wall[::-1]]
    return "\n".join(rows), {}, *crossings(rows)
