"""Advent of Code, one small plugin a day. A day imports this and `aoc.common`, nothing else."""

from pluggy import HookimplMarker

from aoc.errors import InputError

__all__ = ["InputError", "hookimpl"]

DISTRIBUTION = "advent-of-code-framework"

hookimpl = HookimplMarker("aoc")
