"""What a part returned, as the text that is shown, compared and perhaps sent."""

import numbers
import operator
import reprlib
from contextlib import suppress
from typing import Any, NamedTuple

from aoc.text import normalize


class Answer(NamedTuple):
    text: str
    flaw: str | None = None  # why the site cannot accept it
    picture: str | None = None


def to_answer(value: Any) -> Answer | None:
    if value is None:
        return None
    if isinstance(value, str):
        return _from_text(normalize(value))
    if type(value).__name__ in ("bool", "bool_"):  # numpy's too
        return Answer(str(value), f"{value} is a bool; return an integer or a string")
    with suppress(TypeError):
        return _from_integer(operator.index(value))
    if isinstance(value, numbers.Number):
        return _from_number(value)
    kind = type(value).__name__
    return Answer(reprlib.repr(value), f"a {kind} is not an answer; return an integer or a string")


def _from_integer(value: int) -> Answer:
    if value.bit_length() > 10_000:  # str() refuses far longer ones
        return Answer(f"<{value.bit_length()} bits>", "no answer is that large; check the solver")
    return Answer(str(value))


def _from_number(value: Any) -> Answer:
    try:
        whole = int(value)
    except (TypeError, ValueError, OverflowError):  # complex, nan, inf
        whole = None
    if whole is None or whole != value:
        return Answer(str(value), f"{value} is not a whole number; return an integer")
    if value in (value + 1, value - 1):
        return Answer(str(value), f"{value} is too large a float to be exact; use // and integers")
    return _from_integer(whole)


def _from_text(value: str) -> Answer:
    text = value.strip()
    if "\n" in text:
        from aoc.letters import read_letters

        picture = value.strip("\n")
        if letters := read_letters(picture):
            return Answer(letters, picture=picture)
        flaw = "it has several lines that are not known letters; return what you read as a string"
        return Answer(picture, flaw, picture)
    if not text:
        return Answer(text, "it is blank; return None for a part that is not solved")
    if text == "None":
        return Answer(text, "it is the text 'None'; check what the part converts to a string")
    if not text.isprintable():
        return Answer(text, "it holds control characters; return plain text")
    return Answer(text)
