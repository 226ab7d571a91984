"""The hooks of a day. Any further argument that has a default is a parameter."""

from collections.abc import Iterable

from pluggy import HookspecMarker

hookspec = HookspecMarker("aoc")


@hookspec(firstresult=True)
def parse(text: str) -> object:
    """Turn the input into `data`, afresh for each part. Without this hook, `data` is the text."""


@hookspec(firstresult=True)
def part1(data: object) -> object:
    """Return the first answer, or None while it is not solved."""


@hookspec(firstresult=True)
def part2(data: object) -> object:
    """Return the second answer, or None while it is not solved."""


@hookspec(firstresult=True)
def visualize(data: object) -> Iterable[object] | None:
    """Yield the `aoc.common.Frame`s that `aoc show` draws."""
