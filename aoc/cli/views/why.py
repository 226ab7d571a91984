"""What `aoc why` found, as an explanation for people or as JSON."""

import sys
from collections.abc import Sequence

from aoc.cli import stuck
from aoc.cli.views import cases, output, suspects
from aoc.cli.views.code import describe_place, show_code, show_slowness
from aoc.cli.views.lines import short_answer
from aoc.cli.views.output import count, note, one_line, say, say_wrapped
from aoc.engine.shrink.trials import CannotRun, Trial
from aoc.engine.why.diagnosis import (
    Crash,
    Difference,
    Finding,
    Question,
    Remark,
    Right,
    Suspects,
    diagnose,
)
from aoc.engine.why.examples import FailedExample
from aoc.engine.why.slow import Place, Slow
from aoc.errors import AocError
from aoc.model import BUNDLED, DEFAULT, Failure, Solver
from aoc.site.tokens import HOW_TO_SET
from aoc.system import console

FIXED_SIZE = (
    "Your solver got hardly any small case right. If it has the size of the real input built in, "
    "that alone may be why it fails here."
)


def explain(question: Question, as_json: bool = False, may_ask: bool = True) -> int:
    """Find out what is wrong with a solver, print it all, and return the exit status.

    With `may_ask`, on a terminal, the player can then type the right answer for a suspect.
    """
    solver = question.solver
    if solver.origin == BUNDLED:
        start = f"aoc new {solver.year} {solver.day}"
        raise AocError(f"{solver.title} has no solver of yours; `{start}` starts one")
    view = WhyView(question, as_json)
    try:
        with cases.status_line() as status:
            findings = diagnose(question, status)
    except CannotRun as error:
        cases.show_why_it_cannot_run(error.failure)
        return 1
    if not findings and question.text is None:
        raise AocError(f"no example fails, and there is no token; give --input, or {HOW_TO_SET}")
    if not findings:
        which = f"part {question.part}" if question.part else "either part"
        raise AocError(f"{solver.title} has no answer for {which} yet; solve it first")
    for finding in findings:
        view.show(finding)
    last = findings[-1]
    if isinstance(last, Suspects) and last.suspects:
        if may_ask and not as_json and sys.stdin.isatty() and sys.stdout.isatty():
            if case := suspects.ask_for_answers(last.suspects):
                stuck.save_example(solver, case, "worked out by hand")
                return 1
        else:
            suspects.say_how_to_check(last.result.part)
    return int(view.has_found_trouble)


