"""Sample a running solver from a second thread: where it is, and what its variables hold.

It reports as it goes, so the samples survive when the solver's process is killed.
`settings["loops"]` lists the loops of each file, with the expressions that measure their progress.
"""

from __future__ import annotations

import itertools
import math
import sys
import threading
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from time import monotonic, process_time
from types import BuiltinFunctionType, CodeType, FrameType, ModuleType
from typing import Any

TICK = 0.004  # seconds between two looks at the stack
REPORT_EVERY = 0.05  # seconds
CONTAINERS = list, set, dict, deque, str, bytearray
HARMLESS = (*CONTAINERS, int, float, tuple, frozenset, range, type, BuiltinFunctionType, ModuleType)
LONGEST_SEARCH = 20_000  # items of a loop that are searched for the current one
LARGEST = 10**300  # JSON and floats can hold a number below this


def start(
    settings: dict[str, Any],
    players_file: Callable[[str], str | None],
    report: Callable[[object], None],
) -> Callable[[], None]:
    solver_thread, is_stopped = threading.get_ident(), threading.Event()

    def sample() -> None:
        start = looked = monotonic()
        next_report = start + REPORT_EVERY
        stacks: dict[tuple[tuple[str, int, int, str], ...], float] = {}
        while not is_stopped.wait(TICK):
            frames = _players_frames(sys._current_frames().get(solver_thread), players_file)
            stack = tuple((file, *_position(f), f.f_code.co_name) for file, f in frames)
            now = monotonic()
            stacks[stack], looked = stacks.get(stack, 0) + now - looked, now
            if frames and now >= next_report:
                times = {"seconds": now - start, "cpu_seconds": process_time()}
                with suppress(RuntimeError):  # the solver added a variable while we read them
                    report({**times, "stacks": list(stacks.items()), **_values(frames, settings)})
                    stacks = {}
                # Measuring a loop can be slow, and must not take more than a tenth of the time.
                next_report = now + max(REPORT_EVERY, 10 * (monotonic() - now))
            del frames  # so that the solver's finished calls can be freed

    thread = threading.Thread(target=sample, daemon=True)
    thread.start()

    def stop() -> None:
        is_stopped.set()
        thread.join()

    return stop


def _position(frame: FrameType) -> tuple[int, int]:
    """Return the line and column at which a frame is. Before Python 3.11 there is no column."""
    if not hasattr(frame.f_code, "co_positions"):
        return frame.f_lineno or 0, 0
    return _positions(frame.f_code)[frame.f_lasti // 2]


@lru_cache(maxsize=1000)
def _positions(code: CodeType) -> list[tuple[int, int]]:
    """Give an instruction that has no position, such as a loop's jump, that of the one before."""
    positions = [(code.co_firstlineno, 0)]
    for line, _, column, _ in code.co_positions():
        positions.append((line, column or 0) if line else positions[-1])
    return positions[1:]


def _players_frames(
    frame: FrameType | None, players_file: Callable[[str], str | None]
) -> list[tuple[str, FrameType]]:
    """Return the player's frames, outermost first. Of a recursion, only both ends are kept."""
    frames = []
    while frame:
        if file := players_file(frame.f_code.co_filename):
            frames.append((file, frame))
        frame = frame.f_back
    outermost = {each.f_code: each for _, each in frames}
    innermost = {each.f_code: each for _, each in reversed(frames)}
    ends = {*outermost.values(), *innermost.values()}
    return [(file, each) for file, each in reversed(frames) if each in ends]


def _values(frames: list[tuple[str, FrameType]], settings: dict[str, Any]) -> dict[str, Any]:
    """Return the numbers and the containers' sizes by name, and each running loop's progress."""
    variables = dict(frames[0][1].f_globals)
    progress, codes = {}, set()
    for file, frame in frames:
        if frame.f_code in codes:
            continue
        codes.add(frame.f_code)
        own = dict(frame.f_locals)
        variables.update(own)
        for loop in settings["loops"].get(file, []):
            is_inside = loop["first"] <= _position(frame)[0] <= loop["last"]
            if is_inside and loop["measure"] and all(name in own for name in loop["targets"]):
                with suppress(Exception):  # this loop cannot be measured
                    progress[loop["number"]] = _progress(loop, variables)
    named = {name: value for name, value in variables.items() if not name.startswith((".", "__"))}
    return {
        "progress": list(progress.items()),
        "numbers": {n: v for n, v in named.items() if type(v) is int and abs(v) < LARGEST},
        "sizes": {name: len(v) for name, v in named.items() if isinstance(v, CONTAINERS)},
        "sets": [name for name, value in named.items() if isinstance(value, (set, dict))],
    }


def _progress(loop: dict[str, Any], variables: dict[str, Any]) -> tuple[int, int]:
    """Return where a loop is, and where it ends."""
    code = compile(loop["operands"], "<loop>", "eval")
    for name in set(code.co_names).intersection(variables).difference(loop["targets"]):
        if not isinstance(variables[name], HARMLESS):  # reading an iterator would use it up
            raise TypeError(name)
    position, end = MEASURES[loop["measure"]](*eval(code, dict(variables)))
    if type(position) is not int or type(end) is not int or max(abs(position), abs(end)) > LARGEST:
        raise ValueError(position)
    return position, end


def _in_items(item: object, items: Any) -> tuple[int, int]:
    listed = list(itertools.islice(items, LONGEST_SEARCH))
    return listed.index(item) + 1, len(listed) if len(listed) < LONGEST_SEARCH else len(items)


def _in_permutations(item: Sequence[Any], items: Any, *length: int) -> tuple[int, int]:
    left, before = list(items), 0
    total = math.perm(len(left), len(item))
    for value in item:
        before = before * len(left) + left.index(value)
        left.remove(value)
    return before + 1, total


def _in_combinations(item: Sequence[Any], items: Any, length: int) -> tuple[int, int]:
    listed = list(items)
    later = (len(listed) - 1 - listed.index(value) for value in item)
    total = math.comb(len(listed), length)
    return total - sum(map(math.comb, later, range(length, 0, -1))), total


def _in_product(item: Sequence[Any], *factors: Any) -> tuple[int, int]:
    before, total = 0, 1
    for value, factor in zip(item, itertools.cycle(factors)):
        items = factor if isinstance(factor, range) else list(factor)
        before, total = before * len(items) + items.index(value), total * len(items)
    return before + 1, total


MEASURES: dict[str, Callable[..., tuple[int, int]]] = {
    "condition": lambda left, right: (left, right),
    "range": lambda value, values: (value, values.stop),
    "items": _in_items,
    "permutations": _in_permutations,
    "combinations": _in_combinations,
    "product": _in_product,
}
