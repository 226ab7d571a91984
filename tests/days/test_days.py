"""The bundled days, beyond their examples: against brute force."""

import os
import pkgutil
import re
from importlib import import_module
from random import Random

import naive
import pytest
from solving import solve

from aoc.model import Failure

YEARS = [import_module(f"naive.{module.name}") for module in pkgutil.iter_modules(naive.__path__)]
SEEDS = int(os.environ.get("AOC_SEEDS", 20))


@pytest.mark.parametrize(
    ("module", "day"),
    [
        pytest.param(module, int(name[3:]), id=f"{module.__name__[-4:]}-{name}")
        for module in YEARS
        for name in vars(module)
        if re.fullmatch(r"day\d\d", name)
    ],
)
def test_a_day_agrees_with_brute_force(module, day):
    """A year's MAY_REFUSE names the (day, part)s that lean on a property of the real inputs."""
    year, may_refuse = int(module.__name__[-4:]), getattr(module, "MAY_REFUSE", ())
    answered = set()
    for seed in range(SEEDS):
        text, params, *answers = getattr(module, f"day{day:02}")(Random(seed))
        parts = range(1, len(answers) + 1)
        for part, got, answer in zip(parts, solve(year, day, text, params, parts=parts), answers):
            if isinstance(got, Failure):
                assert answer is None or (day, part) in may_refuse, (text, params, got)
            else:
                assert got == str(answer), (text, params, part)
                answered.add(part)
    assert answered == set(parts)
