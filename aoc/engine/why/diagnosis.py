"""Decide what the trouble with a solver is, and gather the best evidence that there is for it.

For each part, the first of these that applies is the finding:

1. It crashes, or it does not finish.
2. The site, or a judge, has the same answer. Then nothing is wrong, and the next part is tried.
3. It fails one of the player's examples, or one of a bundled day's.
4. It differs from a judge on a small case.
5. None of these: suspects.
"""

from collections.abc import Iterator
from contextlib import nullcontext
from typing import NamedTuple

from aoc import events
from aoc.engine import inputs
from aoc.engine.hint import open_part
from aoc.engine.shrink.compare import Agreement, compare, prepare_judge
from aoc.engine.shrink.features import Features
from aoc.engine.shrink.parts import recognise_part2, teach_output
from aoc.engine.shrink.search import Progress, Search, Shrunk
from aoc.engine.shrink.trials import CannotRun, Runner, Trial, Trials, check_can_run, is_cut_short
from aoc.engine.why.choosing import MOST_BYTES, Suspect
from aoc.engine.why.examples import (
    FailedExample,
    examples_of,
    failed_bundled_example,
    is_clearly_right,
    run_bundled_examples,
    run_own_examples,
)
from aoc.engine.why.pieces import Pieces
from aoc.engine.why.scaling import describe_scaling
from aoc.engine.why.slow import Slow, watch_run
from aoc.engine.why.suspects import find_suspects
from aoc.engine.worker import Limits
from aoc.errors import AocError
from aoc.examples import load_examples
from aoc.model import Case, Result, Solver
from aoc.site.account import Account
from aoc.solvers.days import bundled_solver

DEFAULT_SECONDS = 10.0  # a solver that runs for longer is slow
NOTICEABLE = 2.0  # seconds; a solver that takes this long is told where its time goes
SUSPECT_SECONDS = 6.5
JUDGE_SECONDS = 60.0  # at least, for comparing with a judge and shrinking


class Question(NamedTuple):
    solver: Solver
    text: str | None  # the whole input; with None, only examples can be run
    part: int | None = None
    account: Account | None = None  # the one whose input it is
    judge: Solver | None = None  # by default the bundled solver, if there is one
    seconds: float = DEFAULT_SECONDS
    megabytes: int | None = None


class Crash(NamedTuple):
    result: Result  # on the whole input
    shrunk: Shrunk


class Right(NamedTuple):
    result: Result
    judge: Solver | None  # None if the site has accepted the answer


class Difference(NamedTuple):
    shrunk: Shrunk
    judge: Solver
    is_only_failures: bool  # the solver was right on no small case at all
    example_name: str | None = None  # of a bundled example that fails too, but is too large to show


class Suspects(NamedTuple):
    result: Result  # on the whole input
    suspects: list[Suspect]
    has_example: bool


class Remark(NamedTuple):
    """Something worth knowing, which is no finding."""

    words: str


Finding = Crash | Slow | FailedExample | Right | Difference | Suspects | Remark


def diagnose(question: Question, progress: Progress) -> list[Finding]:
    """Return what was found about each part, up to the first part that has a problem."""
    solver = question.solver
    parts = [question.part] if question.part else events.parts(solver.year, solver.day)
    findings: list[Finding] = []
    undecided: list[Diagnosis] = []
    with Runner(solver, Limits(None, question.megabytes)) as yours:
        if failure := yours.prepare():
            raise CannotRun(failure)
        if question.text is not None:
            _recognise_part2(yours, question, question.text)
        for part in parts:
            diagnosis = Diagnosis(question, part, yours, progress)
            found = list(diagnosis.evidence())
            findings += found
            if any(map(_is_problem, found)):
                return findings
            if diagnosis.is_undecided:
                undecided.append(diagnosis)
        if undecided:
            findings += max(undecided, key=_likely_trouble).suspects()
    return findings


def _likely_trouble(diagnosis: "Diagnosis") -> tuple[bool, bool, int]:
    """Rank a part: first one that the site rejected, and then the last one with an example."""
    return diagnosis.result.failed, bool(diagnosis.own), diagnosis.part


