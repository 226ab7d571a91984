"""From saving a plugin to its answer being printed, under --watch."""

import subprocess
from statistics import median
from time import perf_counter, sleep

from benchmarks.harness import AOC, scratch, trivial_day

with scratch():
    trivial_day(1, answer=1000)
    pipe, command = subprocess.PIPE, [AOC, "run", "--watch"]
    with subprocess.Popen(command, stdout=pipe, stderr=subprocess.DEVNULL, text=True) as watcher:
        assert watcher.stdout
        delays = []
        for answer in range(1000, 1022):
            saved = perf_counter()
            trivial_day(1, answer)
            next(line for line in watcher.stdout if f" {answer} " in line)
            delays.append(perf_counter() - saved)
            sleep(0.25)
        watcher.terminate()
first, *saves = delays
print(f"start to result {first:.3f} s")
print(f"save to result: median {median(saves):.3f} s, worst {max(saves):.3f} s (target: under 0.3)")
