"""Where a day spends its time, by the player's own functions."""

import cProfile
import pstats
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from aoc.model import WORKSPACE, Case, Solver
from aoc.solvers import days
from aoc.solvers.calling import surroundings
from aoc.solvers.importer import FRAMEWORK

Key = tuple[str, int, str]  # cProfile's: file, line and name


class Function(NamedTuple):
    name: str
    file: str
    line: int
    calls: int
    own_seconds: float  # with the libraries that it calls, but not the player's other functions
    total_seconds: float


class Profile(NamedTuple):
    solver: Solver
    part: int
    functions: list[Function]  # the costliest first


def profile(solver: Solver, case: Case) -> Iterator[Profile]:
    """Each part with its `parse`, and without the import."""
    for part in case.parts:
        with surroundings():
            plugin, params = days.load(solver, case)
            if f"part{part}" not in plugin.hooks:
                continue
            with cProfile.Profile() as profiler:
                plugin.call(f"part{part}", plugin.parse(case.text, params), params)
        yield Profile(solver, part, _functions(vars(pstats.Stats(profiler))["stats"], solver))


def _functions(stats: dict[Key, Any], solver: Solver) -> list[Function]:
    """A library's time goes to the player's functions that called it, in proportion."""
    own: dict[Key, float] = defaultdict(float)

    def charge(key: Key, seconds: float, trail: tuple[Key, ...]) -> None:
        if _is_players(key, solver):
            own[key] += seconds
        elif seconds > 1e-6:
            callers = {k: edge[3] for k, edge in stats[key][4].items() if k not in (*trail, key)}
            for caller, share in callers.items():
                charge(caller, seconds * share / (sum(callers.values()) or 1), (*trail, key))

    for key, (_, _, seconds, _, _) in stats.items():
        charge(key, seconds, ())
    functions = [
        Function(key[2], key[0], key[1], stats[key][1], seconds, stats[key][3])
        for key, seconds in own.items()
    ]
    return sorted(functions, key=lambda function: -function.own_seconds)


def _is_players(key: Key, solver: Solver) -> bool:
    file, folder = Path(key[0]), solver.files[0].parents[1]
    is_library = file.is_relative_to(FRAMEWORK) or "site-packages" in file.parts
    is_helper = solver.origin == WORKSPACE and file.is_relative_to(folder.parent)
    return file.is_relative_to(folder) or (is_helper and not is_library)
