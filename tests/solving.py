"""Running a bundled solver in this process, for tests with too many inputs to start a CLI each."""

from functools import cache

from aoc import InputError
from aoc.answers import to_answer
from aoc.examples import load_examples
from aoc.solvers.days import BUNDLED_DAYS, solvers_in
from aoc.solvers.failures import explain
from aoc.solvers.plugin import Plugin
from aoc.workspace import day_files


@cache
def examples(year, day):
    return load_examples(day_files(BUNDLED_DAYS.folder, year, day).examples)


@cache
def _plugin(year, day, name):
    [solver] = [solver for solver in solvers_in(BUNDLED_DAYS, year, day) if solver.name == name]
    return Plugin(BUNDLED_DAYS.package, solver.path)


def pictures(year, day, example):
    """What each frame of the default solver's `visualize` shows: its cells, with their colours."""
    plugin = _plugin(year, day, "default")
    frames = plugin.call("visualize", plugin.parse(example.text, example.params), example.params)
    return (tuple(frame.cells) for frame in frames)


def solve(year, day, text, params=None, name="default", parts=(1, 2)):
    """Each part's answer, or else the Failure that its InputError is. Other errors get out."""
    plugin = _plugin(year, day, name)
    params = plugin.bind(params or {}, "a test")
    results = []
    for part in parts:
        try:
            value = plugin.call(f"part{part}", plugin.parse(text, params), params)
            results.append(to_answer(value).text)
        except InputError as error:
            results.append(explain(error))
    return results
