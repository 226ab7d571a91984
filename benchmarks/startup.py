"""What the framework itself costs: one cached day against importing aocd, and 25 days against 1."""

import sys

from benchmarks.harness import AOC, medians, scratch, trivial_day

with scratch():
    for day in range(1, 26):
        trivial_day(day)
    one, many = medians([AOC, "run", "2020", "1"], [AOC, "run", "2020"])
print(f"25 trivial days {many.seconds:.3f} s, one {one.seconds:.3f} s")
print(f"  ratio {many.seconds / one.seconds:.2f} (target: at most 3)")

with scratch(real_inputs=True):
    ours, aocd = medians([AOC, "run", "2023", "10"], [sys.executable, "-c", "import aocd"])
print(f"aoc run 2023 10 {ours.seconds:.3f} s, import aocd {aocd.seconds:.3f} s")
print(f"  ratio {ours.seconds / aocd.seconds:.2f} (target: at most 0.55)")
print(f"  memory {ours.megabytes:.0f} MB (target: under 40)")
