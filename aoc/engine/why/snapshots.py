"""Read the reports of probes/sampling.py into records."""

from typing import Any, NamedTuple


class Call(NamedTuple):
    file: str
    line: int
    column: int
    function: str


class Sample(NamedTuple):
    seconds: float  # since the start
    cpu_seconds: float
    stacks: list[tuple[list[Call], float]]  # since the last sample; outermost call first; seconds
    progress: dict[int, tuple[int, int]]  # where each running loop is and ends, by its number
    numbers: dict[str, int]  # by the variable's name
    sizes: dict[str, int]
    sets: list[str]  # the names of the sets and dicts among those


def read_sample(report: dict[str, Any]) -> Sample:
    stacks = [(list(map(Call._make, stack)), seconds) for stack, seconds in report["stacks"]]
    progress = {number: (position, end) for number, (position, end) in report["progress"]}
    return Sample(**report)._replace(stacks=stacks, progress=progress)
