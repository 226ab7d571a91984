"""Time every bundled day on one core, against advent-of-code-wim, which must be installed.

The two take turns, day by day, each in a new process. Give years as arguments to run only those.
"""

import json
import os
import subprocess
import sys
from typing import NamedTuple

from aoc import events
from benchmarks.harness import AOC, scratch

BRUTE_FORCE = {2015: [4], 2016: [5, 14], 2017: [5, 15, 22, 25], 2018: [9, 14], 2020: [15, 23]}
YEARS = [int(year) for year in sys.argv[1:]] or range(2015, 2026)


class Run(NamedTuple):
    seconds: float  # both parts, each with its `parse`
    megabytes: float  # the process's peak resident memory
    is_right: bool


class Day(NamedTuple):
    year: int
    day: int
    ours: Run
    theirs: Run


def run(year: int, day: int, solver: str) -> Run:
    command = [AOC, "run", str(year), str(day), "--solver", solver, "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        parts = [part for part in map(json.loads, process.stdout) if not part["example"]]
        _, _, usage = os.wait4(process.pid, 0)
    if not parts:
        sys.exit(f"{' '.join(command)} failed")
    seconds = sum(part["seconds"] or 0 for part in parts)
    is_right = all(part["status"] == "right" for part in parts)
    return Run(seconds, usage.ru_maxrss * 1024 / 1e6, is_right)


def compare(year: int, day: int) -> Day:
    ours = run(year, day, "default")
    if not ours.is_right:
        sys.exit(f"{year} day {day} does not give the accepted answers")
    return Day(year, day, ours, run(year, day, "wim"))


def print_row(label: object, days: list[Day]) -> None:
    ours, theirs = sum(d.ours.seconds for d in days), sum(d.theirs.seconds for d in days)
    slowest = max(days, key=lambda d: d.ours.seconds)
    print(
        f"| {label} | {ours:.2f} | {theirs:.1f} | {theirs / ours:.1f} "
        f"| {slowest.ours.seconds:.2f} ({slowest.year} day {slowest.day}) "
        f"| {max(d.ours.megabytes for d in days):.0f} |",
        flush=True,
    )


os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
with scratch(real_inputs=True):
    print("| days | ours, s | wim, s | ratio | our slowest day, s | our peak, MB |")
    print("| --- | --: | --: | --: | --- | --: |")
    done: list[Day] = []
    for year in YEARS:
        days = [compare(year, day) for day in events.days(year)]
        print_row(year, days)
        done += days
    if brute := [d for d in done if d.day in BRUTE_FORCE.get(d.year, [])]:
        print_row(f"the {len(brute)} of brute force", brute)
    print_row(f"the other {len(done) - len(brute)}", [d for d in done if d not in brute])
    print("\ntargets: 1.5 for brute force, 10 for the others, 20 for 2023; no day over 400 MB")
    for d in done:
        if not d.theirs.is_right:
            print(f"wim does not give the accepted answers for {d.year} day {d.day}")
