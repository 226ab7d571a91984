"""A framework for Advent of Code, in which each day is one small plugin."""

from importlib import import_module
from typing import TYPE_CHECKING

from pluggy import HookimplMarker

from aoc.errors import AocError, InputError

if TYPE_CHECKING:
    from aoc.api import Puzzle

__all__ = ["AocError", "InputError", "Puzzle", "hookimpl"]

DISTRIBUTION = "advent-of-code-framework"

hookimpl = HookimplMarker("aoc")


def __getattr__(name: str) -> object:
    if name != "Puzzle":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module("aoc.api").Puzzle
