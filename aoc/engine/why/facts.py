"""Define a fact: something that is true of a case, and that the example may lack."""

from collections.abc import Hashable
from typing import NamedTuple


class Fact(NamedTuple):
    kind: str
    weight: float  # how often this kind of novelty is behind a bug, on a scale of about 0 to 20
    words: str  # such as "a number is negative (-4)"
    file: str | None = None  # the place in the solver that it is about
    line: int | None = None


# Two cases share a fact if they have the same key, although its words name different values.
Facts = dict[Hashable, Fact]
