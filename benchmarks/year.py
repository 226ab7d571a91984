"""All of 2023 on one core, against advent-of-code-wim, which must be installed."""

import os
from typing import Any

from benchmarks.harness import AOC, cost, records, scratch


def seconds(results: list[dict[str, Any]], solver: str, day: int | None = None) -> float:
    own = (r for r in results if r["solver"] == solver and day in (None, r["day"]))
    return float(sum(result["seconds"] for result in own))


def row(label: object, ours: float, theirs: float, memory: str = "") -> None:
    print(f"| {label} | {ours * 1000:.1f} | {theirs * 1000:.0f} | {theirs / ours:.0f} | {memory} |")


os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
with scratch(real_inputs=True):
    both = "--solver default --solver wim"
    cold = records(f"run 2023 1-25 --jobs 1 {both}")
    print("| day | ours, ms | wim, ms | ratio | our process, MB |\n| --- | --: | --: | --: | --: |")
    for day in range(1, 26):
        memory = f"{cost([AOC, 'run', '2023', str(day)]).megabytes:.0f}"
        row(day, seconds(cold, "default", day), seconds(cold, "wim", day), memory)
    row("all", seconds(cold, "default"), seconds(cold, "wim"))
    warm = records(f"bench 2023 10 --repeat 15 {both}")
    row("10, warm", seconds(warm, "default"), seconds(warm, "wim"))
