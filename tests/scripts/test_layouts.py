"""Test that `aoc init` finds the scripts of each day in many layouts of a repository."""

import pytest
from repository import solvers, write

from aoc.errors import AocError
from aoc.scaffold.discovery.layout import find_layout

TITLES = {1: "sonar_sweep", 2: "dive", 3: "dueling_generators", 12: "passage", 20: "trench"}
WORDS = {1: "one", 2: "two", 3: "three", 12: "twelve", 20: "twenty"}
PROGRAM = "main() or print()"


def fill(root, forms):
    """Return the names of the files for each day."""
    names = {
        day: forms.format(d=day, t=title, w=WORDS[day]).split("|") for day, title in TITLES.items()
    }
    write(root, {name: PROGRAM for own in names.values() for name in own if name})
    return names


def defaults(root):
    return {
        (solver.year, solver.day): [file.relative_to(root).as_posix() for file in solver.files]
        for solver in solvers(root)
        if solver.name == "default"
    }


@pytest.mark.parametrize(
    "layout",  # the default solver's files, and after a ";" the other files
    [
        "2021/{d:02}.py",
        "2021/{d}/{d}.py",
        "2021/{d}/1.py|2021/{d}/2.py",
        "2021/day{d:02}/part1.py|2021/day{d:02}/part2.py;2021/day00/part1.py",
        "2021/Day {d}/Part One.py|2021/Day {d}/Part Two.py",
        "2021/Day {d} - {t}/{t}.py",
        "2021/day_{d:02}_{t}.py",
        "2021/d{d}a.py|2021/d{d}b.py",
        "2021/day{d}.py|2021/day{d}_2.py",
        "2021/day{d}/{t}_part1.py|2021/day{d}/{t}_part2.py",
        "2021/part1/day{d}.py|2021/part2/day{d}.py",
        "2021/day{d:02}a/src/main.rs|2021/day{d:02}b/src/main.rs",
        "2021/{d:02}/part1and2.py",
        "2021_{d:02}_p1.py|2021_{d:02}_p2.py",
        "2021-12-{d:02}.py",
        "2021/12/{d:02}/main.py",
        "202112{d:02}.py",
        "2021/{t}_{d}.py;2021/shared/vector_2.js",
        "2021/{t}{d}/main.py",
        "2021/{d:02}1.py|2021/{d:02}2.py",
        "2021/day{d:02}1.py|2021/day{d:02}2.py",
        "2021/day_{w}.py",
        "2021/day{d}.1.py|2021/day{d}.2.py",
        "2021/{d}-1.py|2021/{d}-2.py",
        "2021/Day{d}/Part1/main.py|2021/Day{d}/Part2/main.py",
        "2021/day{d}/puzzle1.py|2021/day{d}/puzzle2.py",
        "2021/day{d}/first.py|2021/day{d}/second.py",
        "2021/day{d}/{d}a.py|2021/day{d}/{d}b.py",
        "2021/Day {d}/Day{d}-1.py|2021/Day {d}/Day{d}-2.py",
        "2021/day{d}/day{d}p1.py|2021/day{d}/day{d}p2.py",
        "2021/{d:02}/AoC_2021_{d:02}.py",
        "2021/Day{d}/{t}.py|2021/Day{d}/{t}2.py",
        "2021/week1/day{d}.py",
        "src/main/java/me/aoc2021/day{d:02}/Day{d:02}.java;src/test/java/aoc2021/Day{d:02}Test.java",
        "2021/{d:02}/part_1.rb|2021/{d:02}/part_2.rb",
        "21/day{d}.py",
        "aoc21_{d:02}.py",
        "src/aoc2021/q{d:02}.py;tests/aoc2021/q{d:02}.py|src/aoc2021/template.py",
        "2021/{d:02}_{t}/aoc2021{d:02}.py;2021/{d:02}_{t}/test_aoc2021{d:02}.py",
        "2021/{d}/main.py;2021/{d}/golf.py|2021/{d}/main_v2.py|2021/{d}/visualize.py",
        "2021/python3/day{d}.py;2021/c/day{d}a.c|2021/c/day{d}b.c",
        "2021/solutions/day{d}.py;2021/original_solutions/day{d}.py",
    ],
)
def test_the_layout_is_found(tmp_path, layout):
    own, _, others = layout.partition(";")
    fill(tmp_path, others)
    expected = {(2021, day): names for day, names in fill(tmp_path, own).items()}
    assert defaults(tmp_path) == expected


