from functools import cache, reduce
from itertools import permutations, product

from naive import STEPS, cells, cheapest, random_grid


def day07(rng):
    crabs = rng.choices(range(20), k=rng.randint(1, 6))
    trips = [[abs(crab - place) for crab in crabs] for place in range(20)]
    dearer = min(sum(sum(range(steps + 1)) for steps in trip) for trip in trips)
    return ",".join(map(str, crabs)), {}, min(map(sum, trips)), dearer


def day15(rng):
    rows = random_grid(rng, "11239", largest=4)
    return "\n".join(rows), {}, lowest_risk(rows, 1), lowest_risk(rows, 5)


def lowest_risk(rows, copies):
    width, height = len(rows[0]), len(rows)
    risk = {
        p + complex(x * width, y * height): (int(tile) + x + y - 1) % 9 + 1
        for p, tile in cells(rows).items()
        for x, y in product(range(copies), repeat=2)
    }
    costs = cheapest([0], lambda p: [(p + d, risk[p + d]) for d in STEPS if p + d in risk])
    return costs[complex(copies * width - 1, copies * height - 1)]


def day17(rng):
    left, right = sorted(rng.choices(range(-3, 7), k=2))
    bottom, top = sorted(rng.choices(rng.choice([range(-6, 0), range(1, 7)]), k=2))
    text = f"target area: x={left}..{right}, y={bottom}..{top}"
    return text, {}, *trick_shots(range(left, right + 1), range(bottom, top + 1))


def trick_shots(xs, ys):
    peaks = []
    for dx, dy in product(range(-7, 8), repeat=2):
        x = y = peak = 0
        while y > -7 and not (x in xs and y in ys):
            x, y, dx, dy = x + dx, y + dy, dx - (dx > 0) + (dx < 0), dy - 1
            peak = max(peak, y)
        if x in xs and y in ys:
            peaks.append(peak + sum(range(dy + 1)))
    return max(peaks), len(peaks)


def day18(rng):
    def number(depth):
        if depth == 4 or (depth and rng.random() < 0.4):
            return str(rng.randrange(10))
        return f"[{number(depth + 1)},{number(depth + 1)}]"

    numbers = [number(0), number(0)]
    return "\n".join(numbers), {}, *homework(numbers)


def homework(lines):
    def step(tokens):
        """Make the first action that applies, on a list of brackets and numbers."""
        regular = [i for i, token in enumerate(tokens) if token not in ("[", "]")]
        depth = 0
        for i, token in enumerate(tokens):
            depth += (token == "[") - (token == "]")
            if depth == 5:
                for j in [j for j in regular if j < i][-1:]:
                    tokens[j] += tokens[i + 1]
                for j in [j for j in regular if j > i + 2][:1]:
                    tokens[j] += tokens[i + 2]
                tokens[i : i + 4] = [0]
                return True
        for i in regular:
            if tokens[i] > 9:
                tokens[i : i + 1] = "[", tokens[i] // 2, tokens[i] - tokens[i] // 2, "]"
                return True
        return False

    def add(a, b):
        tokens = ["[", *a, *b, "]"]
        while step(tokens):
            pass
        return tokens

    def magnitude(tokens):
        token = next(token for token in tokens if token != "]")
        return 3 * magnitude(tokens) + 2 * magnitude(tokens) if token == "[" else token

    numbers = [[c if c in "[]" else int(c) for c in line if c != ","] for line in lines]
    best = max(magnitude(iter(add(a, b))) for a, b in permutations(numbers, 2))
    return magnitude(iter(reduce(add, numbers))), best


def day19(rng):
    """Two scanners report on a known world. It is small, so that pairs share their shapes."""
    second = 1000, rng.randint(-9, 9), rng.randint(-9, 9)
    shared = rng.sample(list(product(range(500, 509), range(9), range(9))), rng.randint(11, 13))
    seen = [(x - second[0], y - second[1], z - second[2]) for x, y, z in [*shared, (1500, 1, 2)]]
    for _ in range(9):
        quarter_turn = rng.choice([lambda x, y, z: (y, -x, z), lambda x, y, z: (x, z, -y)])
        seen = [quarter_turn(*beacon) for beacon in seen]
    rng.shuffle(seen)
    text = "\n\n".join(
        "\n".join([f"--- scanner {i} ---", *(f"{x},{y},{z}" for x, y, z in report)])
        for i, report in enumerate([[*shared, (-500, 3, 4)], seen])
    )
    if len(shared) < 12:
        return text, {}, None, None
    return text, {}, len(shared) + 2, sum(map(abs, second))


def day20(rng):
    algorithm = "".join(rng.choices("#.", k=511)) + "."
    rows, steps = random_grid(rng, "#.", largest=3), rng.choice([2, 2, 2, 4])
    text = algorithm + "\n\n" + "\n".join(rows)
    return text, {"steps": steps}, lit_pixels(algorithm, rows, steps)


def lit_pixels(algorithm, rows, steps):
    image, background = cells(rows), "."
    square = [complex(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1)]
    for _ in range(steps):
        near = {p + d for p in image for d in square}
        bits = {p: ["01"[image.get(p + d, background) == "#"] for d in square] for p in near}
        image = {p: algorithm[int("".join(bits[p]), 2)] for p in near}
        background = algorithm[-(background == "#")]
    return list(image.values()).count("#")


