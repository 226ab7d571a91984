"""The text of a watch's summary and footer: where each part stands, and what the keys do."""

from pathlib import Path

from aoc import events
from aoc.cli.views.lines import COLOURS, short_answer, verdict
from aoc.cli.views.output import count, duration, one_line, paint
from aoc.engine.job import Job
from aoc.engine.plan import Plan
from aoc.model import BUNDLED, Failure, Result
from aoc.site.cache import DayCache

ANSWER_WIDTH = 40
MESSAGE_WIDTH = 300
VERY_SLOW_SECONDS = 5


def shorten(text: str, width: int) -> str:
    return text if len(text) <= width else f"{text[: width - 3]}..."


def answer(result: Result) -> str:
    return shorten(short_answer(result), ANSWER_WIDTH)


def cache_of(job: Job) -> DayCache | None:
    """Return the cache of the job's day, or None if its input has not been fetched."""
    year, day = job.solver.year, job.solver.day
    is_fetched = job.account and job.account.has_input(year, day)
    return job.account.cache(year, day) if job.account and is_fetched else None


def open_answer(job: Job) -> Result | None:
    """Return the first answer on the account's input whose part is not known to be solved."""
    results = job.parts.values() if job.account else ()
    return next((result for result in results if result.answer and result.expected is None), None)


def key_offers(job: Job | None, plan: Plan, has_hints: bool) -> list[str]:
    """Return what each useful key does now. Each text starts with its key."""
    is_skipped = job and _is_skipped_for_a_failure(job, plan)
    offers = [*_send_offer(job, plan), f"r runs {'your input anyway' if is_skipped else 'again'}"]
    if job and job.cases and job.parts:
        offers.append("e runs the examples")
    if job and job.account:
        offers.append("t shows the text")
    if job and _may_need_help(job):
        offers.append("w looks for the cause")
    if has_hints:
        offers.append("h gives a hint")
    return [*offers, "q quits"]


def footer(job: Job | None, plan: Plan, seconds: float) -> str:
    """Return the line that says what is running, for how long, and which keys are of use."""
    left = []
    if job:
        done = {(result.label, result.part) for result in job.examples}
        left = [(c.label, p) for c in job.cases for p in c.parts if (c.label, p) not in done]
        real = "your input" if plan.text is None else "the file"
        over = [*job.parts, *_skipped_parts(job, plan)]
        left += [(real, part) for part in _parts(job, plan) if part not in over]
    what = "{}, part {}".format(*left[0]) if left else "running"
    why = ["w says why it is slow"] if job and seconds >= VERY_SLOW_SECONDS else []
    clock = f"{seconds:.1f}s" if seconds < 60 else events.clock(int(seconds))
    return "   ".join([f"{what}: {clock}", *_send_offer(job, plan), "x stops", *why])


def part_lines(job: Job, plan: Plan, is_running: bool) -> list[str]:
    """Return a line for each part, with its answer and how its examples went."""
    if job.is_broken or not job.results:
        return []
    lines = []
    for part in _parts(job, plan):
        cells = [*_answer_cells(job, plan, part, is_running), _examples_cell(job, plan, part)]
        lines.append("  ".join([f"part {part}", *cells]).rstrip())
    return lines


def failure_line(failure: Failure) -> str:
    """Return a failure's message and, for an exception, the line of the solver that raised it."""
    message = shorten(one_line(failure.message), MESSAGE_WIDTH)
    if failure.traceback and failure.file:
        return f"{message} ({Path(failure.file).name}, line {failure.line})"
    return message


def _send_offer(job: Job | None, plan: Plan) -> list[str]:
    """Return the offer of `s`, unless there is no answer, or it is sure to be refused."""
    result = job and open_answer(job)
    if not result or result.failed or (result.answer and result.answer.flaw) or plan.params:
        return []
    if result.doubt and not plan.force:
        return [f"s asks what to send for part {result.part}"]
    return [f"s sends {answer(result)} for part {result.part}"]


def _may_need_help(job: Job) -> bool:
    """Return whether the player's own solver is wrong, slow or crashing on the real input."""
    is_own = job.solver.origin != BUNDLED and not job.is_broken
    return is_own and any(result.failed for result in job.parts.values())


def _parts(job: Job, plan: Plan) -> list[int]:
    return [part for part in events.parts(job.solver.year, job.solver.day) if part in plan.parts]


def _skipped_parts(job: Job, plan: Plan) -> list[int]:
    """Return the parts that did not run on the real input, because of their examples."""
    if not (plan.skip_input_if_example_fails and job.account) or job.is_broken:
        return []
    return [p for p in _parts(job, plan) if p not in job.parts and p in job.parts_to_skip()]


def _is_skipped_for_a_failure(job: Job, plan: Plan) -> bool:
    """Return whether a part was skipped for a failing example, and not for being unwritten."""
    return bool(_skipped_parts(job, plan)) and any(example.failed for example in job.examples)


def _answer_cells(job: Job, plan: Plan, part: int, is_running: bool) -> list[str]:
    """Return a part's answer on the real input with its verdict, or the reason why it has none."""
    if result := job.parts.get(part):
        cells = [paint(answer(result), "bold")] if result.answer else []
        if result.answer and result.seconds:
            cells.append(paint(duration(result.seconds), "dim"))
        return [*cells, paint(shorten(verdict(result), MESSAGE_WIDTH), COLOURS[result.status])]
    if (cache := cache_of(job)) and cache.accepted(part):
        return [paint("has its star", "green")]
    if part in _skipped_parts(job, plan):
        why = "held back" if _is_skipped_for_a_failure(job, plan) else "not solved yet"
        return [paint(why, "yellow")]
    if job.account or plan.text is not None:
        return [paint("still running" if is_running else "no answer", "yellow")]
    return []


def _examples_cell(job: Job, plan: Plan, part: int) -> str:
    """Return the first of a part's examples that fails, or else how many are right."""
    if failing := job.failing_examples(part):
        others = f", and {len(failing) - 1} more" if failing[1:] else ""
        return paint(_describe(failing[0]) + others, "red" if failing[0].failed else "yellow")
    examples = list({r.label: r for r in job.examples if r.part == part}.values())
    if plan.text is not None or (not examples and any(part in c.parts for c in job.cases)):
        return ""  # the examples have not run
    if right := sum(example.status == "right" for example in examples):
        return paint(f"{count(right, 'example')} right", "green")
    if answered := [example for example in examples if example.answer]:
        gave = f"{answered[0].label} gave {answer(answered[0])}"
        return paint(f"{gave}, with no expected answer", "yellow")
    return paint("no example", "dim")


def _describe(example: Result) -> str:
    """Return how an example fails."""
    if example.failure:
        return f"{example.label}: {example.status}"
    expected = shorten(one_line(example.expected or ""), ANSWER_WIDTH)
    guess = " (a guess)" if example.is_guess else ""
    if example.answer is None:
        return f"{example.label} expects {expected}{guess}"
    return f"{example.label} gave {answer(example)}, expected {expected}{guess}"
