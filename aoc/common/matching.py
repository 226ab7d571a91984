"""Working out which is which, by elimination."""

from collections.abc import Hashable, Iterable, Mapping
from typing import TypeVar

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value", bound=Hashable)


def eliminate(candidates: Mapping[Key, Iterable[Value]]) -> dict[Key, Value]:
    """The keys that are left with one candidate, when no two keys may have the same.

    Keys that stay open, or have no candidate left, are missing from the result.

    >>> eliminate({"x": [1, 2, 3], "y": [1], "z": [1, 3], "open": [4, 5]})
    {'y': 1, 'z': 3, 'x': 2}
    """
    left = {key: set(values) for key, values in candidates.items()}
    known: dict[Key, Value] = {}
    while sure := [key for key, values in left.items() if len(values) == 1]:
        [known[sure[0]]] = taken = left.pop(sure[0])
        for values in left.values():
            values -= taken
    return known
