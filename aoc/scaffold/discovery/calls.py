"""Choose the function to call in a file that only defines functions."""

import re
from pathlib import Path
from typing import NamedTuple

from aoc.solvers.scripts.languages import language_of
from aoc.solvers.scripts.script import source_text

WORDS_BEFORE_PART = r"part|pt|star|puzzle|task|solve|solution|problem|answer|question|(?<![a-z])p"
FOR_ONE_PART = (
    rf"(?i).*(?:{WORDS_BEFORE_PART})_?(0?[12]|one|two|(?<=_)[ab]|(?<=part)[ab])"
    r"|(?:.*[._])?(first|second|silver|gold)(?:_?part|_?star)?"
)
FOR_WHOLE_FILE = r"(?i)(?:.*\.)?(?:solve|solution|answer|run|default)"
PARSER = r"(?i)(?:parse|preprocess|prepare)(?:_?(?:input|data|lines|text|file))?"


class Call(NamedTuple):
    """The function to call, what it takes as in `Function.argument`, and the file's parser."""

    call: str
    argument: str | None
    parse: str | None


def find_call(path: Path, day: int) -> Call | None:
    """Return how to call a file's solution, or None if no function has a likely name."""
    functions = language_of(path).uncalled_functions(source_text(path))
    by_call: dict[str, list[str | None]] = {}
    for name, argument in functions:
        if match := re.fullmatch(FOR_ONE_PART, name):
            start, end = match.span(match.lastindex or 0)
            by_call.setdefault(name[:start] + "{part}" + name[end:], []).append(argument)
    if not by_call:
        by_call = {f.name: [f.argument] for f in functions if re.fullmatch(FOR_WHOLE_FILE, f.name)}
    if not by_call:  # a `main` that takes nothing may return an exit status
        by_call = {
            f.name: [f.argument] for f in functions if f.name == "main" and f.argument != "none"
        }
    if not by_call:
        return None
    call = min(by_call, key=lambda call: (-len(by_call[call]), len(call)))
    argument = next(filter(None, by_call[call]), None)
    call = re.sub(rf"(?i)(day_?)0?{day}(?!\d)", r"\1{day}", call)
    for parser in functions:
        if re.fullmatch(PARSER, parser.name) and "none" not in (argument, parser.argument):
            return Call(call, parser.argument, parser.name)
    return Call(call, argument, None)
