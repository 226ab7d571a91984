"""Describe how a solver goes wrong. Cases with one symptom are taken to show the same bug."""

import re
from typing import NamedTuple

from aoc.model import Result


class Symptom(NamedTuple):
    kind: str  # "answer", or the kind of a Failure
    detail: str  # "high" or "low" for an answer, and the message for a failure
    file: str | None = None
    line: int | None = None

    def is_like(self, other: "Symptom", strictly: bool) -> bool:
        """Compare exactly, or else ignore an answer's direction and a message's values."""
        if strictly or self.kind != other.kind:
            return self == other
        return self.kind == "answer" or self._without_values() == other._without_values()

    def _without_values(self) -> "Symptom":
        exception = re.search(r"\w*(Error|Exception)\b", self.detail)
        detail = exception[0] if exception else re.sub(r"\d+|'.*'|\".*\"", "", self.detail)
        return self._replace(detail=detail)


def symptom(result: Result) -> Symptom | None:
    """Return how a result is wrong, or None if it is right or has no answer."""
    if failure := result.failure:
        message = re.sub(r"^line \d+", "line", failure.message)  # an input's line numbers change
        return Symptom(failure.kind, message, failure.file, failure.line)
    if result.answer is None or result.expected in (None, result.answer.text):
        return None
    try:
        is_high = int(result.answer.text) > int(str(result.expected))
    except ValueError:
        return Symptom("answer", "")
    return Symptom("answer", "high" if is_high else "low")
