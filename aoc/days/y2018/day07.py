"""The Sum of Its Parts.

Technique: topological sort, simulation, priority queue.

Steps have to wait for other steps, and among those that are ready the first in the alphabet goes
first. Part 2 has several workers, and each step takes time.

Nothing can change between one step's end and the next, so we do not count seconds. Free workers
take the first ready steps, a heap holds the times at which they will finish, and the clock jumps to
the earliest. Part 1 is the same simulation with a single worker, and its answer is the order in
which the steps get done.
"""

from collections import defaultdict
from heapq import heappop, heappush

from aoc import InputError, hookimpl
from aoc.common import records

Needs = dict[str, set[str]]  # the steps that must be finished before each


@hookimpl
def parse(text: str) -> Needs:
    needs: Needs = defaultdict(set)
    rule = r"Step ([A-Z]) must be finished before step ([A-Z]) can begin\."
    for first, then in records(rule, text):
        needs[then].add(first)
        needs.setdefault(first, set())
    return needs


def finishes(needs: Needs, workers: int, delay: int) -> dict[str, int]:
    """Return the time at which each step is finished, earliest first."""
    done: dict[str, int] = {}
    waiting, now = sorted(needs), 0
    under_way: list[tuple[int, str]] = []  # a heap of finishing times, with their steps
    while waiting or under_way:
        ready = [step for step in waiting if needs[step] <= done.keys()]
        for step in ready[: workers - len(under_way)]:
            waiting.remove(step)
            duration = delay + ord(step) - ord("A") + 1
            heappush(under_way, (now + duration, step))
        if not under_way:
            raise InputError(f"step {waiting[0]} can never begin: steps wait for each other")
        now = under_way[0][0]
        while under_way and under_way[0][0] == now:
            _, step = heappop(under_way)
            done[step] = now
    return done


@hookimpl
def part1(data: Needs) -> str:
    return "".join(finishes(data, workers=1, delay=0))


@hookimpl
def part2(data: Needs, n_workers: int = 5, delay: int = 60) -> int:
    if n_workers < 1 or delay < 0:
        raise InputError("n_workers must be at least 1, and delay at least 0")
    return max(finishes(data, n_workers, delay).values())
