"""Running a day's `visualize` hook.

It runs in this process, because a film that is paused asks the hook for further frames.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from aoc.engine.inputs import Inputs
from aoc.engine.job import Job
from aoc.engine.plan import Listener, Plan
from aoc.errors import AocError, PluginError
from aoc.model import Case, Failure, Solver
from aoc.pictures.film import Frames, Still, record
from aoc.site.account import find_account
from aoc.solvers import days
from aoc.solvers.calling import surroundings
from aoc.solvers.failures import SOLVER_ERRORS, explain


class Film(NamedTuple):
    stills: list[Still]
    again: Callable[[], Frames]  # runs the hook from its start


def film(solver: Solver, plan: Plan, listener: Listener) -> Film | Failure:
    if solver.kind != days.KIND:
        raise AocError(f"the solver {solver.name} has no visualize hook; choose another")
    inputs = Inputs(plan, listener)
    try:
        with surroundings():  # before any request
            if "visualize" not in days.load(solver, inputs.blank())[0].hooks:
                raise PluginError(
                    f"{solver.path} has no visualize hook; add one that yields Frames"
                )
    except SOLVER_ERRORS as error:
        return explain(error)
    case = inputs.real_or_example(Job(solver, find_account() if plan.text is None else None))
    if case.source == "example":
        advice = "`aoc login` sets one"
        listener.note(f"There is no token, so this is {case.label}, not your input; {advice}.")
    try:
        with surroundings():
            return Film(record(_frames(solver, case)), partial(_frames, solver, case))
    except SOLVER_ERRORS as error:
        return explain(error)


def _frames(solver: Solver, case: Case) -> Frames:
    plugin, params = days.load(solver, case)
    frames: Frames = plugin.call("visualize", plugin.parse(case.text, params), params)
    return frames
