"""With no judge, find small pieces of the input that have something which the examples lack.

If the examples pass, a bug must be in something that they do not exercise. So we list facts about
the text of a case, and about the solver's run on it, and call a fact new if no example has it.

1. Try many small samples of the input, and a few large ones.
2. If only a large piece has a suspicious new fact, cut that piece down for as long as it has it.
3. Find small changes to the code that the examples do not notice, but the input does, and a small
   piece on which each matters.
4. Choose among all the pieces.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import cycle, islice
from math import inf
from statistics import median
from time import monotonic

from aoc.answers import Answer
from aoc.engine.shrink.layout import LONG_LINE, has_grid
from aoc.engine.shrink.reducer import Reducer
from aoc.engine.shrink.samples import Sampler
from aoc.engine.shrink.search import Progress
from aoc.engine.shrink.trials import OutOfTime, Trial
from aoc.engine.why.changes import Change, list_changes
from aoc.engine.why.choosing import MOST_BYTES, Suspect, choose_suspects, effort, is_small
from aoc.engine.why.facts import Fact
from aoc.engine.why.pieces import Piece, Pieces
from aoc.model import Case, Result

RECORDS = 2, 4, 8, 3, 6, 12, 5, 18  # in a small sample
LARGE_SIZES = 500, 1500, 500, 4000  # bytes
SMALL_SAMPLES, LARGE_SAMPLES = 160, 8
TOO_FEW = 10  # small pieces on which the solver gives an answer
WORTH_HUNTING = 4  # the least weight of a fact for which a large piece is cut down
VERY_SUSPICIOUS = 12  # a fact of this weight gets a very easy piece
EASY, VERY_EASY = 250, 70  # efforts at which a piece needs no more cutting
CHANGE_WEIGHT = 30
QUICK = 0.06  # seconds


class _EndOfStep(Exception):
    """A step of the search has used up its share of the time, or cannot be done."""


class _OutOfTrials(Exception):
    """One piece has been cut for long enough."""


def find_suspects(
    pieces: Pieces, whole: str, examples: Sequence[Case], seconds: float, progress: Progress
) -> list[Suspect]:
    """Return the best suspects that are found in about `seconds`, or until Ctrl-C."""
    search = SuspectSearch(pieces, whole, progress)
    with suppress(OutOfTime, KeyboardInterrupt):
        for example in examples:
            pieces.learn_example(example)
        pieces.learn_whole(whole)
        start = monotonic()
        for step, share in search.steps():
            search.deadline = start + seconds * share
            with suppress(_EndOfStep):
                step()
    return choose_suspects(pieces.usable)


class SuspectSearch:
    def __init__(self, pieces: Pieces, whole: str, progress: Progress) -> None:
        self.pieces, self.whole, self.progress = pieces, whole, progress
        self.sampler = Sampler(whole, landmarks=pieces.vocabulary.quoted_words)
        self.deadline = 0.0

    def steps(self) -> Iterator[tuple[Callable[[], None], float]]:
        """Yield each step, with the share of the time by which it must end."""
        yield self.try_small, 0.17
        yield self.try_large, 0.27
        yield self.hunt_facts, 0.45
        yield self.hunt_changes, 0.95
        yield self.hunt_facts, 0.8
        yield self.try_small, 1
        if sum(map(is_small, self.pieces.usable)) < TOO_FEW:
            yield self.cut_whole, 1.3  # nearly every sample is broken, as in a program

    def try_small(self) -> None:
        record = self._record_size()
        for size in islice(cycle(record * count for count in RECORDS), SMALL_SAMPLES):
            self._run(self.sampler.sample(min(size, MOST_BYTES * 3 // 4)))

    def try_large(self) -> None:
        if self.pieces.is_whole_quick:
            self._run(self.whole)
        for size in islice(cycle(LARGE_SIZES), LARGE_SAMPLES):
            self._run(self.sampler.sample(size))

    def hunt_facts(self) -> None:
        """Cut large pieces down to the facts that no easy piece has, the most suspicious first."""
        facts = {key: fact for piece in self.pieces.usable for key, fact in piece.new_facts.items()}
        kinds = Counter(fact.kind for fact in facts.values())
        worthy = [key for key in facts if facts[key].weight >= WORTH_HUNTING]
        for key in sorted(worthy, key=lambda k: -facts[k].weight / kinds[facts[k].kind] ** 0.5):
            start = min(
                (p.trial.text for p in self.pieces.usable if key in p.new_facts), key=effort
            )
            goal = VERY_EASY if facts[key].weight >= VERY_SUSPICIOUS else EASY
            self._cut(start, partial(self._has_fact, key, facts[key]), goal, trials=60)

    def hunt_changes(self) -> None:
        """Find a small piece for each change that the input notices, but the examples do not."""
        if not self.pieces.examples or not (largest := self._largest_quick_trial()):
            return
        changes = self._untested_changes(largest)
        weights = {change: CHANGE_WEIGHT / (1 + rank / 4) for rank, change in enumerate(changes)}
        smallest = dict.fromkeys(changes, largest.text)  # text on which each is known to matter

        def mark(text: str) -> None:
            for change in self._mark(text, weights):
                smallest[change] = min(smallest[change], text, key=len)

        for suspect in choose_suspects(self.pieces.usable):
            mark(suspect.trial.text)
        for change in changes:
            goal = VERY_EASY if change in changes[:2] else EASY
            text = self._cut(smallest[change], partial(self._alters, change), goal, trials=150)
            if text != smallest[change] and len(text) <= MOST_BYTES:
                mark(text)

    def cut_whole(self) -> None:
        """Cut the whole input in several ways, for as long as the solver gives any answer."""
        for seed in range(5):
            self._cut(self.whole, lambda text: bool(self._run(text)), EASY, trials=1000, seed=seed)

    def _record_size(self) -> int:
        """Return the bytes of what a player works through as one step, such as a line."""
        layout = self.sampler.layout
        length = int(median(len(line) for paragraph in layout for line in paragraph.lines)) + 1
        if has_grid(layout) or length > 2 * LONG_LINE:
            return 14
        return length * min(len(layout), 2)

    def _cut(
        self, text: str, passes: Callable[[str], bool], goal: int, trials: int, seed: int = 0
    ) -> str:
        """Cut a text until its effort is down to `goal` or the trials run out; return the rest."""

        def passes_in_time(candidate: str) -> bool:
            nonlocal trials
            self._check_time()
            if not trials or effort(reducer.text) <= goal:
                raise _OutOfTrials
            trials -= 1
            return self.pieces.looks_real(candidate) and passes(candidate)

        reducer = Reducer(text, passes_in_time, seed, self.pieces.features.has_grid)
        with suppress(_OutOfTrials):
            reducer.reduce(lambda: False)
        return reducer.text

    def _has_fact(self, key: Hashable, fact: Fact, text: str) -> bool:
        if fact.file is None and key not in self.pieces.new_text_facts(text):
            return False  # a fact about the text needs no run
        piece = self._run(text)
        return piece is not None and key in piece.new_facts

    def _largest_quick_trial(self) -> Trial | None:
        """Return the largest piece that is quick enough to be run with every change."""
        runner = self.pieces.runner
        for text in sorted(
            (piece.trial.text for piece in self.pieces.usable), key=len, reverse=True
        ):
            self._check_time()
            result = runner.solve(runner.case(text, self.pieces.part), 3 * QUICK)
            if result.answer and result.seconds < QUICK:
                return Trial(text, {}, result)
        return None

    def _untested_changes(self, trial: Trial) -> list[Change]:
        """Return the changes that alter this trial's answer and no example's, the slightest first.

        A change with a slight effect matters for few records, which chance would not find.
        """
        runner, effects = self.pieces.runner, {}
        halfway = (monotonic() + self.deadline) / 2
        for change in list_changes(runner.solver, self.pieces.lines_run):
            if monotonic() > halfway:
                break
            if self._passes_examples(change):
                case = runner.case(trial.text, self.pieces.part)
                answer = self._changed_answer(change, case, trial.result)
                if answer not in (None, trial.result.answer):
                    effects[change] = _distance(answer, trial.result.answer)
        return sorted(effects, key=effects.__getitem__)

    def _passes_examples(self, change: Change) -> bool:
        return all(
            self._changed_answer(change, case, result) == result.answer
            for case, result in self.pieces.examples
        )

    def _alters(self, change: Change, text: str, result: Result | None = None) -> bool:
        """Return whether the solver gives one answer with the change, and another without it."""
        case = self.pieces.runner.case(text, self.pieces.part)
        result = result or self.pieces.runner.solve(case)
        if result.answer is None:
            return False
        return self._changed_answer(change, case, result) not in (None, result.answer)

    def _changed_answer(self, change: Change, case: Case, result: Result) -> Answer | None:
        self._check_time()
        if not self.pieces.can_change:
            raise _EndOfStep
        self.progress(f"looking for suspects: checking line {change.line}")
        # A change often makes a loop endless, so it gets little more time than the solver took.
        return self.pieces.changed_answer(change, case, 0.1 + min(2 * result.seconds, 0.5))

    def _mark(self, text: str, weights: Mapping[Change, float]) -> Iterator[Change]:
        """Yield the code changes that alter a piece's answer, and note each as a fact about it."""
        if piece := self._run(text):
            for change, weight in weights.items():
                if self._alters(change, text, piece.trial.result):
                    words = (
                        f"it tests whether line {change.line} needs `{change.before}` "
                        f"or `{change.after}`"
                    )
                    fact = Fact("change", weight, words, str(change.file), change.line)
                    piece.new_facts[change] = fact
                    yield change

    def _run(self, text: str) -> Piece | None:
        self._check_time()
        self.progress(f"looking for suspects: piece {len(self.pieces.tried) + 1}")
        return self.pieces.run(text)

    def _check_time(self) -> None:
        if monotonic() > self.deadline:
            raise _EndOfStep


def _distance(one: Answer | None, other: Answer | None) -> float:
    try:
        return abs(int(one.text) - int(other.text)) if one and other else inf
    except ValueError:
        return inf
