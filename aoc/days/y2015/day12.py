"""JSAbacusFramework.io.

Technique: parsing, tree traversal.

The input is a JSON document, and we add up its numbers. The standard library turns it into nested
lists and dictionaries, and we visit every value with a stack of those still to look at. In part 2,
an object with "red" among its values is never opened, which leaves out everything inside it too.
"""

import json
import re

from aoc import InputError, hookimpl


def as_object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Return a JSON object as a dictionary, and refuse it if a value would be lost."""
    properties = dict(pairs)
    if len(properties) < len(pairs):
        raise InputError("an object has the same key twice")
    return properties


@hookimpl
def parse(text: str) -> object:
    try:
        document = json.loads(text, object_pairs_hook=as_object)
    except ValueError as error:
        raise InputError(f"this is not JSON: {error}") from None
    except RecursionError:
        raise InputError("the document is nested too deeply") from None
    if not isinstance(document, list | dict):
        raise InputError("the document must be an array or an object")
    if re.search(r"\d", "".join(text.split('"')[1::2])):
        raise InputError("a string holds a digit; the puzzle promises that none does")
    return document


def total(document: object, skip_red: bool) -> int:
    """Return the sum of the numbers in the document."""
    found, values = 0, [document]
    while values:
        value = values.pop()
        if isinstance(value, list):
            values += value
        elif isinstance(value, dict):
            if not (skip_red and "red" in value.values()):
                values += value.values()
        elif type(value) is int:  # isinstance would accept true and false too
            found += value
        elif not isinstance(value, str):
            raise InputError(f"{json.dumps(value)} is no array, object, whole number or string")
    return found


@hookimpl
def part1(data: object) -> int:
    return total(data, skip_red=False)


@hookimpl
def part2(data: object) -> int:
    return total(data, skip_red=True)
