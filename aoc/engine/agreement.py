"""Decide what a run of several jobs submits: the answers on which a day's solvers agree."""

from collections.abc import Sequence

from aoc.engine.job import Job
from aoc.engine.listener import Listener
from aoc.engine.plan import Plan
from aoc.engine.submit import PendingAnswer
from aoc.model import BUNDLED


def agreed_answers(jobs: Sequence[Job], plan: Plan, listener: Listener) -> list[PendingAnswer]:
    """Report each day whose solvers disagree, and return the other days' answers to submit."""
    jobs_by_day: dict[object, list[Job]] = {}
    for job in jobs:
        jobs_by_day.setdefault((job.solver.title, job.account), []).append(job)
    agreed = []
    for day_jobs in jobs_by_day.values():
        if disagreement := _disagreement(day_jobs):
            end = "; nothing was sent" if plan.submit else ""
            listener.fail(f"{day_jobs[0].solver.title}: {disagreement}{end}")
        elif plan.submit:
            agreed.append(day_jobs)
    bundled = [day_jobs for day_jobs in agreed if _only_bundled_solved(day_jobs)]
    if bundled and len(jobs_by_day) > 1:
        question = f"For {len(bundled)} of these days the solver is bundled, not yours. Send those?"
        if not listener.confirm(question, default=True):
            agreed = [day_jobs for day_jobs in agreed if day_jobs not in bundled]
    return [PendingAnswer(day_jobs, part) for day_jobs in agreed for part in (1, 2)]


def _disagreement(jobs: Sequence[Job]) -> str | None:
    """Return a message if these solvers of one day give different answers."""
    for part in 1, 2:
        answers = {job.solver.name: a for job in jobs if (a := job.answer(part)) is not None}
        if len(set(answers.values())) > 1:
            shown = {name: "a picture" if "\n" in text else text for name, text in answers.items()}
            claims = ", ".join(f"{name} says {text}" for name, text in shown.items())
            return f"the solvers disagree on part {part}: {claims}"
    return None


def _only_bundled_solved(jobs: Sequence[Job]) -> bool:
    """Return whether we would send an answer that none but bundled solvers found."""
    for part in 1, 2:
        unsent = [job for job in jobs if job.answer(part) and job.parts[part].status == "unchecked"]
        if unsent and all(job.solver.origin == BUNDLED for job in unsent):
            return True
    return False