def dirac_wins(starts, goal):
    @cache
    def wins(space, other_space, score, other_score):
        mine = theirs = 0
        for rolls in product((1, 2, 3), repeat=3):
            landing = (space + sum(rolls) - 1) % 10 + 1
            if score + landing >= goal:
                mine += 1
            else:
                lost, won = wins(other_space, landing, other_score, score + landing)
                mine, theirs = mine + won, theirs + lost
        return mine, theirs

    return max(wins(*starts, 0, 0))


def day21(rng):
    starts, goal = rng.choices(range(1, 11), k=2), rng.randint(1, 5)
    text = "\n".join(f"Player {i} starting position: {n}" for i, n in enumerate(starts, 1))
    spaces, scores, rolls = list(starts), [0, 0], 0
    while max(scores) < goal:
        player = rolls % 2
        for _ in range(3):
            rolls += 1
            spaces[player] = (spaces[player] + rolls - 1) % 10 + 1
        scores[player] += spaces[player]
    return text, {"goal": goal}, min(scores) * rolls, dirac_wins(starts, goal)


def day22(rng):
    lines, lit = [], set()
    for state in rng.choices(["on", "on", "off"], k=6):
        spans = [sorted(rng.choices(range(47, 54), k=2)) for _ in "xyz"]
        lines.append(f"{state} " + ",".join(f"{n}={a}..{b}" for n, (a, b) in zip("xyz", spans)))
        cubes = set(product(*(range(a, b + 1) for a, b in spans)))
        lit = lit | cubes if state == "on" else lit - cubes
    return "\n".join(lines), {}, sum(max(cube) <= 50 for cube in lit), len(lit)


def day23(rng):
    rooms = [[kind] * 2 for kind in "ABCD"]
    a, b = rng.sample(rooms, 2)
    depth = int(rng.random() < 0.1)
    a[0], b[depth] = b[depth], a[0]
    upper, lower = ("#".join(level) for level in zip(*rooms))
    text = f"#############\n#...........#\n###{upper}###\n  #{lower}#\n  #########"
    return text, {}, least_energy(rooms)


def least_energy(rooms):
    """A state is the hallway's 11 cells, then each room's from the top."""
    deep = len(rooms[0])

    def moves(state):
        for i, owner in enumerate("ABCD"):
            door, first = 2 + 2 * i, 11 + i * deep
            room = state[first : first + deep]
            empty = room.count(".")
            leaving = set(room) - {".", owner}
            for spot in 0, 1, 3, 5, 7, 9, 10:
                way = state[min(spot, door) : max(spot, door) + 1].replace(".", "")
                if leaving and not way:
                    cell = first + empty
                elif not leaving and way == state[spot] == owner:
                    cell = first + empty - 1
                else:
                    continue
                after = list(state)
                after[spot], after[cell] = state[cell], state[spot]
                energy = 10 ** "ABCD".index(max(state[cell], state[spot]))
                yield "".join(after), (abs(spot - door) + cell - first + 1) * energy

    costs = cheapest(["." * 11 + "".join(map("".join, rooms))], moves)
    return costs.get("." * 11 + "".join(kind * deep for kind in "ABCD"))


def monad(blocks):
    return "\n".join(
        f"inp w,mul x 0,add x z,mod x 26,div z {divisor},add x {check},eql x w,eql x 0,mul y 0,"
        f"add y 25,mul y x,add y 1,mul z y,mul y 0,add y w,add y {offset},mul y x,add z y"
        for divisor, check, offset in blocks
    ).replace(",", "\n")


def day24(rng):
    blocks = [
        (divisor, rng.randint(10, 16) if divisor == 1 else rng.randint(-14, 0), rng.randint(0, 16))
        for divisor in rng.choice([(1, 26), (1, 26, 1, 26), (1, 1, 26, 26)])
    ]
    states = [(0, 0)]
    for divisor, check, offset in blocks:
        states = [
            (10 * n + w, z // divisor if z % 26 + check == w else z // divisor * 26 + w + offset)
            for n, z in states
            for w in range(1, 10)
        ]
    valid = [n for n, z in states if z == 0]
    return monad(blocks), {}, max(valid, default=None), min(valid, default=None)


def day25(rng):
    """Only herds that come to rest: the refusal of the others takes a while."""
    while True:
        rows = random_grid(rng, ">>vv.", largest=5)
        if steps := steps_to_rest(rows):
            return "\n".join(rows), {}, steps


def steps_to_rest(rows):
    floor, seen = cells(rows), []
    while floor not in seen:
        seen.append(dict(floor))
        for kind, d in (">", 1), ("v", 1j):
            ahead = {
                p: complex((p + d).real % len(rows[0]), (p + d).imag % len(rows)) for p in floor
            }
            for p in [p for p in floor if floor[p] == kind and floor[ahead[p]] == "."]:
                floor[p], floor[ahead[p]] = ".", kind
    return len(seen) if floor == seen[-1] else None
