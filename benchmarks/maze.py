"""Measure how the solvers of 2023 day 10 scale to a larger maze, and time the real maze's GIF."""

from pathlib import Path
from random import Random

from benchmarks.harness import AOC, cost, records, scratch
from tests.mazes import generate

SOLVERS = ["default", "scanline", "sides", "zoom"]


def bench(solver: str, side: int) -> tuple[float, int]:
    """Return the seconds and the peak bytes that a solver needs for the maze of this size."""
    parts = records(f"bench 2023 10 --solver {solver} --input {side}.txt --repeat 3")
    if [part["answer"] for part in parts] != [str(mazes[side].part1), str(mazes[side].part2)]:
        raise SystemExit(f"{solver} is wrong on {side}x{side}")
    seconds = sum(part["parse_min"] + part["part_min"] for part in parts)
    return seconds, max(part["peak_bytes"] for part in parts)


with scratch():
    mazes = {side: generate(Random(0), side, side) for side in (140, 444)}
    for side, maze in mazes.items():
        Path(f"{side}.txt").write_text(maze.text)
    print("444x444 against 140x140 (target: at most 15)")
    for solver in SOLVERS:
        rounds = [[bench(solver, side) for side in mazes] for _ in range(3)]  # taking turns
        small, large = map(min, zip(*rounds))
        time, memory = (b / a for a, b in zip(small, large))
        print(f"  {solver:8}  time {time:4.1f}  memory {memory:4.1f}")

with scratch(real_inputs=True):
    print("the real maze's GIF (target: under 10 s and 5 MB)")
    for solver in SOLVERS:
        seconds, _ = cost([AOC, "show", "2023", "10", "--solver", solver, "--output", "a.gif"])
        print(f"  {solver:8}  {seconds:.1f} s  {Path('a.gif').stat().st_size / 1e6:.1f} MB")
