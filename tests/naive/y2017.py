from collections import Counter
from itertools import count, product


def jumps(offsets, strange):
    offsets, p = list(offsets), 0
    for step in count():
        if not 0 <= p < len(offsets):
            return step
        offset = offsets[p]
        offsets[p] += -1 if strange and offset >= 3 else 1
        p += offset


def day05(rng):
    offsets = [rng.randint(-i, 3) for i in range(rng.randint(1, 45))]
    return "\n".join(map(str, offsets)), {}, jumps(offsets, False), jumps(offsets, True)


def day07(rng):
    weights, discs = {}, {}

    def build(name, total):
        size = rng.choice([0, 1, 2, 3, 3]) if total > 6 else 0
        each = rng.randint(1, (total - 1) // size) if size else 0
        weights[name], discs[name] = total - size * each, [name + c for c in "abc"[:size]]
        for above in discs[name]:
            build(above, each)

    def is_balanced(weights):
        totals = {a: sum(w for b, w in weights.items() if b.startswith(a)) for a in weights}
        return all(len({totals[a] for a in disc}) < 2 for disc in discs.values())

    build("r", 24)
    weights[rng.choice(list(weights))] += rng.randint(1, 2)
    fixes = [w for name in weights for w in range(1, 27) if is_balanced(weights | {name: w})]
    rows = [f"{a} ({weights[a]}) -> {', '.join(discs[a])}".removesuffix(" -> ") for a in weights]
    rng.shuffle(rows)
    return "\n".join(rows), {}, "r", fixes[0] if len(fixes) == 1 else None


def day20(rng):
    """The numbers are so small that no two particles meet after tick 20."""
    moving = rng.randint(1, 3)
    swarm = [
        [[rng.randint(-most, most) * (axis < moving) for axis in range(3)] for most in (2, 2, 1)]
        for _ in range(rng.randint(1, 10))
    ]

    def place(i, t):
        return tuple(p + v * t + a * t * (t + 1) // 2 for p, v, a in zip(*swarm[i]))

    left = range(len(swarm))
    far = [sum(map(abs, place(i, 10**6))) for i in left]
    for t in range(21):
        crowd = Counter(place(i, t) for i in left)
        left = [i for i in left if crowd[place(i, t)] == 1]
    text = "\n".join(
        "p=<{},{},{}>, v=<{},{},{}>, a=<{},{},{}>".format(*p, *v, *a) for p, v, a in swarm
    )
    return text, {}, far.index(min(far)) if far.count(min(far)) == 1 else None, len(left)


def fractal(rng, iterations):
    """Rules, made up as they are needed, and the pixels that are on in the end."""
    image, rules = [".#.", "..#", "###"], {}

    def enhanced(square):
        for turn in range(8):
            if square in rules:
                break
            square = square[::-1] if turn % 2 else tuple(map("".join, zip(*square)))
        size = len(square) + 1
        made_up = ["".join(rng.choices(".#", k=size)) for _ in range(size)]
        return rules.setdefault(square, made_up)

    for _ in range(iterations):
        size = 2 if len(image) % 2 == 0 else 3
        larger = [""] * (len(image) // size * (size + 1))
        for y, x in product(range(len(image) // size), repeat=2):
            square = tuple(row[x * size :][:size] for row in image[y * size :][:size])
            for i, row in enumerate(enhanced(square)):
                larger[y * (size + 1) + i] += row
        image = larger
    text = "\n".join(f"{'/'.join(a)} => {'/'.join(b)}" for a, b in rules.items())
    return text, "".join(image).count("#")


def day21(rng):
    iterations = rng.randint(1, 5)
    text, pixels = fractal(rng, iterations)
    return text, {"iterations": iterations}, pixels


def infections(rows, states, bursts):
    nodes = {
        complex(x - len(row) // 2, y - len(rows) // 2): node
        for y, row in enumerate(rows)
        for x, node in enumerate(row)
    }
    p, heading, total = 0, -1j, 0
    for _ in range(bursts):
        node = nodes.get(p, ".")
        heading *= {".": -1j, "W": 1, "#": 1j, "F": -1}[node]
        nodes[p] = states[states.index(node) + 1]
        total += nodes[p] == "#"
        p += heading
    return total


def day22(rng):
    width, bursts = rng.choice([1, 3, 5]), rng.randint(0, 400)
    rows = ["".join(rng.choices(".#", k=width)) for _ in range(rng.choice([1, 3, 7]))]
    answers = (infections(rows, states, bursts) for states in (".#.", ".W#F."))
    return "\n".join(rows), {"iterations": bursts}, *answers


def coprocessor(text, a):
    program, registers, i, products = [row.split() for row in text.split("\n")], Counter(a=a), 0, 0
    while 0 <= i < len(program):
        operation, x, y = program[i]
        left, right = (registers[word] if word.isalpha() else int(word) for word in (x, y))
        if operation != "jnz":
            registers[x] = {"set": right, "sub": left - right, "mul": left * right}[operation]
        products += operation == "mul"
        i += right if operation == "jnz" and left else 1
    return products, registers["h"]


def day23(rng):
    """Two numbers are tested, under other names, and some loops start at 1 instead of 2."""
    b, c, d, e, f, g = rng.sample("bcdefg", 6)
    text = f"""set {b} {rng.randint(3, 9)};sub {b} a;sub {b} -1;set {c} 2;set {f} 1
        set {d} {rng.choice([1, 2, 2, 2])};set {e} 2;set {g} {d};mul {g} {e};sub {g} {b};jnz {g} 2
        set {f} 0;sub {e} -1;set {g} {e};sub {g} {b};jnz {g} -8;sub {d} -1;set {g} {d};sub {g} {b}
        jnz {g} -13;jnz {f} 2;sub h {rng.choice([-1, d, e])};sub {b} -1;sub {c} 1;jnz {c} -20"""
    text = "\n".join(row.strip() for row in text.replace(";", "\n").split("\n"))
    return text, {}, coprocessor(text, 0)[0], coprocessor(text, 1)[1]


def day24(rng):
    parts = [(0, 1)] + [(rng.randint(0, 4), rng.randint(0, 4)) for _ in range(rng.randint(0, 6))]

    def bridges(port, left):
        yield 0, 0
        for i, (a, b) in enumerate(left):
            if port in (a, b):
                for length, strength in bridges(a + b - port, left[:i] + left[i + 1 :]):
                    yield length + 1, strength + a + b

    found = list(bridges(0, parts))
    return "\n".join(f"{a}/{b}" for a, b in parts), {}, max(s for _, s in found), max(found)[1]


def day25(rng):
    states, steps = "ABC"[: rng.randint(1, 3)], rng.randint(1, 1000)
    rules = {
        (state, value): (rng.randint(0, 1), rng.choice(["left", "right"]), rng.choice(states))
        for state, value in product(states, (0, 1))
    }
    text = f"Begin in state A.\nPerform a diagnostic checksum after {steps} steps."
    for (state, value), (write, side, following) in rules.items():
        text += "" if value else f"\n\nIn state {state}:"
        text += f"\n  If the current value is {value}:\n    - Write the value {write}."
        text += f"\n    - Move one slot to the {side}.\n    - Continue with state {following}."
    tape, cursor, state = Counter(), 0, "A"
    for _ in range(steps):
        tape[cursor], side, state = rules[state, tape[cursor]]
        cursor += 1 if side == "right" else -1
    return text, {}, tape.total()
