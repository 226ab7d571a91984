"""Measure `aoc shrink` on buggy solvers and real inputs.

Words choose among the solvers, as in `python -m benchmarks.shrink 2023/7 joker`.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from statistics import median
from textwrap import indent
from time import perf_counter
from typing import Any, NamedTuple

from benchmarks.bugs import Bug, read_bugs
from benchmarks.harness import AOC, scratch

SMALL = 200  # bytes


class Row(NamedTuple):
    size: int
    trials: int
    runs: float  # the time, as a multiple of that of `aoc run`
    is_fair: bool  # the fixed solver agrees with the judge on the case


def aoc(command: str, bug: Bug, *flags: str) -> tuple[dict[str, Any], float]:
    """Return the command's last record, and its seconds."""
    words = [AOC, command, str(bug.year), str(bug.day), "--part", str(bug.part), "--json", *flags]
    start = perf_counter()
    done = subprocess.run(words, capture_output=True, text=True)
    if not done.stdout:
        sys.exit(f"{bug.puzzle}: {done.stderr}")
    return json.loads(done.stdout.splitlines()[-1]), perf_counter() - start


def measure(bug: Bug, show: bool) -> Row | None:
    """Print and return a row of the table."""
    start = f"| {bug.puzzle} | {bug.mistake} | {'script' if bug.is_script else 'plugin'} |"
    bug.install(bug.buggy, bug.year, bug.day)
    runs = [aoc("run", bug) for _ in range(3)]
    if runs[0][0]["status"] == "right":
        print(f"{start} | | | | the mistake does not show on this input |")
        return None
    found, seconds = aoc("shrink", bug)
    ratio = seconds / median(seconds for _, seconds in runs)

    bug.install(bug.fixed, bug.year, bug.day)
    if aoc("run", bug)[0]["status"] != "right":
        sys.exit(f"{bug.puzzle}: the fixed solver is wrong on the whole input")
    case, is_fair = found["input"] or "", False
    if case:
        Path("case.txt").write_text(case + "\n", encoding="utf-8")
        is_fair = aoc("run", bug, "--input", "case.txt")[0]["answer"] == found["expected"]

    figures = f"{len(case) or '-'} | {found['trials']} | {seconds:.2f} | {ratio:.1f}"
    print(f"{start} {figures} | {'yes' if is_fair else 'NO'} |", flush=True)
    if show:
        print(indent(case[: 2 * SMALL], "    "))
    return Row(len(case), found["trials"], ratio, is_fair)


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("words", nargs="*")
parser.add_argument("--solvers", type=Path, default=Path(__file__).with_name("buggy_solvers.toml"))
parser.add_argument("--show", action="store_true", help="print each case")
options = parser.parse_args()
bugs = read_bugs(options.solvers, options.words)
with scratch(real_inputs=True):
    print("| puzzle | mistake | kind | bytes | trials | seconds | runs | the fixed one agrees |")
    print("| --- | --- | --- | --: | --: | --: | --: | --- |")
    rows = [row for bug in bugs if (row := measure(bug, options.show))]
good = sum(row.is_fair and row.size <= SMALL for row in rows)
print(f"{good} of {len(rows)} are fair and {SMALL} bytes or less")
for name, values in zip(["bytes", "trials", "time, in runs"], zip(*rows)):
    print(f"{name}: median {median(values):.1f}, most {max(values):.0f}")
