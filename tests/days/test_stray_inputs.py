"""Every day on other days' examples and on damaged inputs: an answer or an InputError."""

import os
import re
import signal
from random import Random

import pytest
from player import WINDOWS
from solving import examples, solve

from aoc.solvers.days import BUNDLED_DAYS, solvers_in

DAYS = sorted({(found.year, found.day) for found in solvers_in(BUNDLED_DAYS)})
YEARS = sorted({year for year, _ in DAYS})
TEXTS = [example.text for year, day in DAYS for example in examples(year, day)]
SEEDS = int(os.environ.get("AOC_SEEDS", 2))
PATIENCE = 20  # seconds of CPU for one input, after which it counts as a hang


@pytest.fixture
def watchdog():
    """Call it before each input."""
    if WINDOWS:
        pytest.skip("not on Windows: it has no timer of CPU time")
    before = signal.signal(signal.SIGPROF, lambda *_: pytest.fail("it hangs"))
    yield lambda: signal.setitimer(signal.ITIMER_PROF, PATIENCE)
    signal.setitimer(signal.ITIMER_PROF, 0)
    signal.signal(signal.SIGPROF, before)


def strays(rng, own):
    """Another day's example, and the day's own with an end, a start or a line missing."""
    rows = own.split("\n")
    del rows[rng.randrange(len(rows))]
    cut = rng.randrange(len(own))
    return rng.choice(TEXTS), rng.choice([own[:cut], own[:cut], own[cut:], "\n".join(rows)])


@pytest.mark.parametrize(("year", "day"), DAYS)
def test_a_stray_input_gives_no_hang_or_traceback(year, day, watchdog):
    """An example's parameters go along, as they keep the days of brute force quick."""
    for seed in range(SEEDS):
        rng = Random(f"{year} {day} {seed}")
        example = rng.choice(examples(year, day))
        for text in strays(rng, example.text):
            print(repr(text), example.params)  # shown if it fails
            watchdog()
            for outcome in solve(year, day, text, example.params, parts=example.parts):
                assert isinstance(outcome, str) or "\n" not in outcome.message


@pytest.mark.parametrize("year", YEARS)
def test_a_number_too_long_for_python_gives_no_traceback(year, watchdog):
    """A few days read the digits one by one, or never as a number. The others refuse them."""
    for day in (day for other, day in DAYS if other == year):
        example = examples(year, day)[0]
        numbers = list(re.finditer(r"\d+", example.text))
        for number in Random(day).sample(numbers, min(len(numbers), SEEDS)):
            text = example.text[: number.start()] + "1" * 4301 + example.text[number.end() :]
            watchdog()
            [outcome] = solve(year, day, text, example.params, parts=example.parts[:1])
            assert isinstance(outcome, str) or outcome.kind == "input", day


@pytest.mark.parametrize("year", YEARS)
def test_spaces_after_the_lines_change_nothing(year):
    for day in (day for other, day in DAYS if other == year):
        example = examples(year, day)[0]
        text, part = example.text.replace("\n", " \n") + "  \n ", example.parts[:1]
        clean = solve(year, day, example.text, example.params, parts=part)
        assert solve(year, day, text, example.params, parts=part) == clean, day
