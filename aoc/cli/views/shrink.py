"""What `aoc shrink` found, as lines or as JSON."""

import sys

from aoc.cli.views import cases, output
from aoc.cli.views.lines import short_answer
from aoc.cli.views.output import count, note, say, say_wrapped
from aoc.engine.shrink.compare import Agreement
from aoc.engine.shrink.search import Shrunk
from aoc.engine.shrink.trials import Trial
from aoc.model import BUNDLED, Solver
from aoc.system import console


class ShrinkView:
    """With JSON, the lines for people go to standard error."""

    def __init__(self, solver: Solver, judge: Solver, against: str | None, as_json: bool) -> None:
        self.solver, self.against = solver, against or BUNDLED
        self.write_json = output.json_writer() if as_json else None
        self.yours, self.judge = cases.describe_yours(solver), cases.describe_judge(judge)

    def show_agreements(self, agreements: list[Agreement]) -> None:
        for agreement in agreements:
            self._write_record(Shrunk(agreement.part))
        parts = " and ".join(f"part {part}" for part, small in agreements if small is None)
        agrees = f"{self.solver.title}: {self.yours} agrees with {self.judge} on"
        if parts:
            say_wrapped(f"{agrees} {parts}", "green")
        for part, small in agreements:
            if small:
                limit = f"{self.judge} cannot finish the whole input"
                say_wrapped(
                    f"{agrees} {count(small, 'small case')} of part {part}; {limit}", "yellow"
                )

    def show_difference(self, shrunk: Shrunk, whole: str, will_save: bool) -> None:
        self._write_record(shrunk)
        differs = f"{self.solver.title} part {shrunk.part}: {self.yours} differs from {self.judge}"
        if shrunk.case:
            say_wrapped(f"{differs} on {cases.describe_case(shrunk, whole)}", "bold")
            self._show_case(shrunk.case, will_save)
        else:
            reason = "had hardly shrunk yet" if shrunk.stopped else "hardly shrinks"
            say_wrapped(
                f"{differs}, but the input {reason}, so no case is shown or saved", "yellow"
            )
        if shrunk.missing:
            note(cases.describe_missing(shrunk.missing))
        if shrunk.stopped:
            note(cases.describe_stop(shrunk))

    def _show_case(self, case: Trial, will_save: bool) -> None:
        cases.show_input(case.text)
        yours = f"yours {short_answer(case.result)}, "
        if case.result.failure:
            yours = f"yours fails {cases.describe_failure(case.result.failure)}\n"
        command = console.join_command(["aoc", *sys.argv[1:], "--save"])
        advice = "" if will_save else f"; `{command}` keeps this as an example"
        say(f"{yours}expected {case.result.expected}{advice}")

    def _write_record(self, shrunk: Shrunk) -> None:
        if not self.write_json:
            return
        case = shrunk.case
        record: dict[str, object] = {
            "year": self.solver.year,
            "day": self.solver.day,
            "part": shrunk.part,
            "solver": self.solver.name,
            "against": self.against,
            "input": case and case.text,
            "answer": case.result.answer.text if case and case.result.answer else None,
            "expected": case and case.result.expected,
            "trials": shrunk.trials,
        }
        if case and case.params:
            record["params"] = dict(case.params)
        self.write_json(record)
