"""The options of a run."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from aoc.engine.worker import Limits
from aoc.model import Case

DEFAULT_TIMEOUT = 60.0  # seconds for each input, in a run of many days


class Plan(NamedTuple):
    part: int | None = None  # None means both
    text: str | None = None  # solve this, in place of the examples and the account's input
    params: Mapping[str, object] = {}
    examples: Sequence[Case] | None = None  # None means those in each solver's example file
    example_as_input: bool = False  # with no account and no text, solve the largest example
    skip_input_if_example_fails: bool = False
    check: bool = False  # first fetch the accepted answers that the cache lacks
    submit: bool = False
    force: bool = False  # submit although an example fails, or part 2 equals part 1
    wait: bool = True  # wait for a cooldown to pass, instead of refusing to submit
    # These say where the solvers run, which changes no result:
    limits: Limits = Limits()
    jobs: int | None = None  # how many days run at a time; None means one for each core
    in_process: bool = False

    @property
    def parts(self) -> tuple[int, ...]:
        return (self.part,) if self.part else (1, 2)
