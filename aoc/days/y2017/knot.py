"""The knot hash of days 10 and 14."""

from collections.abc import Iterable
from functools import reduce
from operator import xor

SUFFIX = bytes([17, 31, 73, 47, 23])


def tie(lengths: Iterable[int], size: int = 256) -> bytes:
    """Return the marks after every twist.

    The circle turns to keep the current position at its front, and is turned back at the end.
    """
    marks, turned = bytes(range(size)), 0
    for skip, length in enumerate(lengths):
        marks = marks[length:] + marks[:length][::-1]  # Reverse the front, and move past it.
        cut = skip % size
        marks = marks[cut:] + marks[:cut]
        turned += length + skip
    start = -turned % size
    return marks[start:] + marks[:start]


def knot_hash(text: str) -> bytes:
    """Return the sixteen bytes of a text's hash."""
    sparse = tie((text.encode() + SUFFIX) * 64)
    return bytes(reduce(xor, sparse[start : start + 16]) for start in range(0, 256, 16))