@pytest.mark.parametrize(
    ("folder", "files"),
    [
        ("advent-of-code-2021", {}),
        ("aoc21", {}),
        ("old", {"README.md": "# Advent of Code 2021\n\nMy 2020 is elsewhere."}),
        ("old", {".git/config": "url = https://example.org/me2019/aoc2021.git"}),
    ],
)
def test_the_year_may_be_the_repositorys(tmp_path, folder, files):
    write(tmp_path / folder, {"src/day7.py": PROGRAM, **files})
    assert defaults(tmp_path / folder) == {(2021, 7): ["src/day7.py"]}


def test_a_day_after_aoc_is_not_taken_for_a_year(tmp_path):
    write(tmp_path / "aoc2020", {"17/aoc17-1.py": PROGRAM, "18/aoc18.py": PROGRAM})
    assert list(defaults(tmp_path / "aoc2020")) == [(2020, 17), (2020, 18)]


def test_titles_need_only_one_table(tmp_path):
    fill(tmp_path, "2021/{d:02}-{t}/part1.js|2021/{d:02}-{t}/part2.js")
    assert [table.path for table in find_layout(tmp_path).tables] == ["{year}/{day}*/part{part}.js"]


def test_libraries_beside_titled_programs_need_no_more_tables(tmp_path):
    names = fill(tmp_path, "2021/Day {d}/{t}.java")
    write(tmp_path, {f"2021/Day {day}/A.java": "class A {}" for day in TITLES})
    assert [table.path for table in find_layout(tmp_path).tables] == ["{year}/Day {day}/*.java"]
    assert [solver.path for solver in solvers(tmp_path)] == [
        tmp_path / n for (n,) in names.values()
    ]


def test_a_plugin_stays_the_default_and_scripts_are_named_by_their_extension(tmp_path):
    files = ["plugins/y2021/day07.py", "2021/7.py", "2021/7_fast.py", "2021/7.rs"]
    write(tmp_path, dict.fromkeys(files, PROGRAM))
    found = {solver.name: solver.path.name for solver in solvers(tmp_path)}
    assert found == {"default": "day07.py", "py": "7.py", "py2": "7_fast.py", "rs": "7.rs"}


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"comand": "x"}, "has no setting 'comand'"),
        ({"year": "2021"}, "bad year"),
        ({"name": 1}, "bad name"),
        ({"path": "{year}/a.py"}, "needs a path with {day}"),
        ({"path": "{day}.py"}, "has no year"),
        ({"path": "{year}/{day}{title}.py"}, "unknown placeholder"),
        ({"path": "../{year}/{day}.py"}, "leaves the workspace"),
        ({"path": "{year}/{day}.pl"}, "needs a command for .pl"),
        ({"command": "ruby '{path}"}, "bad command"),
        ({"path": "C:/aoc/{year}/{day}.py"}, "leaves the workspace"),
        ({"days": 5}, "bad days"),
        ({"call": "part{part}", "argument": "grid"}, "bad argument"),
        ({"argument": "lines"}, "no call"),
        ({"path": "{year}/{day}.rs", "call": "solve"}, "does not work with .rs"),
        ({"build": "cc {source}"}, "bad build"),
    ],
)
def test_a_bad_table_gets_one_line(tmp_path, change, words):
    with pytest.raises(AocError) as error:
        solvers(tmp_path, {"path": "{year}/{day}.py"} | change)
    assert words in str(error.value)
