"""Profile a solver with cProfile, and report the calls and times of the player's functions."""

from __future__ import annotations

import cProfile
import pstats
from collections import defaultdict
from collections.abc import Callable
from typing import Any

NEGLIGIBLE = 1e-6  # seconds


def start(
    settings: dict[str, Any],
    players_file: Callable[[str], str | None],
    report: Callable[[object], None],
) -> Callable[[], None]:
    profiler = cProfile.Profile()
    profiler.enable()

    def stop() -> None:
        profiler.disable()
        stats = vars(pstats.Stats(profiler))["stats"]
        for key, own_seconds in _own_seconds(stats, players_file).items():
            (file, line, name), (_, calls, _, total_seconds, _) = key, stats[key]
            report([name, players_file(file), line, calls, own_seconds, total_seconds])

    return stop


def _own_seconds(
    stats: dict[Any, Any], players_file: Callable[[str], str | None]
) -> dict[Any, float]:
    """Share each library function's time among the player's functions that led to its calls.

    A key of `stats` is a function's file, line and name.
    """
    own: dict[Any, float] = defaultdict(float)

    def charge(key: Any, seconds: float, visited: tuple[Any, ...]) -> None:
        if players_file(key[0]):
            own[key] += seconds
        elif seconds > NEGLIGIBLE:
            visited = (*visited, key)
            callers = {k: times[3] for k, times in stats[key][4].items() if k not in visited}
            for caller, time in callers.items():
                charge(caller, seconds * time / (sum(callers.values()) or 1), visited)

    for key, (_, _, seconds, _, _) in stats.items():
        charge(key, seconds, ())
    return own
