"""Cuts follow an input's structure, and symptoms tell one bug from another."""

import re
from itertools import pairwise
from random import Random

import pytest

from aoc.answers import Answer
from aoc.engine.shrink.features import Features
from aoc.engine.shrink.reducer import Reducer
from aoc.engine.shrink.symptoms import symptom
from aoc.model import Failure, Result, Solver


def reduced(text, holds, small=0):
    reducer = Reducer(text, holds)
    reducer.reduce(lambda: len(reducer.text) <= small)
    return reducer.text


def lines(form, count=40):
    return "\n".join(form.format(n=n, next=n + 1) for n in range(1, count + 1))


@pytest.mark.parametrize(
    ("text", "needs", "case"),
    [
        (lines("{n}-{next} x"), ["17-18", "30-31"], "17-18 x\n30-31 x"),
        (lines("a{n}\nb{next}\n"), ["b8", "a30\nb31"], "b8\n\na30\nb31"),
        (lines("{n}").replace("\n", ","), ["17", "30"], "17,30"),
        (lines("{n}").replace("\n", ", "), ["17", "30"], "17, 30"),
        ("ab" * 99 + "XY" + "ab" * 99 + "z", ["XY"], "XYz"),
        ("ab cd ef gh\n\n" + lines("{n}|x"), ["ef", "30|"], "ef\n\n30|x"),
        (" 1 " * 70 + "22\n" + "33 " * 70 + " 5", ["22", "5"], "22\n 5"),
    ],
    ids=["lines", "paragraphs", "commas", "spaced", "characters", "header", "table"],
)
def test_whole_records_go_first(text, needs, case):
    assert reduced(text.rstrip("\n"), lambda left: all(n in left for n in needs), 200) == case


def test_a_square_map_stays_one_with_its_wall_and_start():
    rng = Random(1)
    rows = [["#", *rng.choices("..o", k=28), "#"] for _ in range(28)]
    rows[5][20], rows[22][7] = "S", "x"
    text = "\n".join(["#" * 30, *map("".join, rows), "#" * 30])
    case = reduced(text, lambda text: "x" in text, small=200)
    assert re.fullmatch(r"####\n#.S#\n#x.#\n####", case)


def test_a_wide_map_loses_rows_and_columns():
    text = "\n".join("." * 17 + ("xx" if y == 7 else "..") + "." * 11 for y in range(12))
    case = reduced(text, lambda text: "xx" in text, small=200)
    assert list(map(len, case.split("\n"))) == [3, 3, 3]


@pytest.mark.parametrize(
    ("form", "case"),
    [
        ("Game {n}: ({next})", "Game 1: (8)\nGame 2: (31)"),
        ("Card {n:2}: ({next})", "Card  1: (8)\nCard  2: (31)"),
    ],
)
def test_counted_lines_are_counted_anew(form, case):
    assert reduced(lines(form), lambda text: "(8)" in text and "(31)" in text, small=200) == case


def test_a_chain_of_names_is_shortened_and_stays_whole():
    def holds(text):
        links = dict(re.findall(r"(\w+) -> (\w+)", text))
        at = "1n"
        while at in links:
            at = links.pop(at)
        return at == "41n" and "20n ->" in text

    assert reduced(lines("{n}n -> {next}n"), holds) == "1n -> 20n\n20n -> 41n"


def test_a_record_loses_items_and_keeps_its_indent():
    text = "list:\n  [1, [2, [3, 4]], 5], 6, 7"

    def holds(text):
        return text.startswith("list:\n") and "7" in text

    assert reduced(text, holds) == "list:\n  7"


def crash(message, line=7):
    failure = Failure("crash", message, "a traceback", "/w/day01.py", line)
    return symptom(Result(Solver(2020, 1, "default", "plugin"), 1, "file", "", failure=failure))


def test_a_crash_is_known_by_its_exception_and_the_players_line():
    first = crash("KeyError: 'a'")
    assert first.is_like(crash("KeyError: 'b'"), strictly=False)
    assert not first.is_like(crash("KeyError: 'b'"), strictly=True)
    assert not first.is_like(crash("KeyError: 'a'", line=8), strictly=False)
    assert not first.is_like(crash("IndexError: 'a'"), strictly=False)


def test_answers_that_err_in_opposite_directions_are_alike_only_loosely():
    solver = Solver(2020, 1, "default", "plugin")
    low, right, high = (
        symptom(Result(solver, 1, "file", "", expected="10", answer=Answer(text)))
        for text in ("9", "10", "11")
    )
    assert right is None
    assert low.is_like(high, strictly=False)
    assert not low.is_like(high, strictly=True)
    assert not low.is_like(crash("KeyError"), strictly=False)


def test_no_name_is_invented():
    names = "seed", "soil", "water", "light", "place"
    text = "\n\n".join(f"{a}-to-{b} map:\n1 2 3" for a, b in pairwise(names))
    headings = set()

    def holds(left):
        headings.update(re.findall(r"\S+-\S+", left))
        return "seed" in left and "place" in left

    reduced(text, holds)
    assert set() < headings <= set(re.findall(r"\S+-\S+", text))


def test_a_piece_of_a_list_that_looks_like_a_grid_keeps_its_numbers_whole():
    whole = lines("{n}000-{next}000", 200)
    piece = whole.split("\n")[20:30]
    reducer = Reducer("\n".join(piece), bool, may_have_grid=Features(whole).has_grid)
    reducer.reduce(lambda: len(reducer.text) < 15)
    assert reducer.text in piece


def test_a_case_keeps_the_forms_of_the_lines_and_a_first_line_of_its_own_kind():
    features = Features("> go /\n" + lines("> list\n{n} file{n}.txt\nfolder f{n}"))
    assert features.missing("> go /\n> list\n7 file7.txt") == []
    assert features.missing("> go /\n> list\n7") == ["every line has one of 4 forms"]
    assert features.missing("> list\n7 file7.txt") == ["the first line is of its own kind"]


def test_the_letters_of_a_drawing_are_no_names():
    rows = [f"[{a}] [{b}]" for a, b in pairwise("ABCDEFGHI")]
    features = Features("\n".join([*rows, " 1   2 "]))
    assert features.missing("\n".join([rows[0], rows[4], " 1   2 "])) == []
