"""Pipe mazes whose answers are known by construction, with no walk, flood or formula.

A region of unit squares is grown one square at a time, staying in one piece with no hole and no
pinch. Tiles sit on the squares' corners: the region's outline is the loop, and a tile is enclosed
exactly when all four squares around it belong to the region.
"""

from random import Random
from typing import NamedTuple

# Which of north, east, south and west a tile's pipe reaches.
PIPES = {"1010": "|", "0101": "-", "1100": "L", "1001": "J", "0011": "7", "0110": "F"}
RING = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]
TOWARDS = {(-1, 0): "|7F", (1, 0): "|LJ", (0, -1): "-LF", (0, 1): "-J7"}

Region = set[tuple[int, int]]


class Generated(NamedTuple):
    text: str
    part1: int
    part2: int
    start_shape: str


def grow(rng: Random, height: int, width: int, fill: float) -> Region:
    region = {(rng.randrange(height), rng.randrange(width))}
    frontier = list(region)
    while frontier and len(region) < fill * height * width:
        index = rng.randrange(len(frontier)) if rng.random() < 0.1 else len(frontier) - 1
        frontier[index], frontier[-1] = frontier[-1], frontier[index]
        r, c = frontier.pop()
        for dr, dc in rng.sample(RING[::2], 4):
            square = r + dr, c + dc
            if square in region or not (0 <= square[0] < height and 0 <= square[1] < width):
                continue
            ring = [(square[0] + a, square[1] + b) in region for a, b in RING]
            one_arc = sum(ring[i] != ring[i - 1] for i in range(8)) == 2
            if one_arc and (sum(ring) <= 3 or rng.random() < 0.5):
                region.add(square)
                frontier.append(square)
    return region


def outline(rng: Random, region: Region, height: int, width: int, strays: float) -> Generated:
    tiles, loop, enclosed = {}, [], 0
    for r in range(height):
        for c in range(width):
            nw, ne, se, sw = (s in region for s in [(r - 1, c - 1), (r - 1, c), (r, c), (r, c - 1)])
            pipe = PIPES.get("".join("01"[x] for x in (nw != ne, ne != se, se != sw, sw != nw)))
            enclosed += nw and ne and se and sw
            tiles[r, c] = pipe or (rng.choice("|-LJ7F") if rng.random() < strays else ".")
            if pipe:
                loop.append((r, c))
    r, c = start = rng.choice(loop)
    shape, tiles[start] = tiles[start], "S"
    # One stray pipe may point at S. Two could join up, and make a second loop through it.
    free = [d for d in TOWARDS if (r + d[0], c + d[1]) in tiles.keys() - set(loop)]
    for number, (dr, dc) in enumerate(free):
        tiles[r + dr, c + dc] = rng.choice(TOWARDS[dr, dc]) if strays and not number else "."
    text = "\n".join("".join(tiles[r, c] for c in range(width)) for r in range(height))
    return Generated(text, len(loop) // 2, enclosed, shape)


def generate(
    rng: Random, height: int, width: int, fill: float = 0.6, strays: float = 0.7
) -> Generated:
    return outline(rng, grow(rng, height - 1, width - 1, fill), height, width, strays)
