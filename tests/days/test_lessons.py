"""Every bundled day teaches: it has hints, a lesson, and examples with names."""

import os
import re
import runpy
from pathlib import Path

import pytest
from player import ROOT
from solving import examples

from aoc import events
from aoc.hints import load_hints
from aoc.lessons import code_of_part1, load_lesson
from aoc.model import DEFAULT
from aoc.site.prose import plain_text
from aoc.solvers.days import BUNDLED_DAYS, solvers_in

SOLVERS = list(solvers_in(BUNDLED_DAYS))
DAYS = [solver for solver in SOLVERS if solver.name == DEFAULT]
YEARS = sorted({solver.year for solver in DAYS})


def hints_of(day):
    return [hint for hints in load_hints(day.examples_path).values() for hint in hints]


def test_every_part_has_three_hints_of_its_own():
    for day in DAYS:
        counts = {part: len(hints) for part, hints in load_hints(day.examples_path).items()}
        assert counts == dict.fromkeys(events.parts(day.year, day.day), 3), day.title
    hints = [hint for day in DAYS for hint in hints_of(day)]
    assert len(set(hints)) == len(hints) == 3 * 513


def test_no_hint_or_lesson_holds_an_answer(puzzles):
    """A short answer, such as 100, can be in a text by chance."""
    for day in DAYS:
        text = " ".join([*hints_of(day), load_lesson(day.path).explanation])
        words = set(re.findall(r"[\w,=-]+\w", re.sub(r"(?<=\d),(?=\d{3}\b)", "", text)))
        for path in puzzles.glob(f"{day.year}_{day.day:02}?_answer.txt"):
            answer = path.read_text(encoding="utf-8").strip()
            assert len(answer) < 4 or answer not in words, day.title


def test_every_solver_names_its_technique_and_explains_it():
    for solver in SOLVERS:
        lesson = load_lesson(solver.path)
        assert "\n\nTechnique: " in solver.path.read_text(encoding="utf-8"), solver.path
        assert 1 <= len(lesson.techniques) <= 3, solver.path
        assert len(lesson.explanation.split()) >= 10, solver.path


def test_every_example_has_a_name():
    assert [d.title for d in DAYS if not all(e.name for e in examples(d.year, d.day))] == []


@pytest.mark.parametrize("year", YEARS)
def test_the_code_shown_after_one_star_solves_part_1_and_lacks_part_2(year):
    for day in (day for day in DAYS if day.year == year):
        names = {
            "__name__": f"aoc.days.y{year}.day{day.day:02}",
            "__package__": f"aoc.days.y{year}",
        }
        exec(code_of_part1(load_lesson(day.path).code), names)
        assert "part1" in names and "part2" not in names, day.title


def test_the_index_of_techniques_is_up_to_date():
    index = runpy.run_path(str(ROOT / "docs" / "technique_index.py"))
    assert index["PAGE"].read_text(encoding="utf-8") == index["updated_page"]()


def runs_of_words(text, length):
    words = re.findall(r"[a-z']+", text.lower())
    return {tuple(words[start : start + length]) for start in range(len(words) - length + 1)}


def test_no_example_hint_or_lesson_is_taken_from_a_puzzle_page():
    """An example of a few characters can be on a page by chance."""
    if not os.environ.get("AOC_PAGES"):
        pytest.skip("set AOC_PAGES to a folder of puzzle pages")
    copied = []
    for path in Path(os.environ["AOC_PAGES"]).rglob("*.html"):
        page = path.read_text(encoding="utf-8")
        if not (title := re.search(r"<title>Day (\d+) - Advent of Code (\d+)", page)):
            continue
        year, number = int(title[2]), int(title[1])
        [day] = [day for day in DAYS if (day.year, day.day) == (year, number)]
        text = plain_text(page)
        copied += [
            (day.title, example.name)
            for example in examples(year, number)
            if len(example.text) >= 8 and example.text in text
        ]
        ours = " ".join([*hints_of(day), load_lesson(day.path).explanation])
        copied += [(day.title, run) for run in runs_of_words(ours, 9) & runs_of_words(text, 9)]
    assert copied == []
