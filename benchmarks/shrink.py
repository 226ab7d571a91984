"""`aoc shrink` on the slips of slips.toml, and on the real inputs.

Words choose slips, as in `python -m benchmarks.shrink 2023/7 joker`.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from statistics import median
from textwrap import indent
from time import perf_counter
from typing import Any

from benchmarks.harness import AOC, scratch

SMALL = 200  # bytes

PLUGIN = """\
import functools, itertools, json, math, re
from collections import Counter
from aoc import hookimpl
def ints(text):
    return [int(number) for number in re.findall(r"-?\\d+", text)]
def grid(text):
    return {{x + y * 1j: c for y, row in enumerate(text.split()) for x, c in enumerate(row)}}
{source}
@hookimpl
def part{part}(data):
    return solve(data)
"""
SCRIPTS = '[[tool.aoc.scripts]]\npath = "scripts/{year}/{day}_{part}.py"\n'


def install(solver: dict[str, Any], right: str = "", wrong: str = "") -> None:
    """Make it the workspace's only solver, with the slip if one is given."""
    year, day, part = solver["puzzle"]
    source = solver.get("script") or solver["solve"]
    if right and source.count(right) != 1:
        sys.exit(f"{year}/{day}: {right!r} must stand once in the source")
    source = source.replace(right, wrong)
    for folder in "plugins", "scripts":
        shutil.rmtree(folder, ignore_errors=True)
    if "script" in solver:
        path = Path(f"scripts/{year}/{day}_{part}.py")
    else:
        path = Path(f"plugins/y{year}/day{day:02}.py")
        source = PLUGIN.format(source=source, part=part)
    path.parent.mkdir(parents=True)
    path.write_text(source)


def aoc(command: str, solver: dict[str, Any], *flags: str) -> tuple[dict[str, Any], float]:
    """The command's last record, and its seconds."""
    year, day, part = map(str, solver["puzzle"])
    words = [AOC, command, year, day, "--part", part, "--json", *flags]
    start = perf_counter()
    done = subprocess.run(words, capture_output=True, text=True)
    if not done.stdout:
        sys.exit(f"{year}/{day}: {done.stderr}")
    return json.loads(done.stdout.splitlines()[-1]), perf_counter() - start


def measure(solver: dict[str, Any], name: str, show: bool) -> tuple[bool, float] | None:
    """Print a row. Whether the case is small and fair, and the time as a multiple of a run's."""
    kind = "script" if "script" in solver else "plugin"
    row = "| {}/{}/{} | {} | {} |".format(*solver["puzzle"], name, kind)
    install(solver, *solver["slips"][name])
    runs = [aoc("run", solver) for _ in range(3)]
    if runs[0][0]["status"] == "right":
        print(f"{row} | | | | the slip does not show on this input |")
        return None
    found, seconds = aoc("shrink", solver)
    ratio = seconds / median(seconds for _, seconds in runs)

    install(solver)
    if aoc("run", solver)[0]["status"] != "right":
        print(f"{row} | | | | the mended one is wrong on the whole input |")
        return False, ratio
    case, agrees = found["input"] or "", False
    if case:
        Path("case.txt").write_text(case + "\n")
        agrees = aoc("run", solver, "--input", "case.txt")[0]["answer"] == found["expected"]

    figures = f"{len(case) or '-'} | {found['trials']} | {seconds:.2f} | {ratio:.1f}"
    print(f"{row} {figures} | {'yes' if agrees else 'NO'} |", flush=True)
    if show:
        print(indent(case[: 2 * SMALL], "    "))
    return agrees and len(case) <= SMALL, ratio


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("words", nargs="*", default=[""])
parser.add_argument("--slips", type=Path, default=Path(__file__).with_name("slips.toml"))
parser.add_argument("--show", action="store_true", help="print each case")
options = parser.parse_args()
solvers = tomllib.loads(options.slips.read_text())["solver"]
with scratch(real_inputs=True):
    Path("pyproject.toml").write_text(SCRIPTS)
    print("| puzzle | slip | kind | bytes | trials | seconds | runs | the mended one agrees |")
    print("| --- | --- | --- | --: | --: | --: | --: | --- |")
    rows = [
        row
        for solver in solvers
        for name in solver["slips"]
        if any(word in "{}/{}/{} {}".format(*solver["puzzle"], name) for word in options.words)
        if (row := measure(solver, name, options.show))
    ]
print(f"{sum(is_good for is_good, _ in rows)} of {len(rows)} are fair and {SMALL} bytes or less")
print(f"the median time is that of {median(ratio for _, ratio in rows):.1f} runs")
