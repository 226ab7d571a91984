from itertools import combinations
from math import prod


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
