"""The words of a watch: where each part stands, and what is running."""

import re
from pathlib import Path

from aoc import events
from aoc.cli.views.lines import COLOURS, short_answer, verdict
from aoc.cli.views.output import count, duration, one_line, paint
from aoc.engine.job import Job
from aoc.engine.plan import Plan
from aoc.model import Failure, Result
from aoc.site.cache import DayCache

ANSWER_WIDTH = 40
MESSAGE_WIDTH = 300


def cut(text: str, width: int) -> str:
    return text if len(text) <= width else f"{text[: width - 3]}..."


def answer(result: Result) -> str:
    return cut(short_answer(result), ANSWER_WIDTH)


def cache_of(job: Job) -> DayCache | None:
    """None until the account's input has been fetched."""
    year, day = job.solver.year, job.solver.day
    is_fetched = job.account and job.account.has_input(year, day)
    return job.account.cache(year, day) if job.account and is_fetched else None


def open_answer(job: Job) -> Result | None:
    """The first answer to the account's input for a part that is not known to be solved."""
    results = job.parts.values() if job.account else ()
    return next((result for result in results if result.answer and result.expected is None), None)


def is_futile(result: Result, plan: Plan) -> bool:
    """Whether sending it is sure to be refused."""
    return bool(result.failed or (result.answer and result.answer.flaw) or plan.params)


def is_held_by_a_fault(job: Job, plan: Plan) -> bool:
    """A part that is not written yet is held back too, but nobody wants to run that."""
    return bool(_held_back(job, plan)) and any(example.failed for example in job.examples)


def clock(job: Job | None, plan: Plan, seconds: float) -> str:
    """The first thing that has no result yet, and how long it has taken."""
    left = []
    if job:
        done = {(result.label, result.part) for result in job.examples}
        left = [(c.label, p) for c in job.cases for p in c.parts if (c.label, p) not in done]
        real = "your input" if plan.text is None else "the file"
        skipped = [*job.parts, *_held_back(job, plan)]
        left += [(real, part) for part in _parts(job, plan) if part not in skipped]
    what = "{}, part {}".format(*left[0]) if left else "running"
    return f"{what}: {f'{seconds:.1f}s' if seconds < 60 else events.clock(int(seconds))}"


def part_lines(job: Job, plan: Plan) -> list[str]:
    if job.is_broken or not job.results:
        return []
    return [_part_line(job, plan, part) for part in _parts(job, plan)]


def _parts(job: Job, plan: Plan) -> list[int]:
    return [p for p in events.parts(job.solver.year, job.solver.day) if p in plan.parts]


def _held_back(job: Job, plan: Plan) -> list[int]:
    """The parts that a failing example kept from the real input."""
    if not (plan.gate and job.account) or job.is_broken:
        return []
    return [p for p in _parts(job, plan) if p not in job.parts and p in job.held_back()]


def _part_line(job: Job, plan: Plan, part: int) -> str:
    """The real answer and how the examples went, with the first of them that fails."""
    examples = list({r.label: r for r in job.examples if r.part == part}.values())
    failing, result = job.failing_examples(part), job.parts.get(part)
    cells = [f"part {part}"]
    if result and result.answer:
        cells.append(paint(answer(result), "bold"))
        cells += [paint(duration(result.seconds), "dim")] if result.seconds else []
    if result:
        cells.append(paint(cut(verdict(result), MESSAGE_WIDTH), COLOURS[result.status]))
    elif (cache := cache_of(job)) and cache.accepted(part):
        cells.append(paint("has its star", "green"))
    elif part in _held_back(job, plan):
        why = "held back" if is_held_by_a_fault(job, plan) else "not solved yet"
        cells.append(paint(why, "yellow"))
    elif job.account or plan.text is not None:
        cells.append(paint("no answer", "yellow"))
    if not failing:
        has_cases = any(part in case.parts for case in job.cases)
        tally = _tally(examples) if plan.text is None and (examples or not has_cases) else ""
        return "  ".join([*cells, tally]).rstrip()
    others = f", and {len(failing) - 1} more" if failing[1:] else ""
    colour = "red" if failing[0].failed else "yellow"
    return "  ".join([*cells, paint(_fault(failing[0]) + others, colour)])


def _tally(examples: list[Result]) -> str:
    if right := sum(example.status == "right" for example in examples):
        return paint(f"{count(right, 'example')} right", "green")
    if unchecked := [example for example in examples if example.answer]:
        return paint(f"{unchecked[0].label} gave {answer(unchecked[0])}, unchecked", "yellow")
    return paint("no example", "dim")


def _fault(example: Result) -> str:
    if example.failure:
        return f"{example.label}: {example.status}"
    expected = cut(one_line(example.expected or ""), ANSWER_WIDTH)
    guess = " (a guess)" if example.is_guess else ""
    if example.answer is None:
        return f"{example.label} expects {expected}{guess}"
    return f"{example.label} gave {answer(example)}, expected {expected}{guess}"


def failure_line(failure: Failure, root: Path) -> str:
    """Its message, and the last line of the player's own in its traceback."""
    calls = re.findall(r'File "(.+)", line (\d+), in ', failure.traceback or "")
    own = [
        f" ({Path(file).name}, line {line})"
        for file, line in calls
        if Path(file).is_relative_to(root) and "site-packages" not in file
    ]
    return cut(one_line(failure.message), MESSAGE_WIDTH) + "".join(own[-1:])
