"""Helpers for the benchmarks: a temporary workspace, and the timing of whole processes."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any, NamedTuple

AOC = str(Path(sys.executable).with_name("aoc"))
CACHE = Path("aocd/me")

TRIVIAL_DAY = "from aoc import hookimpl\n@hookimpl\ndef part1(data): return {}\n"


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # peak resident memory


@contextmanager
def scratch(real_inputs: bool = False) -> Iterator[None]:
    """Work in a temporary folder with its own cache and no network, perhaps with real inputs."""
    folder = os.environ.get("AOC_PUZZLES")
    if real_inputs and not folder:
        print("skipped: set AOC_PUZZLES to a folder of real inputs and answers")
        sys.exit()
    inputs = list(Path(folder).resolve().iterdir()) if real_inputs and folder else []
    with TemporaryDirectory() as home, chdir(home):
        CACHE.mkdir(parents=True)
        Path("aocd/token2id.json").write_text('{"token": "me"}')
        for path in inputs:
            shutil.copyfile(path, CACHE / path.name)
        os.environ.update(AOC_SESSION="token", AOCD_DIR=f"{home}/aocd")
        os.environ.update(AOCD_CONFIG_DIR=f"{home}/aocd", http_proxy="http://127.0.0.1:1")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        yield


def trivial_day(day: int, answer: int = 1) -> None:
    """Write a plugin for a day of 2020, and cache an input for it."""
    Path("plugins/y2020").mkdir(parents=True, exist_ok=True)
    Path(f"plugins/y2020/day{day:02}.py").write_text(TRIVIAL_DAY.format(answer))
    (CACHE / f"2020_{day:02}_input.txt").write_text("1\n")


def cost(command: Sequence[str]) -> Cost:
    start = perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed")
    return Cost(perf_counter() - start, usage.ru_maxrss * 1024 / 1e6)


def medians(*commands: Sequence[str], repeats: int = 21) -> list[Cost]:
    """Return each command's median cost. They take turns, so that noise affects them equally."""
    # The first round only warms up.
    rounds = [[cost(command) for command in commands] for _ in range(repeats + 1)][1:]
    return [Cost(*map(median, zip(*costs))) for costs in zip(*rounds)]


def records(arguments: str) -> list[dict[str, Any]]:
    """Run `aoc` with --json, and return the records that are not for examples."""
    output = subprocess.check_output([AOC, *arguments.split(), "--json"])
    return [record for record in map(json.loads, output.splitlines()) if not record["example"]]