class WhyView:
    """With JSON, the explanation for people goes to standard error."""

    def __init__(self, question: Question, as_json: bool) -> None:
        self.solver, self.whole = question.solver, question.text or ""
        self.write_json = output.json_writer() if as_json else None
        self.has_found_trouble = False
        self.has_printed = False

    def show(self, finding: Finding) -> None:
        match finding:
            case Crash():
                self._show_crash(finding)
            case Slow():
                self._show_slow(finding)
            case FailedExample():
                self._show_example(finding)
            case Difference():
                self._show_difference(finding)
            case Suspects():
                self._show_suspects(finding)
            case Right(result, judge):
                who = f"{cases.describe_judge(judge)} has" if judge else "the site has accepted"
                self._heading(result.part, f"{who} the same answer as yours", "green")
            case Remark(words):
                note(words)

    def _show_crash(self, crash: Crash) -> None:
        failure, shrunk = crash.result.failure, crash.shrunk
        assert failure
        self.has_found_trouble = True
        place = (failure.file, failure.line) if failure.file and failure.line else None
        self._heading(shrunk.part, f"it crashes{f' at {describe_place(place)}' if place else ''}")
        say("")
        if place:
            show_code([place], place)
        message = ((shrunk.case and shrunk.case.result.failure) or failure).message
        say_wrapped(f"    {one_line(message)[: cases.SHOWN_WIDTH]}", "red")
        say("")
        if shrunk.case:
            say_wrapped(f"It still crashes there on {cases.describe_case(shrunk, self.whole)}:")
            self._show_case(shrunk.case, with_yours=False)
        else:
            say_wrapped("No much smaller piece of your input crashes in the same way.")
        self._warn(shrunk.missing, cases.describe_stop(shrunk) if shrunk.stopped else None)
        self._record(shrunk.part, "crash", one_line(message), shrunk.case, place)

    def _show_example(self, failed: FailedExample) -> None:
        example, result = failed.example, failed.trial.result
        self.has_found_trouble |= not result.is_guess
        which = "a bundled example" if failed.is_bundled else f"your {example.label}"
        if example.name:
            which = f'the example "{one_line(example.name)}"'
        message = f"it fails {which}"
        if result.is_guess:
            message = f"it differs from {example.label}, whose answer is only our guess; check that"
        self._heading(result.part, message)
        self._show_case(failed.trial)
        if failed.is_only_failures:
            say_wrapped(FIXED_SIZE, "yellow")
        if failed.is_bundled and self.whole:
            say("")
            say_wrapped(f"`{self._command('shrink', result.part)}` tries your own input.", "dim")
        self._record(result.part, "example", message, failed.trial, _place(result.failure))

    def _show_difference(self, difference: Difference) -> None:
        shrunk = difference.shrunk
        self.has_found_trouble = True
        message = f"yours differs from {cases.describe_judge(difference.judge)}"
        if shrunk.case:
            message += f" on {cases.describe_case(shrunk, self.whole)}"
        else:
            message += ", but no small case shows it"
        self._heading(shrunk.part, message)
        if shrunk.case:
            self._show_case(shrunk.case)
            if name := difference.example_name:
                say_wrapped(f'Your solver also fails the larger example "{one_line(name)}".')
            if difference.is_only_failures:
                say_wrapped(FIXED_SIZE, "yellow")
        self._warn(shrunk.missing, cases.describe_stop(shrunk) if shrunk.stopped else None)
        if shrunk.case:
            command = self._command("shrink", shrunk.part, difference.judge)
            say("")
            say_wrapped(f"`{command} --save` keeps such a case as an example.", "dim")
        self._record(shrunk.part, "shrunk", message, shrunk.case)

    def _show_suspects(self, found: Suspects) -> None:
        part, chosen = found.result.part, found.suspects
        self.has_found_trouble |= found.result.failed
        self._heading(part, count(len(chosen), "suspect") if chosen else "no suspects")
        suspects.show_suspects(found)
        for suspect in chosen:
            reasons = "; ".join(reason.words for reason in suspect.reasons)
            message = f"here, but never in the example: {reasons}" if reasons else suspects.ORDINARY
            places = ((each.file, each.line) for each in suspect.reasons if each.file and each.line)
            self._record(part, "suspect", message, suspect.trial, next(places, None))

    def _show_slow(self, slow: Slow) -> None:
        self.has_found_trouble |= slow.stopped is not None
        seconds = f"{slow.seconds:.1f} s".replace(".0 ", " ")
        state = f"it takes {seconds}"
        if slow.stopped:
            is_memory = slow.stopped.kind == "memory"
            state = (
                f"it {'ran out of memory' if is_memory else 'was still running'} after {seconds}"
            )
        self._heading(slow.part, state)
        sentences = show_slowness(slow)
        if slow.stopped and slow.stopped.kind == "timeout" and not slow.has_estimate:
            say_wrapped("The measurements give no estimate; `--timeout` lets it run longer.", "dim")
        self._record(
            slow.part, "slow", " ".join([f"{state.capitalize()}.", *sentences]), None, slow.place
        )

    def _heading(self, part: int, words: str, colour: str = "bold") -> None:
        if self.has_printed:
            say("")
        self.has_printed = True
        name = "" if self.solver.name == DEFAULT else f" ({self.solver.name})"
        say_wrapped(f"{self.solver.title} part {part}{name}: {words}", colour)

    def _show_case(self, case: Trial, with_yours: bool = True) -> None:
        say("")
        cases.show_input(case.text)
        say("")
        result = case.result
        if case.params:
            say(f"with      {', '.join(f'{name}={value}' for name, value in case.params.items())}")
        if with_yours and result.failure:
            say_wrapped(f"yours     fails {cases.describe_failure(result.failure)}", "red")
        elif with_yours:
            say(f"yours     {short_answer(result)}", "red")
        if result.expected is not None:
            say(f"expected  {result.expected}", "green")

    def _warn(self, missing: Sequence[str], stop: str | None) -> None:
        if missing:
            say_wrapped(cases.describe_missing(missing), "yellow")
        if stop:
            note(stop)

    def _command(self, name: str, part: int, judge: Solver | None = None) -> str:
        words = ["aoc", name, str(self.solver.year), str(self.solver.day), "--part", str(part)]
        if self.solver.name != DEFAULT:
            words += ["--solver", self.solver.name]
        if judge and judge.origin != BUNDLED:
            words += ["--against", str(judge.path) if judge.origin == "file" else judge.name]
        return console.join_command(words)

    def _record(
        self, part: int, kind: str, message: str, case: Trial | None, place: Place | None = None
    ) -> None:
        if not self.write_json:
            return
        answer = case.result.answer if case else None
        file, line = place or (None, None)
        record = {
            "year": self.solver.year,
            "day": self.solver.day,
            "part": part,
            "kind": kind,
            "message": message,
            "input": case and case.text,
            "answer": answer and answer.text,
            "expected": case and case.result.expected,
            "file": file,
            "line": line,
        }
        self.write_json(record)


def _place(failure: Failure | None) -> Place | None:
    return (failure.file, failure.line) if failure and failure.file and failure.line else None
