"""Measure how well `aoc why` locates slow code, and compare its estimates with the real times.

Words choose among the solvers of slow_solvers.toml.
"""

import argparse
import json
import re
import subprocess
import tomllib
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.bugs import Bug
from benchmarks.harness import AOC, CACHE, scratch

YEAR, DAY = 2026, 1
PLUGIN = """\
from aoc import hookimpl
{}
@hookimpl
def part1(data):
    return solve([int(line) for line in data.split()])
"""
ESTIMATE = re.compile(r"(about|more than|less than) ([\d.,]+) (s|minutes) in all")


def aoc(command: str, *flags: str) -> dict[str, Any]:
    words = [AOC, command, str(YEAR), str(DAY), "--part", "1", "--json", *flags]
    lines = subprocess.run(words, capture_output=True).stdout.splitlines()
    record: dict[str, Any] = json.loads(lines[0])  # suspects follow if the solver finished in time
    return record


def measure(solver: dict[str, Any], timeout: str) -> tuple[bool, bool | None]:
    """Print a row. Return whether the loop is located, and whether the estimate holds, if known."""
    source = solver.get("script") or PLUGIN.format(solver["code"])
    Bug(YEAR, DAY, 1, "", "", "", "script" in solver, None, None).install(source, YEAR, DAY)
    found = aoc("why", "--timeout", timeout)
    is_located = bool(found["line"]) and source.split("\n")[found["line"] - 1].endswith("# slow")
    holds, real = None, ""
    if solver.get("finishes") and (estimate := ESTIMATE.search(found["message"])):
        seconds = aoc("run")["seconds"]
        ratio = float(estimate[2]) * (60 if estimate[3] == "minutes" else 1) / seconds
        holds = {"about": 1 / 3 <= ratio <= 3, "more than": ratio <= 1, "less than": ratio >= 1}[
            estimate[1]
        ]
        real = f"{seconds:.1f} s; the estimate is {ratio:.2f} of that"
    located = "yes" if is_located else "NO"
    print(f"| {solver['kind']} | {located} | {found['message']} | {real} |", flush=True)
    return is_located, holds


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("words", nargs="*", default=[""])
parser.add_argument("--timeout", default="2", help="for `aoc why`")
options = parser.parse_args()
table = tomllib.loads(Path(__file__).with_name("slow_solvers.toml").read_text(encoding="utf-8"))
solvers = [each for each in table["solver"] if any(w in each["kind"] for w in options.words)]
with scratch():
    numbers = Random(0).sample(range(10_000, 100_000), 4000)
    (CACHE / f"{YEAR}_{DAY:02}_input.txt").write_text("\n".join(map(str, numbers)))
    print("| kind | located | what it says | real time |")
    print("| --- | --- | --- | --- |")
    rows = [measure(solver, options.timeout) for solver in solvers]
checked = [holds for _, holds in rows if holds is not None]
print(f"{sum(is_located for is_located, _ in rows)} of {len(rows)} are located to the loop")
print(
    f"{sum(checked)} of {len(checked)} estimates are within a factor of three, or are true bounds"
)
