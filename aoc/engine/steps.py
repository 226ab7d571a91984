"""The steps of one job: prepare the solver, run its examples, and solve the real input.

Each function is a generator. It yields results, and None while its worker is still busy.
"""

from collections.abc import Iterable, Iterator

from aoc.engine.inputs import Inputs
from aoc.engine.job import Job
from aoc.engine.worker import TaskStopped, Worker
from aoc.engine.worker.supervisor import Task
from aoc.errors import AocError
from aoc.model import Case, Failure, Result, failed_parts
from aoc.solvers import calling

Results = Iterator[Result | None]


def run_job(job: Job, worker: Worker, inputs: Inputs) -> Results:
    """Run all of a job. The caller adds each result to the job before it asks for the next."""
    plan, solver, empty = inputs.plan, job.solver, inputs.empty_case()
    try:
        job.cases = inputs.examples(solver) if plan.examples is None else list(plan.examples)
    except AocError as error:
        unreadable = empty._replace(source="example", label="examples")
        yield from failed_parts(solver, unreadable, Failure("plugin", str(error)))
    inputs.listener.started(job)

    yield from _run_check(job, worker, empty, calling.prepare, timed=False)
    if job.parts:  # they hold the reason why it cannot be prepared
        return
    yield from run_examples(job, worker, job.cases)
    if job.is_broken and not plan.force:
        return

    try:
        real = inputs.real_or_example(job) if plan.example_as_input else inputs.real(job)
    except AocError as error:
        yield from failed_parts(solver, empty, Failure("fetch", str(error)))
        return
    if real:
        yield from _run_real_input(job, worker, real, plan.skip_input_if_example_fails)
    elif empty.params or not job.cases:
        # Nothing else would reveal a syntax error, or a misspelt parameter.
        yield from _run_check(job, worker, empty, calling.check, empty)


def run_examples(job: Job, worker: Worker, examples: Iterable[Case]) -> Results:
    for example in examples:
        if not job.is_broken:
            yield from _run_case(job, worker, example)


def _run_real_input(job: Job, worker: Worker, case: Case, skip_failing: bool) -> Results:
    if job.account and case.source == "puzzle":
        cache = job.account.cache(job.solver.year, job.solver.day)
        job.input_hash = hash(case.text)
        job.had_part2 = any(path.exists() for path in cache.page_paths[1:])
    skipped = job.parts_to_skip() if skip_failing else set()
    yield from _run_case(job, worker, case.only(*set(case.parts) - skipped))


def _run_case(job: Job, worker: Worker, case: Case) -> Results:
    """Solve the parts of a case. If a part ends its worker, the next part gets a new one."""
    left = case.parts
    while left:
        try:
            for result in worker.run(calling.solve, job.solver, case.only(*left)):
                if result:
                    left.remove(result.part)
                    result = _without_prompt_time(result, worker.prompt_seconds)
                yield result
        except TaskStopped as stopped:
            lost = left if job.solver.at_once else left[:1]
            left = left[len(lost) :]
            yield from failed_parts(job.solver, case.only(*lost), stopped.failure)


def _without_prompt_time(result: Result, prompt_seconds: float) -> Result:
    if prompt_seconds <= 0:
        return result
    seconds = max(0.0, result.seconds - prompt_seconds)
    return result._replace(seconds=seconds, parse_seconds=min(result.parse_seconds, seconds))


def _run_check(
    job: Job,
    worker: Worker,
    case: Case,
    check: Task[Failure],
    *arguments: object,
    timed: bool = True,
) -> Results:
    """Run a task that yields a Failure if the solver cannot run. That fails the whole case."""
    try:
        for failure in worker.run(check, job.solver, *arguments, timed=timed):
            yield from failed_parts(job.solver, case, failure) if failure else [None]
    except TaskStopped as stopped:
        yield from failed_parts(job.solver, case, stopped.failure)
