"""Provide the code that is shared by the languages that support a table's `call`."""

import json
import re

from aoc.solvers.scripts.config.patterns import FIELD, PARTS
from aoc.solvers.scripts.stage.folder import Stage

PARAMETER_NAMES = {
    "lines": "lines|rows",
    "list": "list",
    "path": "path|file_?name|^fn(ame)?$|^fp$",
    "text": "text|str|raw",
}


def call_request(stage: Stage, **extra: object) -> dict[str, str]:
    """Return the environment variable that tells the injected code which function to call."""
    script = stage.script
    if not script.call:
        return {}
    spellings = "|".join(word for word, part in PARTS.items() if part == script.part)
    fields = {"year": str(script.year), "day": f"0?{script.day}", "part": f"(?:{spellings})"}
    names = []  # a regular expression for the class, if there is one, and one for the function
    for name in script.call.split("."):
        pieces = FIELD.split(name)  # plain text alternates with the names of fields
        names.append("".join(fields[p] if i % 2 else re.escape(p) for i, p in enumerate(pieces)))
    request = {
        "path": str(stage.path),
        "call": script.call,
        "names": names,
        "part": script.part,
        "argument": script.argument or "text",
        "parse": script.parse,
    }
    return {"AOC_SCRIPT_CALL": json.dumps(request | extra)}


def argument_by_name(parameter: str) -> str | None:
    """Return the kind of argument that a parameter's name stands for, or None."""
    for kind, pattern in PARAMETER_NAMES.items():
        if re.search(pattern, parameter, re.IGNORECASE):
            return kind
    return None
