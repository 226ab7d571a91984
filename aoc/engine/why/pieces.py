"""Run a solver on pieces of the input, and find what each has that the examples lack."""

from collections.abc import Hashable
from typing import NamedTuple

from aoc.engine.shrink.features import NAMES_ARE_DEFINED, Features
from aoc.engine.shrink.trials import Runner, Trial, is_unclear
from aoc.engine.why.code_facts import CodeFacts
from aoc.engine.why.facts import Facts
from aoc.engine.why.probing import run_probed
from aoc.engine.why.source import source_lines
from aoc.engine.why.text_facts import TextFacts
from aoc.model import Case, Result

# Tracing is slow, so after this many seconds a run goes on without it.
TRACE_EXAMPLE, TRACE_PIECE = 3.0, 0.2


class Piece(NamedTuple):
    trial: Trial
    new_facts: Facts


class Pieces:
    """All the pieces that have been tried."""

    def __init__(self, runner: Runner, whole: str, part: int) -> None:
        self.runner, self.part = runner, part
        source = "\n".join(line for file in runner.solver.files for line in source_lines(file))
        self.text_facts, self.code_facts = TextFacts(whole, source), CodeFacts(runner.solver)
        self.features = Features(whole)
        self.old_facts: set[Hashable] = set()  # those that an example has
        # Unless each example is traced to its end, we cannot say that it never does something.
        self.can_trace = True
        self.tried: dict[str, Piece | None] = {}

    @property
    def usable(self) -> list[Piece]:
        return [piece for piece in self.tried.values() if piece]

    def learn_example(self, example: Case) -> None:
        case = example._replace(expected={self.part: None})
        _, facts, is_complete = self._trace(case, TRACE_EXAMPLE)
        self.old_facts.update(self.text_facts.of(example.text), facts)
        self.can_trace &= is_complete

    def new_text_facts(self, text: str) -> Facts:
        return self._new(self.text_facts.of(text))

    def looks_real(self, text: str) -> bool:
        """Allow a name without its line, because a solver that needs the line gives no answer."""
        is_possible = bool(text.strip()) and not self.features.is_impossible(text)
        return is_possible and set(self.features.missing(text)) <= {NAMES_ARE_DEFINED}

    def run(self, text: str) -> Piece | None:
        """Return None for a piece that does not look real, or for which there is no answer."""
        if text not in self.tried and self.looks_real(text):
            case = self.runner.case(text, self.part)
            if self.can_trace:
                result, facts, _ = self._trace(case, TRACE_PIECE)
            else:
                result, facts = self.runner.solve(case), {}
            self.tried[text] = None
            if result.answer and not result.answer.flaw and not is_unclear(result):
                new_facts = self._new(facts) | self.new_text_facts(text)
                self.tried[text] = Piece(Trial(text, {}, result), new_facts)
        return self.tried.get(text)

    def _new(self, facts: Facts) -> Facts:
        return {key: fact for key, fact in facts.items() if key not in self.old_facts}

    def _trace(self, case: Case, seconds: float) -> tuple[Result, Facts, bool]:
        """Return the result, the facts about the code, and whether those are all of them."""
        settings = self.code_facts.settings(seconds)
        limit = self.runner.trial_seconds + seconds
        result, reports, was_interrupted = run_probed(self.runner, case, "tracing", settings, limit)
        if was_interrupted:
            raise KeyboardInterrupt
        if not reports:
            return result, {}, False
        is_complete = reports[-1]["is_complete"] and not result.failure
        return result, self.code_facts.read(reports[-1]), is_complete
