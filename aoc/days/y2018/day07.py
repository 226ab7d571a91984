"""The Sum of Its Parts: free workers take the first ready steps, and time jumps to the next finish.

Part 1 is the order in which a lone worker gets them done.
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
    """When each step is finished, earliest first."""
    done: dict[str, int] = {}
    waiting, now = sorted(needs), 0
    under_way: list[tuple[int, str]] = []
    while waiting or under_way:
        ready = [step for step in waiting if needs[step] <= done.keys()]
        for step in ready[: workers - len(under_way)]:
            waiting.remove(step)
            heappush(under_way, (now + delay + ord(step) - ord("A") + 1, step))
        if not under_way:
            raise InputError(f"step {waiting[0]} can never begin: steps wait for each other")
        now = under_way[0][0]
        while under_way and under_way[0][0] == now:
            done[heappop(under_way)[1]] = now
    return done


@hookimpl
def part1(data: Needs) -> str:
    return "".join(finishes(data, workers=1, delay=0))


@hookimpl
def part2(data: Needs, n_workers: int = 5, delay: int = 60) -> int:
    if n_workers < 1 or delay < 0:
        raise InputError("n_workers must be at least 1, and delay at least 0")
    return max(finishes(data, n_workers, delay).values())
