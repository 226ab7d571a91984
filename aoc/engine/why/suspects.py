"""With no judge, find small pieces of the input that have something which the examples lack.

If the examples pass, a bug must be in something that they do not exercise. So we list facts about
the text of a case, and about the solver's run on it, and call a fact new if no example has it.

1. Try many small samples of the input, and a few large ones.
2. If only a large piece has a suspicious new fact, cut that piece down for as long as it has it.
3. Choose the few pieces that have the most new facts for the least work by hand.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from itertools import cycle, islice
from statistics import median
from time import monotonic
from typing import NamedTuple

from aoc.engine.shrink.layout import LONG_LINE
from aoc.engine.shrink.reducer import Reducer
from aoc.engine.shrink.samples import Sampler
from aoc.engine.shrink.search import Progress
from aoc.engine.shrink.trials import OutOfTime, Trial
from aoc.engine.why.facts import Fact
from aoc.engine.why.pieces import Piece, Pieces
from aoc.model import Case

MOST_SUSPECTS = 5
MOST_BYTES = 600
RECORDS = 2, 4, 8, 3, 6, 12, 5, 18  # in a small sample
LARGE_SIZES = 500, 1500, 500, 4000  # bytes
SMALL_SAMPLES, LARGE_SAMPLES = 160, 8
WORTH_HUNTING = 4  # the least weight of a fact for which a large piece is cut down
HUNT_TRIALS = 60  # for one fact
EASY = 250  # the effort of a piece that needs no more cutting


class Suspect(NamedTuple):
    trial: Trial
    reasons: list[Fact]  # the most suspicious first


class _Stop(Exception):
    """A step of the search has used up its time or its trials."""


def find_suspects(
    pieces: Pieces, whole: str, examples: Sequence[Case], seconds: float, progress: Progress
) -> list[Suspect]:
    """Search for about `seconds`. Ctrl-C gives the best suspects so far."""
    search = SuspectSearch(pieces, whole, progress)
    with suppress(OutOfTime, KeyboardInterrupt):
        for example in examples:
            pieces.learn_example(example)
        start = monotonic()
        for step, share in search.steps():
            search.deadline = start + seconds * share
            with suppress(_Stop):
                step()
    return _choose(pieces.usable)


class SuspectSearch:
    def __init__(self, pieces: Pieces, whole: str, progress: Progress) -> None:
        self.pieces, self.whole, self.progress = pieces, whole, progress
        self.sampler = Sampler(whole, landmarks=pieces.text_facts.quoted_words)
        self.deadline = 0.0

    def steps(self) -> Iterator[tuple[Callable[[], None], float]]:
        """Yield each step, with the share of the time by which it must end."""
        yield self.try_small, 0.25
        yield self.try_large, 0.45
        yield self.hunt, 0.8
        yield self.try_small, 1
        if sum(map(_is_small, self.pieces.usable)) < 2 * MOST_SUSPECTS:
            yield self.cut_whole, 1.5  # nearly every sample is broken, as in a program

    def try_small(self) -> None:
        record = self._record_size()
        for size in islice(cycle(record * count for count in RECORDS), SMALL_SAMPLES):
            self._run(self.sampler.sample(min(size, MOST_BYTES * 3 // 4)))

    def try_large(self) -> None:
        self._run(self.whole)
        for size in islice(cycle(LARGE_SIZES), LARGE_SAMPLES):
            self._run(self.sampler.sample(size))

    def hunt(self) -> None:
        """Cut large pieces down to the facts that no easy piece has, the most suspicious first."""
        facts = {key: fact for piece in self.pieces.usable for key, fact in piece.new_facts.items()}
        kinds = Counter(fact.kind for fact in facts.values())
        worthy = [key for key in facts if facts[key].weight >= WORTH_HUNTING]
        for key in sorted(worthy, key=lambda k: -facts[k].weight / kinds[facts[k].kind] ** 0.5):
            if _effort(self._easiest_with(key)) > EASY:
                self._cut_down(self._easiest_with(key), key)

    def cut_whole(self) -> None:
        """Cut the whole input in several ways, for as long as the solver gives any answer."""
        for seed in range(MOST_SUSPECTS):
            reducer = Reducer(self.whole, lambda text: bool(self._run(text)), seed)
            reducer.reduce(lambda: len(reducer.text) < EASY)  # noqa: B023 - it is called at once

    def _record_size(self) -> int:
        """Return the bytes of what a player works through as one step, such as a line."""
        lines = [line for paragraph in self.sampler.layout for line in paragraph.lines]
        length = int(median(map(len, lines))) + 1
        if any(paragraph.is_grid for paragraph in self.sampler.layout) or length > 2 * LONG_LINE:
            return 14
        return length * min(len(self.sampler.layout), 2)

    def _easiest_with(self, key: Hashable) -> Piece:
        return min((piece for piece in self.pieces.usable if key in piece.new_facts), key=_effort)

    def _cut_down(self, start: Piece, key: Hashable) -> None:
        last_trial = len(self.pieces.tried) + HUNT_TRIALS
        is_about_text = start.new_facts[key].file is None

        def is_done() -> bool:
            return len(self.pieces.tried) >= last_trial or _effort(self._easiest_with(key)) <= EASY

        def has_fact(text: str) -> bool:
            self._check_time()
            if is_done():
                raise StopIteration
            if is_about_text and key not in self.pieces.new_text_facts(text):
                return False  # this needs no run
            piece = self._run(text)
            return piece is not None and key in piece.new_facts

        with suppress(StopIteration):
            Reducer(start.trial.text, has_fact).reduce(is_done)

    def _run(self, text: str) -> Piece | None:
        self._check_time()
        self.progress(f"looking for suspects: piece {len(self.pieces.tried) + 1}")
        return self.pieces.run(text)

    def _check_time(self) -> None:
        if monotonic() > self.deadline:
            raise _Stop


def _is_small(piece: Piece) -> bool:
    return len(piece.trial.text.encode()) <= MOST_BYTES


def _effort(piece: Piece) -> int:
    """Estimate the work of solving a piece by hand. Each line is a step, however short it is."""
    return len(piece.trial.text) + 10 * piece.trial.text.count("\n")


def _choose(pieces: list[Piece]) -> list[Suspect]:
    """Choose the best piece again and again. A fact counts for less each time it is chosen."""
    left = [piece for piece in pieces if _is_small(piece)]
    chosen: Counter[Hashable] = Counter()
    suspects: list[Suspect] = []
    while left and len(suspects) < MOST_SUSPECTS:
        best = max(left, key=lambda piece: _score(piece, chosen, SIZE[len(suspects)]))
        left.remove(best)
        ranked = sorted(_weighted_facts(best, chosen), key=lambda item: -item[0])
        one_of_each_kind = {fact.kind: fact for _, fact in reversed(ranked)}
        reasons = [fact for _, fact in ranked if one_of_each_kind[fact.kind] is fact]
        suspects.append(Suspect(best.trial, reasons))
        chosen.update(best.new_facts.keys())
    return suspects


def _weighted_facts(piece: Piece, chosen: Counter[Hashable]) -> Iterator[tuple[float, Fact]]:
    """Yield each new fact with its weight. Facts of one kind say less and less that is new."""
    facts = [(fact.weight * REPEAT ** chosen[key], fact) for key, fact in piece.new_facts.items()]
    kinds: Counter[str] = Counter()
    for weight, fact in sorted(facts, key=lambda item: -item[0]):
        yield weight * KIND ** kinds[fact.kind], fact
        kinds[fact.kind] += 1


def _score(piece: Piece, chosen: Counter[Hashable], power: float) -> float:
    weight = sum(weight for weight, _ in _weighted_facts(piece, chosen))
    return float((weight + 0.1) / max(_effort(piece), FLOOR) ** power)


REPEAT, KIND, SIZE, FLOOR = 0.4, 0.75, [0.5, 0.4, 0.3, 0.15, 0.05], 100
