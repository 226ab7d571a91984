"""Convert the value that a part returns to the text that is shown, compared and submitted."""

import numbers
import operator
import re
import reprlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from aoc.text import normalize

MAX_LENGTH = 1000  # characters; real answers have under a hundred
PICTURE_ROWS = range(6, 201)  # a list of this many rows may be a picture of block letters

# What str() makes of values that are not answers. 12e34 is allowed: it can be a hexadecimal answer.
MISTAKES = {
    r"None": "it is the text 'None'; check what the part converts to a string",
    r"True|False": "it is the text of a bool; return an integer or a string",
    r"<[A-Za-z_][\w.]*[ :].*>|\[.*\]|\{.*\}|\(.*,.*\)|[A-Za-z_][\w.]+\(.*\)": (
        "it is the text of a Python object; check what the part converts to a string"
    ),
    r"-?(\d+\.\d+(e[-+]?\d+)?|\d+e[-+]\d+|inf|Infinity)|nan|NaN": (
        "it is the text of a float; give an integer"
    ),
}


class Answer(NamedTuple):
    text: str
    flaw: str | None = None  # why the site cannot accept it
    picture: str | None = None  # the block letters, if the part returned a picture


def to_answer(value: Any) -> Answer | None:
    """Return the value as an Answer, which has a `flaw` if it cannot be one. None stays None."""
    if value is None:
        return None
    if type(value).__name__ == "ndarray" and value.ndim == 0:
        value = value[()]  # an array of no dimensions holds one value
    if isinstance(value, str):
        return _from_text(normalize(value))
    if _is_bool(value):
        return Answer(str(value), f"{value} is a bool; return an integer or a string")
    with suppress(TypeError):
        return _from_integer(operator.index(value))
    if hasattr(value, "as_long"):  # z3's numbers
        with suppress(ValueError):
            return _from_integer(int(value.as_string()))
    if isinstance(value, numbers.Number):
        return _from_number(value)
    if picture := _from_rows(value):
        return _from_text(picture)
    kind = type(value).__name__
    flaw = f"a {kind} is not an answer; return an integer or a string"
    return Answer(_safe_text(value, reprlib.repr), flaw)


def _is_bool(value: object) -> bool:
    return type(value).__name__ in ("bool", "bool_")  # numpy's too


def _safe_text(value: object, to_text: Callable[[object], str]) -> str:
    try:
        return to_text(value)
    except ValueError:  # it holds an integer with too many digits
        return f"<{type(value).__name__}>"


def _from_integer(value: int) -> Answer:
    if value.bit_length() > 10_000:  # str() refuses far longer ones
        return Answer(f"<{value.bit_length()} bits>", "no answer is that large; check the solver")
    return _from_text(str(value))


def _from_number(value: Any) -> Answer:
    text = _safe_text(value, str)
    real = value.real if getattr(value, "imag", None) == 0 else value
    try:
        whole = int(real)
    except (TypeError, ValueError, OverflowError):  # complex, nan, inf
        whole = None
    if whole is None or real - whole:  # not !=, because a sympy float never equals an int
        return Answer(text, f"{text} is not a whole number; return an integer")
    # Adding 1 to a long Decimal is rounded, but the Decimal is exact unless it has an exponent.
    is_exact = type(real).__name__ == "Decimal" and real.as_tuple().exponent <= 0
    if not is_exact and real in (real + 1, real - 1):
        return Answer(text, f"{text} is too large a float to be exact; use // and integers")
    return _from_integer(whole)


def _from_rows(value: Any) -> str | None:
    """Return a Grid, or a list or array of rows, as lines of text. Return None for other values."""
    if type(value).__name__ == "Grid":
        value = str(value).split("\n")
    rows = _as_sequence(value)
    if len(rows) not in PICTURE_ROWS:
        return None
    lines = []
    for row in map(_as_sequence, rows):
        pixels = [cell if isinstance(cell, str) else _pixel(cell) for cell in row]
        if "" in pixels:
            return None
        lines.append("".join(pixels).removesuffix("\n"))
    return "\n".join(lines) if sum(len(line.strip()) > 1 for line in lines) > 1 else None


def _as_sequence(value: Any) -> Sequence[Any]:
    items = value.tolist() if type(value).__name__ == "ndarray" else value
    return items if isinstance(items, str | list | tuple) else [None]


def _pixel(cell: object) -> str:
    """Return "#" for 1 or True, "." for 0 or False, and "" for anything else."""
    is_bit = (_is_bool(cell) or isinstance(cell, numbers.Real)) and cell in (0, 1)
    return ("#" if cell else ".") if is_bit else ""


def _from_text(value: str) -> Answer:
    text = value.strip()
    if "\n" in text:
        from aoc.letters import read_letters, without_colours

        picture = without_colours(value.strip("\n"))
        if letters := read_letters(value.strip("\n")):
            return Answer(letters, picture=picture)
        flaw = "it has several lines that are not known letters; return what you read as a string"
        return Answer(picture, flaw, picture)
    if not text:
        return Answer(text, "it is blank; return None for a part that is not solved")
    if len(text) > MAX_LENGTH:
        return Answer(text, f"no answer has {len(text):,} characters; check the solver")
    if not text.isprintable():
        return Answer(text, "it holds control characters; return plain text")
    if text.isdigit():  # the usual case, which saves compiling the patterns
        return Answer(text)
    flaws = (flaw for pattern, flaw in MISTAKES.items() if re.fullmatch(pattern, text))
    return Answer(text, next(flaws, None))
