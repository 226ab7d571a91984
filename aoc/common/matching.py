"""Matching keys to values by a process of elimination."""

from collections.abc import Hashable, Iterable, Mapping
from typing import TypeVar

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value", bound=Hashable)


def eliminate(candidates: Mapping[Key, Iterable[Value]]) -> dict[Key, Value]:
    """Return the value of each key, given its candidates and that no two keys share a value.

    A key with one candidate takes it, which removes it from the other keys, and so on. A key that
    ends with several candidates, or with none, is left out of the result.

    >>> eliminate({"x": [1, 2, 3], "y": [1], "z": [1, 3], "open": [4, 5]})
    {'y': 1, 'z': 3, 'x': 2}
    """
    left = {key: set(values) for key, values in candidates.items()}
    known: dict[Key, Value] = {}
    while decided := [key for key, values in left.items() if len(values) == 1]:
        [value] = left.pop(decided[0])
        known[decided[0]] = value
        for values in left.values():
            values.discard(value)
    return known
