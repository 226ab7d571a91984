"""Measure what scripts cost: against running them bare, and in a large repository."""

import subprocess
import sys
from pathlib import Path

from benchmarks.harness import AOC, CACHE, medians, scratch, trivial_day

SCRIPT = "import sys\nsize = len(sys.stdin.read())\nprint(size)\nprint(2 * size)\n"
BARE = 'for script in 2021/*/main.py; do "$0" "$script" < "$1"; done'
IN_FOLDER = 'cd "$0" && exec "$@"'


def write(name: str, text: str) -> None:
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)


def migrate(folder: str) -> None:
    for day in range(1, 26):
        write(f"{folder}/2021/day{day:02}/main.py", SCRIPT)
        (CACHE / f"2021_{day:02}_input.txt").write_text("1\n")
    subprocess.run([AOC, "init"], cwd=folder, check=True, capture_output=True)


with scratch():
    migrate(".")
    bare, ours, in_turn = medians(
        ["sh", "-c", BARE, sys.executable, str(CACHE / "2021_01_input.txt")],
        [AOC, "run", "2021"],
        [AOC, "run", "2021", "--jobs", "1"],
    )
print(f"25 trivial scripts {ours.seconds:.3f} s, bare {bare.seconds:.3f} s")
print(f"  ratio {ours.seconds / bare.seconds:.2f} (target: at most 2)")
print(f"  ratio {in_turn.seconds / bare.seconds:.2f} with --jobs 1")

with scratch():
    trivial_day(1)
    for folder in "empty", "large":
        write(f"{folder}/pyproject.toml", "[tool.aoc]\n")
        Path(folder, "plugins").symlink_to(Path("plugins").resolve())
    for number in range(5000):
        write(f"large/{2015 + number % 10}/day{number // 10 % 25 + 1:02}/{number}.txt", "")
    migrate("large")
    empty, large = medians(
        *(["sh", "-c", IN_FOLDER, folder, AOC, "run", "2020", "1"] for folder in ("empty", "large"))
    )
print(f"a plugin day among 5,000 files {large.seconds:.3f} s, alone {empty.seconds:.3f} s")
print(f"  ratio {large.seconds / empty.seconds:.2f} (target: about 1)")

with scratch():
    for number in range(20_000):
        tools = ["target", "node_modules", ".git"][number % 3]
        write(f"large/{tools}/{number // 100}/{number}.txt", "")
    for number in range(1000):
        write(f"large/{2015 + number % 10}/day{number // 10 % 25 + 1:02}/{number}.txt", "")
    for folder in "small", "large":
        migrate(folder)
    small, large = medians(
        *(["sh", "-c", IN_FOLDER, folder, AOC, "run", "2021", "1"] for folder in ("small", "large"))
    )
print(f"a script among 21,000 files {large.seconds:.3f} s, alone {small.seconds:.3f} s")
print(f"  ratio {large.seconds / small.seconds:.2f} (target: about 1)")
