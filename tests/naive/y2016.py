import re
from itertools import combinations, product

from naive import STEPS, cheapest


def decompress(file, nested):
    marker = re.search(r"\((\d+)x(\d+)\)", file)
    if not marker:
        return file
    end = marker.end() + int(marker[1])
    repeated = file[marker.end() : end] * int(marker[2])
    if nested:
        return file[: marker.start()] + decompress(repeated + file[end:], nested)
    return file[: marker.start()] + repeated + decompress(file[end:], nested)


def day09(rng):
    def piece(depth):
        if not depth or rng.random() < 0.3:
            return "AB"[: rng.randint(1, 2)]
        inner = piece(depth - 1) + piece(depth - 1)
        return f"({len(inner)}x{rng.randint(1, 3)}){inner}"

    file = piece(3) + piece(2)
    return file, {}, len(decompress(file, False)), len(decompress(file, True))


def fewest_rides(floors):
    """`floors` has the floor of a generator, then of its chip, then of the next generator..."""

    def is_safe(floors):
        return all(
            chip == own or chip not in floors[::2] for own, chip in zip(floors[::2], floors[1::2])
        )

    def rides(state):
        elevator, floors = state
        here = [i for i, floor in enumerate(floors) if floor == elevator]
        for load in [*combinations(here, 1), *combinations(here, 2)]:
            for stop in {elevator - 1, elevator + 1} & {0, 1, 2, 3}:
                after = tuple(stop if i in load else floor for i, floor in enumerate(floors))
                if is_safe(after):
                    yield (stop, after), 1

    return cheapest([(0, floors)], rides).get((3, (3,) * len(floors))) if is_safe(floors) else None


def day11(rng):
    floors = (*rng.choices([0, 0, 0, 1, 2, 3], k=rng.choice([1, 3, 3])), 0)
    items = [
        f"a {e}{kind}" for e in ("tin", "zinc") for kind in (" generator", "-compatible microchip")
    ]
    lines = []
    for floor, ordinal in enumerate(["first", "second", "third", "fourth"]):
        here = " and ".join(item for item, at in zip(items, floors) if at == floor)
        lines.append(f"The {ordinal} floor contains {here or 'nothing relevant'}.")
    return "\n".join(lines), {}, fewest_rides(floors)


def day16(rng):
    state = data = "".join(rng.choices("01", k=rng.randint(1, 9)))
    length = rng.choice([1, 3, 5]) << rng.randint(1, 6)
    while len(data) < length:
        data += "0" + "".join("10"[int(bit)] for bit in reversed(data))
    data = data[:length]
    while len(data) % 2 == 0:
        data = "".join(str(int(a == b)) for a, b in zip(data[::2], data[1::2]))
    return state, {"disk_length": length}, data


def day19(rng):
    elves = rng.randint(1, rng.choice([10, 100]))

    def winner(victim):
        circle = list(range(1, elves + 1))
        while len(circle) > 1:
            del circle[victim(len(circle))]
            circle.append(circle.pop(0))
        return circle[0]

    return str(elves), {}, winner(lambda size: 1), winner(lambda size: size // 2)


def day22(rng):
    width, height = rng.choice([(2, 2), (3, 2), (2, 3), (3, 1)])
    nodes = [complex(x, y) for x, y in product(range(width), range(height))]
    disks = rng.choices([(9, 6), (8, 6), (40, 38), (9, 3)], [8, 8, 1, 1], k=len(nodes))
    start = nodes.index(width - 1)
    disks[rng.choice([i for i in range(len(nodes)) if i != start])] = 9, 0
    size, used = zip(*disks)

    def viable(held):
        pairs = product(range(len(nodes)), repeat=2)
        return [(a, b) for a, b in pairs if a != b and 0 < held[a] <= size[b] - held[b]]

    def moves(state):
        goal, held = state
        for a, b in viable(held):
            if nodes[a] - nodes[b] in STEPS:
                after = list(held)
                after[a], after[b] = 0, held[a] + held[b]
                yield (b if goal == a else goal, tuple(after)), 1

    steps = [n for (goal, _), n in cheapest([(start, used)], moves).items() if goal == 0]
    lines = [
        f"/dev/grid/node-x{p.real:.0f}-y{p.imag:.0f} {s}T {u}T {s - u}T {100 * u // s}%"
        for p, (s, u) in zip(nodes, disks)
    ]
    text = "\n".join(["Filesystem Size Used Avail Use%", *lines])
    return text, {}, len(viable(used)), min(steps, default=None)


def step_by_step(lines, a, most):
    """What is left in register a, or None if the program has not ended."""
    program, registers, here = [line.split() for line in lines], {"a": a, "b": 0, "c": 0, "d": 0}, 0
    for _ in range(most):
        if not 0 <= here < len(program):
            return registers["a"]
        operation, *operands = program[here]
        x, *y = (registers[o] if o in registers else int(o) for o in operands)
        if operation == "jnz" and x:
            here += y[0] - 1
        elif operation == "tgl" and 0 <= here + x < len(program):
            other = program[here + x]
            usual, flipped = ("inc", "dec") if len(other) == 2 else ("jnz", "cpy")
            other[0] = flipped if other[0] == usual else usual
        elif operation in ("cpy", "inc", "dec") and operands[-1] in registers:
            registers[operands[-1]] = x + {"cpy": 0, "inc": 1, "dec": -1}[operation]
        here += 1
    return None


def day23(rng):
    def plain():
        x, y = rng.choices("aaabcd", k=2)
        odd = [f"cpy {x} {y}", f"cpy 3 {x}", f"jnz {x} 2", f"tgl {x}"]
        return rng.choice([f"inc {x}", f"inc {x}", f"dec {x}", rng.choice(odd)])

    def loop(counter, inner):
        laps, (sign, count) = rng.randint(1, 6), rng.choice([(1, "dec"), (-1, "inc")])
        pieces = [[f"{count} {counter}"], [plain()], [plain()], inner]
        body = [line for piece in rng.sample(pieces, 4) for line in piece]
        return [f"cpy {sign * laps} {counter}", *body, f"jnz {counter} {-len(body)}"]

    while True:
        inner, outer = rng.sample("bcd", 2)
        lines = loop(outer, loop(inner, []) if rng.random() < 0.7 else [])
        if (a := step_by_step(lines, 7, most=400)) is not None:
            return "\n".join(lines), {}, a