def _recognise_part2(yours: Runner, question: Question, text: str) -> None:
    solver, account = question.solver, question.account
    cache = account.cache(solver.year, solver.day) if account else None
    known = {part: answer for part in (1, 2) if cache and (answer := cache.accepted(part))}
    judge = question.judge or bundled_solver(solver.year, solver.day)
    with Runner(judge, Limits(None, question.megabytes)) if judge else nullcontext() as other:
        recognise_part2(yours, other, text, known)


def _is_problem(finding: Finding) -> bool:
    if isinstance(finding, Slow):
        return finding.stopped is not None
    return not isinstance(finding, Right | Remark)


class Diagnosis:
    """Finds the trouble with one part."""

    result: Result  # on the whole input
    timing: Slow  # of that run, however quick it was

    def __init__(self, question: Question, part: int, yours: Runner, progress: Progress) -> None:
        self.question, self.part, self.yours, self.progress = question, part, yours, progress
        self.bundled = bundled_solver(question.solver.year, question.solver.day)
        self.judge = question.judge or self.bundled
        self.own: list[tuple[Case, Trial]] = []  # the runs of the player's examples
        self.named: list[tuple[Case, Trial]] = []  # and those of the bundled ones
        self.is_undecided = False

    def evidence(self) -> Iterator[Finding]:
        """Yield what can be shown for certain. If that is nothing, `is_undecided` is set."""
        text = self.question.text
        self.yours.set_time_limit(None)
        if text is None:
            self.yours.trial_seconds = self.question.seconds
            yield from filter(None, [self._failed_example()])
            return
        was_interrupted = self._run_whole(text)
        if is_cut_short(self.result):
            is_complete = was_interrupted or self.timing.has_estimate
            yield self.timing if is_complete else self._with_scaling(self.timing, text)
        elif self.result.status == "unsolved" or self._is_placeholder():
            return
        elif self.result.status == "right":
            yield from self._right(None)
        elif self.result.failure:
            yield self._shrink_crash(text)
        elif self.judge:
            yield from self._ask_judge(self.judge, text)
        else:
            yield from self._without_verdict()

    def suspects(self) -> Iterator[Finding]:
        text, solver = self.question.text, self.question.solver
        assert text is not None
        for example, trial in self.own:
            if trial.result.failed:  # its answer is a guess, or this would have been the finding
                yield FailedExample(example, trial)
        examples = [example for example, _ in self.own] or load_examples(solver.examples_path)
        self.yours.scale_trials(self.timing.seconds)
        self.yours.set_time_limit(2 * self.question.seconds)
        pieces = Pieces(self.yours, text, self.part)
        seconds = min(SUSPECT_SECONDS, self.question.seconds)
        found = find_suspects(pieces, text, examples, seconds, self.progress)
        if self.timing.seconds >= NOTICEABLE:
            yield self.timing
        if not examples:  # then everything is new, and no reason means anything
            found = [suspect._replace(reasons=[]) for suspect in found]
        yield Suspects(self.result, found, bool(examples))

    def _run_whole(self, text: str) -> bool:
        """Set `result` and `timing`, and return whether the player interrupted the run."""
        self.progress(f"running part {self.part} on the whole input")
        case, account = self.yours.case(text, self.part), self.question.account
        run, self.timing = watch_run(self.yours, case, self.question.seconds)
        if run.result.doubt:
            teach_output(self.yours, self.part)
            run, self.timing = watch_run(self.yours, case, self.question.seconds)
        self.yours.scale_trials(self.timing.seconds)
        self.result = inputs.judge(run.result, account) if account else run.result
        check_can_run(self.result)
        return run.was_interrupted

    def _is_placeholder(self) -> bool:
        """Return whether part 2 gives 0 before it is open. A case for it would be a spoiler."""
        solver, account, answer = self.question.solver, self.question.account, self.result.answer
        if self.part == 1 or self.question.part or not (answer and answer.text == "0"):
            return False
        is_open = open_part(account, solver.year, solver.day) == 2
        return not is_open and not examples_of(solver, 2)

    def _with_scaling(self, slow: Slow, text: str) -> Slow:
        self.yours.set_time_limit(self.question.seconds)
        scaling = describe_scaling(self.yours, text, self.part, slow.seconds, self.progress)
        return slow._replace(trends=[*slow.trends, scaling], has_estimate=True) if scaling else slow

    def _right(self, judge: Solver | None) -> Iterator[Finding]:
        yield Right(self.result, judge)
        if self.timing.seconds >= NOTICEABLE:
            yield self.timing

    def _shrink_crash(self, text: str) -> Crash:
        """Shrink the input to a small case that crashes. A judge, if any, refuses broken cases."""
        whole, limit = Trial(text, {}, self.result), 3 * self.question.seconds
        if self.judge:
            with self._start_judge(self.judge) as judge:
                trials = Trials(self.yours, judge, self.part)
                try:
                    prepare_judge(judge, self.yours, text)
                    start = compare(trials, text, self.result, self.progress)
                except AocError:
                    start = None
                if isinstance(start, Trial):
                    self.yours.set_time_limit(limit)
                    return Crash(self.result, Search(trials, text, start, self.progress).run())
        self.yours.set_time_limit(limit)
        trials = Trials(self.yours, None, self.part)
        return Crash(self.result, Search(trials, text, whole, self.progress).run())

    def _failed_example(self) -> FailedExample | None:
        self.progress("running the examples")
        self.own = run_own_examples(self.yours, self.part)
        for example, trial in self.own:
            check_can_run(trial.result)
            if trial.result.failed and not trial.result.is_guess:
                return FailedExample(example, trial)
        if not self.bundled:
            return None
        text = self.question.text
        features, whole = Features(text or ""), None if text is None else self.result
        self.named = run_bundled_examples(self.yours, self.bundled, self.part, features)
        return failed_bundled_example(self.named, self.own, features, whole)

    def _without_verdict(self) -> Iterator[Finding]:
        if failed := self._failed_example():
            yield failed
        else:
            self.is_undecided = True

    def _ask_judge(self, solver: Solver, text: str) -> Iterator[Finding]:
        with self._start_judge(solver) as judge:
            trials = Trials(self.yours, judge, self.part)
            self.progress("running the judge")
            try:
                prepare_judge(judge, self.yours, text)
                found = compare(trials, text, self.result, self.progress)
            except AocError as error:
                found = None
                yield Remark(str(error))
            if isinstance(found, Trial):
                yield self._smallest_evidence(trials, text, found)
            elif found and not found.small_cases and not self.result.failed:
                yield from self._right(solver)
            else:
                yield from [_describe_agreement(found)] if found else []
                yield from self._without_verdict()

    def _smallest_evidence(self, trials: Trials, text: str, start: Trial) -> Finding:
        """Return a failed example if a player can work it out by hand, or else a shrunk case."""
        failed = self._failed_example()
        if failed and (not failed.is_bundled or len(failed.trial.text) <= MOST_BYTES):
            return failed
        difference = self._shrink(trials, text, start)
        case = difference.shrunk.case
        if failed and not (case and len(case.text) < len(failed.trial.text)):
            return failed
        return difference._replace(example_name=failed.example.name if failed else None)

    def _shrink(self, trials: Trials, text: str, start: Trial) -> Difference:
        assert self.judge
        self.yours.set_time_limit(3 * self.question.seconds)
        shrunk = Search(trials, text, start, self.progress).run()
        tried = [*trials.tried.values(), *(trial for _, trial in self.own + self.named)]
        is_ever_right = any(map(is_clearly_right, tried))
        return Difference(shrunk, self.judge, is_only_failures=not is_ever_right)

    def _start_judge(self, judge: Solver) -> Runner:
        seconds = max(JUDGE_SECONDS, 3 * self.question.seconds)
        limit = seconds if judge == self.bundled else 3 * self.question.seconds
        return Runner(judge, Limits(limit, self.question.megabytes))


def _describe_agreement(agreement: Agreement) -> Remark:
    """Explain why agreeing with the judge does not settle the matter."""
    if agreement.small_cases:
        return Remark(
            f"part {agreement.part}: the judge cannot finish the whole input, "
            f"and agrees with yours on every small case that it finished ({agreement.small_cases})"
        )
    return Remark(
        f"part {agreement.part}: the judge has the same answer as yours, which the site rules out; "
        "check that this is the input of the account that you are logged in to"
    )
