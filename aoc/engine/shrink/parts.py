"""Help with scripts whose output does not say which value answers which part."""

from collections.abc import Iterator, Mapping

from aoc.engine.shrink.samples import Sampler
from aoc.engine.shrink.trials import Runner
from aoc.examples import load_examples
from aoc.model import Case
from aoc.solvers import calling
from aoc.solvers.scripts import as_part2

SECONDS = 2.0  # for each run
SIZES = 100, 200, 400, 800  # bytes
DECISIVE = 2  # more cases must speak for one part than for the other


def recognise_part2(
    runner: Runner, other: Runner | None, text: str, known: Mapping[int, str] = {}
) -> None:
    """Notice a script that prints one value, which is part 2's, and run it for that part only.

    A lone value is read as part 1. It is compared with both parts' answers: those of the examples,
    those that are `known` for the whole input, and those of the other solver.
    """
    if not (only_part2 := as_part2(runner.solver)):
        return
    votes = 0
    for case in _cases(runner, other, text, known):
        mine = _answers(runner, case.text)
        if mine is None or 2 in mine:
            break
        theirs = _answers(other, case.text) if other else {}
        if theirs is None:
            other = None  # it is too slow to ask again
        expected = {**(theirs or {}), **{p: text for p, text in case.expected.items() if text}}
        if 1 in mine:
            votes += (mine[1] == expected.get(2)) - (mine[1] == expected.get(1))
        if abs(votes) >= DECISIVE:
            break
    if votes > 0:
        runner.solver = only_part2


def _answers(runner: Runner, text: str) -> dict[int, str] | None:
    """Return the answers for both parts, or None if the solver is too slow."""
    case = runner.case(text, 1)._replace(expected={1: None, 2: None})
    results, stopped = runner.call(SECONDS, calling.solve, runner.solver, case)
    return None if stopped else {each.part: each.answer.text for each in results if each.answer}


def _cases(
    runner: Runner, other: Runner | None, text: str, known: Mapping[int, str]
) -> Iterator[Case]:
    for each in filter(None, [runner, other]):
        examples = load_examples(each.solver.examples_path)
        yield from [case for case in examples if not case.params][:3]
    sampler = Sampler(text)
    for size in SIZES if other else ():
        yield runner.case(sampler.sample(size), 1)
    if known or other:
        yield runner.case(text, 1)._replace(expected=known)


def teach_output(runner: Runner, part: int) -> None:
    """Run the examples as `aoc run` does, which records where a script prints its answer."""
    for case in load_examples(runner.solver.examples_path):
        if case.expected.get(part):
            runner.solve(case.only(part), SECONDS)
