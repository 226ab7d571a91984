"""With no judge, find small pieces of the input that have something which the examples lack.

If the examples pass, a bug must be in something that they do not exercise. So we take many small
samples of the input, list the facts about each one's text and about the solver's run on it, and
choose the few samples that together have the most facts which no example has.
"""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from itertools import cycle, islice
from random import Random
from time import monotonic
from typing import NamedTuple

from aoc.engine.shrink.features import Features
from aoc.engine.shrink.layout import read_layout
from aoc.engine.shrink.samples import sample
from aoc.engine.shrink.search import Progress
from aoc.engine.shrink.trials import OutOfTime, Runner, Trial, is_unclear
from aoc.engine.why.code_facts import CodeFacts
from aoc.engine.why.facts import Fact, Facts
from aoc.engine.why.probing import run_probed
from aoc.engine.why.source import source_lines
from aoc.engine.why.text_facts import TextFacts
from aoc.model import Case, Result

MOST_SUSPECTS = 5
MOST_BYTES = 600
SIZES = 30, 60, 100, 160, 240  # bytes, of the samples
SAMPLES = 600  # whose text is looked at
MOST_RUNS = 300  # of those samples
TRACE_EXAMPLE, TRACE_PIECE = 3.0, 0.15  # seconds, after which a run goes on without the probe


class Suspect(NamedTuple):
    trial: Trial
    reasons: list[Fact]  # the most suspicious first


class Piece(NamedTuple):
    trial: Trial
    new_facts: Facts


class SuspectSearch:
    def __init__(self, runner: Runner, whole: str, part: int, progress: Progress) -> None:
        self.runner, self.whole, self.part, self.progress = runner, whole, part, progress
        source = "\n".join(line for file in runner.solver.files for line in source_lines(file))
        self.text_facts, self.code_facts = TextFacts(whole, source), CodeFacts(runner.solver)
        self.features = Features(whole)
        self.known: set[Hashable] = set()  # the facts that an example has
        self.knows_code = True  # whether every example could be traced to its end
        self.pieces: dict[str, Piece | None] = {}

    def run(self, examples: Sequence[Case], seconds: float) -> list[Suspect]:
        """Look for about `seconds`. Ctrl-C gives the best suspects so far."""
        with suppress(OutOfTime, KeyboardInterrupt):
            for example in examples:
                self._learn(example)
            deadline = monotonic() + seconds
            for text in islice(self._samples(), MOST_RUNS):
                self._try(text)
                if monotonic() > deadline:
                    break
        return self._choose()

    def _learn(self, example: Case) -> None:
        self.known.update(self.text_facts.of(example.text))
        case = example._replace(expected={self.part: None})
        _, facts, is_complete = self._trace(case, TRACE_EXAMPLE)
        self.known.update(facts)
        self.knows_code &= is_complete

    def _trace(self, case: Case, seconds: float) -> tuple[Result, Facts, bool]:
        """Return the result, the facts about the code, and whether those are all of them."""
        settings = self.code_facts.settings(seconds)
        limit = self.runner.trial_seconds + seconds
        result, reports, was_interrupted = run_probed(self.runner, case, "tracing", settings, limit)
        if was_interrupted:
            raise KeyboardInterrupt
        if not reports:
            return result, {}, False
        return result, self.code_facts.read(reports[-1]), reports[-1]["is_complete"]

    def _samples(self) -> Iterator[str]:
        """Yield samples of the input. Those whose text has a fact not yet seen come first."""
        layout, random = read_layout(self.whole), Random(0)
        texts = dict.fromkeys(
            sample(layout, size, random) for size in islice(cycle(SIZES), SAMPLES)
        )
        seen, ordinary = set(self.known), []
        for text in filter(self._is_fair, texts):
            facts = self.text_facts.of(text)
            if seen.issuperset(facts):
                ordinary.append(text)
            else:
                seen.update(facts)
                yield text
        yield from ordinary

    def _is_fair(self, text: str) -> bool:
        if not text.strip() or len(text.encode()) > MOST_BYTES:
            return False
        return not self.features.is_impossible(text) and not self.features.missing(text)

    def _try(self, text: str) -> Piece | None:
        """Run the solver on a piece. A piece on which it gives no answer is of no use."""
        if text not in self.pieces:
            self.progress(f"looking for suspects: piece {len(self.pieces) + 1}")
            case = self.runner.case(text, self.part)
            result, facts, _ = self._trace(case, TRACE_PIECE if self.knows_code else 0)
            facts = self.text_facts.of(text) | (facts if self.knows_code else {})
            new_facts = {key: fact for key, fact in facts.items() if key not in self.known}
            has_answer = result.answer and not result.answer.flaw and not is_unclear(result)
            self.pieces[text] = Piece(Trial(text, {}, result), new_facts) if has_answer else None
        return self.pieces[text]

    def _choose(self) -> list[Suspect]:
        pieces = [piece for piece in self.pieces.values() if piece]
        covered: set[Hashable] = set()
        suspects: list[Suspect] = []
        while pieces and len(suspects) < MOST_SUSPECTS:
            best = max(pieces, key=lambda piece: _score(piece, covered))
            pieces.remove(best)
            facts = best.new_facts
            order = sorted(facts, key=lambda key: (key in covered, -facts[key].weight))
            suspects.append(Suspect(best.trial, [facts[key] for key in order]))
            covered.update(facts)
        return suspects


def _score(piece: Piece, covered: set[Hashable]) -> float:
    weights = (f.weight * (0.1 if key in covered else 1) for key, f in piece.new_facts.items())
    return float(sum(weights) / (len(piece.trial.text) + 50) ** 0.3)
