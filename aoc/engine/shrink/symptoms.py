"""How a solver goes wrong. Two cases with one symptom are taken to show the same slip."""

import re
from pathlib import Path
from typing import NamedTuple

from aoc.model import Failure, Result, Solver


class Symptom(NamedTuple):
    kind: str  # "answer", or a Failure's
    detail: str  # whether the answer is too high or too low; or the exception
    place: str = ""  # the file and line of a crash

    def is_like(self, other: "Symptom", strictly: bool) -> bool:
        return self == other or (not strictly and self.kind == other.kind == "answer")


def symptom(result: Result) -> Symptom | None:
    """None for the right answer, and for no answer."""
    if failure := result.failure:
        if failure.kind == "crash":
            return _crash(failure, result.solver)
        return Symptom(failure.kind, re.sub(r"\d+|'.*'|\".*\"", "", failure.message))
    if result.answer is None or result.expected in (None, result.answer.text):
        return None
    try:
        is_high = int(result.answer.text) > int(str(result.expected))
    except ValueError:
        return Symptom("answer", "")
    return Symptom("answer", "high" if is_high else "low")


def _crash(failure: Failure, solver: Solver) -> Symptom:
    """From Python's traceback, or else the first `file:line` that a program wrote."""
    report = failure.traceback or failure.message
    calls = re.findall(r'File "(.+)", line (\d+)', report)[::-1]
    calls = calls or re.findall(r"([\w.-]+\.[a-z]+)(?::|, line )(\d+)", report)
    places = [(Path(file).name, line) for file, line in calls]
    own = [place for place in places if place[0] in {file.name for file in solver.files}]
    exceptions = re.findall(r"(?m)^[\w.]*(?:Error|Exception)\b", report)
    detail = exceptions[-1] if exceptions else failure.message.partition(":")[0]
    return Symptom("crash", detail, ", line ".join((own or places)[0]) if places else "")
