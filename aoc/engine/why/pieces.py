"""Run a solver on pieces of the input, and find what each has that the examples lack."""

from collections.abc import Hashable
from typing import Any, NamedTuple

from aoc.answers import Answer
from aoc.engine.shrink.features import NAMES_ARE_DEFINED, Features
from aoc.engine.shrink.trials import Runner, Trial
from aoc.engine.why.changes import Change
from aoc.engine.why.code_facts import CodeFacts
from aoc.engine.why.facts import Facts
from aoc.engine.why.probing import run_probed
from aoc.engine.why.source import source_lines
from aoc.engine.why.text_facts import TextFacts
from aoc.engine.why.vocabulary import Vocabulary
from aoc.model import Case, Result

# Tracing is slow, so after this many seconds a run goes on without it.
TRACE_EXAMPLE, TRACE_WHOLE, TRACE_PIECE = 2.0, 0.4, 0.15


class Piece(NamedTuple):
    trial: Trial
    new_facts: Facts


class Pieces:
    """All the pieces that have been tried."""

    def __init__(self, runner: Runner, whole: str, part: int) -> None:
        self.runner, self.part = runner, part
        source = "\n".join(line for file in runner.solver.files for line in source_lines(file))
        self.vocabulary = Vocabulary(whole, source)
        self.text_facts = TextFacts(whole, self.vocabulary)
        self.code_facts = CodeFacts(runner.solver)
        self.features = Features(whole)
        self.old_facts: set[Hashable] = set()  # those that an example has
        # Unless each example is traced to its end, we cannot say that it never does something.
        self.can_trace = True
        self.can_change = True
        self.lines_run: set[tuple[str, int]] = set()  # each a file and a line
        self.real_lines: set[Hashable] | None = None  # the facts about the lines of the whole run
        self.examples: list[tuple[Case, Result]] = []
        self.tried: dict[str, Piece | None] = {}

    @property
    def usable(self) -> list[Piece]:
        return [piece for piece in self.tried.values() if piece]

    @property
    def is_whole_quick(self) -> bool:
        return self.runner.trial_seconds < 1.5

    def learn_example(self, example: Case) -> None:
        case = example._replace(expected={self.part: None})
        _, facts, is_complete = self._trace(case, TRACE_EXAMPLE)
        self.examples.append((case, self.runner.solve(case)))
        self.old_facts.update(self.text_facts.of(example.text), facts)
        self.can_trace &= is_complete

    def learn_whole(self, whole: str) -> None:
        """Find the lines that run on the whole input, if that can be done quickly."""
        if not self.can_trace or not self.is_whole_quick:
            return
        no_sites: dict[str, list[object]] = {file: [] for file in self.code_facts.sites_for_probe}
        settings = {"sites": no_sites, "seconds": TRACE_WHOLE}
        case, limit = (
            self.runner.case(whole, self.part),
            self.runner.trial_seconds + 2 * TRACE_WHOLE,
        )
        _, reports = self._run_probed(case, "tracing", settings, limit)
        if reports and reports[-1]["is_complete"]:
            self.real_lines = set(self.code_facts.read(reports[-1]))

    def _takes_a_false_path(self, new_facts: Facts) -> bool:
        """Return whether a piece runs a line that the real input never does, like `return -1`."""
        lines = {key for key, fact in new_facts.items() if fact.kind == "line"}
        return self.real_lines is not None and not lines <= self.real_lines

    def new_text_facts(self, text: str) -> Facts:
        return self._new(self.text_facts.of(text))

    def looks_real(self, text: str) -> bool:
        """Return whether a piece has the evident features of the real input.

        A name may lack its own line, because a solver that needs the line gives no answer anyway.
        """
        is_possible = bool(text.strip()) and not self.features.is_impossible(text)
        return is_possible and set(self.features.missing(text)) <= {NAMES_ARE_DEFINED}

    def run(self, text: str) -> Piece | None:
        """Run the solver on a piece. Return None if the piece is unrealistic or gets no answer."""
        if text not in self.tried and self.looks_real(text):
            case = self.runner.case(text, self.part)
            if self.can_trace:
                result, facts, _ = self._trace(case, TRACE_PIECE)
            else:
                result, facts = self.runner.solve(case), {}
            self.tried[text] = None
            if result.answer and not result.answer.flaw and not result.doubt:
                new_facts = self._new(facts) | self.new_text_facts(text)
                if not self._takes_a_false_path(new_facts):
                    self.tried[text] = Piece(Trial(text, {}, result), new_facts)
        return self.tried.get(text)

    def changed_answer(self, change: Change, case: Case, seconds: float) -> Answer | None:
        """Return the answer of the solver with a change, if it gives one in time."""
        settings = {"file": str(change.file), "source": change.source}
        result, reports = self._run_probed(case, "changing", settings, seconds)
        self.can_change = bool(reports)  # a script is not imported, so it cannot be changed
        return result.answer if reports else None

    def _run_probed(
        self, case: Case, probe: str, settings: dict[str, Any], seconds: float
    ) -> tuple[Result, list[Any]]:
        result, reports, was_interrupted = run_probed(self.runner, case, probe, settings, seconds)
        if was_interrupted:
            raise KeyboardInterrupt
        return result, reports

    def _new(self, facts: Facts) -> Facts:
        return {key: fact for key, fact in facts.items() if key not in self.old_facts}

    def _trace(self, case: Case, seconds: float) -> tuple[Result, Facts, bool]:
        """Return the result, the facts about the code, and whether those are all of them."""
        settings = self.code_facts.settings(seconds)
        limit = self.runner.trial_seconds + 2 * seconds
        result, reports = self._run_probed(case, "tracing", settings, limit)
        if not reports:
            return result, {}, False
        self.lines_run.update(map(tuple, reports[-1]["lines"]))
        is_complete = reports[-1]["is_complete"] and not result.failure
        return result, self.code_facts.read(reports[-1]), is_complete
