"""Run a day's `visualize` hook.

It runs in our own process, because a paused animation asks the hook for further frames.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from aoc.engine.inputs import Inputs
from aoc.engine.job import Job
from aoc.engine.listener import Listener
from aoc.engine.plan import Plan
from aoc.model import Failure, Solver
from aoc.pictures.animation import Frames, Snapshot, record
from aoc.site.account import Account
from aoc.solvers import days
from aoc.solvers.calling import surroundings
from aoc.solvers.failures import SOLVER_ERRORS, explain


class Animation(NamedTuple):
    snapshots: list[Snapshot]
    rerun: Callable[[], Frames]  # runs the hook again from its start


def animate(
    solver: Solver, plan: Plan, listener: Listener, account: Account | None
) -> Animation | Failure:
    """Record the frames that a solver draws for the input, or return why it cannot."""
    inputs = Inputs(plan, listener)
    try:
        with surroundings():
            days.require_visualize(solver, inputs.empty_case())  # before we make any request
    except SOLVER_ERRORS as error:
        return explain(error)
    case = inputs.real_or_example(Job(solver, account))
    if case.source == "example":
        advice = "`aoc login` sets one"
        listener.note(f"There is no token, so this is {case.label}, not your input; {advice}.")
    try:
        with surroundings():
            return Animation(
                record(days.visualize(solver, case)), partial(days.visualize, solver, case)
            )
    except SOLVER_ERRORS as error:
        return explain(error)
