"""Time the MD5 days on all cores, against the same days on one core.

Give the path of another release's `aoc` command to compare with that instead, on all cores.
"""

import os
import sys
from pathlib import Path
from statistics import median

from benchmarks.harness import AOC, cost, scratch

DAYS = [(2015, 4), (2016, 5), (2016, 14), (2016, 17)]
ROUNDS = 3

if len(sys.argv) > 1:
    baseline = [str(Path(sys.argv[1]).absolute())]
else:
    baseline = ["taskset", "--cpu-list", str(min(os.sched_getaffinity(0))), AOC]


def seconds(command: list[str], year: int, day: int) -> float:
    """Return the time of a whole run, which fails unless it gives the accepted answers."""
    return cost([*command, "run", str(year), str(day)]).seconds


with scratch(real_inputs=True):
    print("| day | baseline, s | all cores, s | ratio |")
    print("| --- | --: | --: | --: |")
    total_before = total_after = 0.0
    for year, day in DAYS:
        rounds = [(seconds(baseline, year, day), seconds([AOC], year, day)) for _ in range(ROUNDS)]
        before, after = map(median, zip(*rounds))
        print(f"| {year} day {day} | {before:.2f} | {after:.2f} | {after / before:.2f} |")
        total_before += before
        total_after += after
    print(f"| all | {total_before:.2f} | {total_after:.2f} | {total_after / total_before:.2f} |")
