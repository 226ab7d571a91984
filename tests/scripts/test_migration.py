"""Test an old repository of scripts through the real command."""

import os
import sys

import pytest
from player import EXAMPLE, SLOWNESS
from repository import OWN_INPUT, snapshot
from standin import TOKEN

SCRIPT = "2020/day 01/it's.py"
SOLVE = """\
import math
numbers = [int(line) for line in open("input.txt")]
print("Part 1:", sum(numbers))
print("Part 2:", math.prod(numbers))
"""


@pytest.fixture
def old(player):
    player.write("pyproject.toml", '[[tool.aoc.scripts]]\npath = "{year}/day {day}/*.py"')
    player.write("2020/day 01/input.txt", OWN_INPUT)
    player.write(SCRIPT, SOLVE)
    return player


def test_init_and_check_are_the_whole_migration(player, site):
    site.puzzles[2020, 1].stars = 2
    for name in SCRIPT, "2020/day 01/old_version.py", "2020/day 01/test_it.py", "day2.py":
        player.write(name, SOLVE)
    player.write("2020/day 03/main.pl", "print 1")
    player.run("init").ok("1 of 2020", "old_version.py (--solver py)", "test_it.py", "main.pl")
    before = snapshot(player.folder)
    assert player.run("run --all --check --json").ok().column("status") == ["right", "right"]
    assert snapshot(player.folder) == before
    player.run("init --year 2020").ok("2 of 2020")
    assert player.read("pyproject.toml").count("old_version") == 1


# Players have files like this one, so it must stay exactly as an earlier `aoc init` wrote it.
EARLIER_SETTINGS = """\
[tool.aoc]
bundled = false # true: also run the days that come with the framework
submit = false  # true: `aoc run` submits without --submit

[[tool.aoc.scripts]]
path = "{year}/day{day}/part{part}.py"

[[tool.aoc.scripts]]
path = "{year}/{day}*.py"

[[tool.aoc.scripts]]
path = "misc/day{day}.py"
year = 2020
"""


def test_the_tables_that_an_earlier_release_wrote_still_run(player):
    player.write("pyproject.toml", EARLIER_SETTINGS)
    player.write("2020/day01/part1.py", "print(sum(map(int, open('input.txt'))))")
    player.write("2020/day01/part2.py", "import math; print(math.prod(map(int, open(0))))")
    for name in "2020/01_sums.py", "misc/day1.py":
        player.write(name, SOLVE)
    run = player.run("run 2020 1 --all-solvers --json").ok()
    answers = {(record["solver"], record["part"]): record["answer"] for record in run.records}
    for name in "default", "py", "py2":
        assert (answers[name, 1], answers[name, 2]) == ("12", "60")
    assert player.read("pyproject.toml") == EARLIER_SETTINGS


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows such a name")
def test_init_goes_on_beside_names_that_are_not_utf8(guest):
    for name in b"2020/day01.py", b"2020/day02_caf\xe9.py", b"2020/day03\xff/a.pl", b"\xff.txt":
        guest.write(os.fsdecode(name), SOLVE)
    guest.run("init").ok("1 of 2020", "not UTF-8")


@pytest.mark.parametrize(
    ("path", "earlier", "new"),
    [
        ("{year}/day{day}.py", [], ["2020/day01.py"]),
        ("{year}/day{day}.py", ["2019/day5.py"], ["2020/day1.py"]),
        ("{year}/{day}{part}.py", ["2019/05a.py", "2019/05b.py"], ["2020/01a.py", "2020/01b.py"]),
    ],
)
def test_new_starts_the_day_from_the_template(player, path, earlier, new):
    player.write("pyproject.toml", f'[[tool.aoc.scripts]]\npath = "{path}"\ntemplate = "blank.py"')
    player.run("new 2020 1").refused("blank.py is missing")
    for name in "blank.py", *earlier:
        player.write(name, SOLVE)
    player.run("new 2020 1").ok()
    assert [player.read(name) for name in new] == [SOLVE] * len(new)
    assert not (player.folder / "plugins/y2020/day01.py").exists()
    player.write(new[0], SOLVE + "# edited")
    player.run("new 2020 1").ok("kept")
    assert player.read(new[0]).endswith("# edited")
    assert player.run("run 2020 1 --json").column("answer", "puzzle") == ["12", "60"]


def test_init_proposes_the_template_and_new_puts_the_title_for_a_star(player):
    for name in "template.py", "2019/01_fuel.py", "2019/02_alarm.py":
        player.write(name, SOLVE)
    player.run("init").ok()
    player.run("new 2020 1").ok()
    (path,) = player.folder.glob("2020/01_?*.py")
    assert path.read_text() == SOLVE


def test_a_script_named_by_its_path_is_checked_and_submitted(old, site):
    old.run("new 2020 1").ok(f"kept {old.folder / SCRIPT}", "day01.toml")
    old.write("plugins/y2020/day01.toml", EXAMPLE)
    run = old.run(["run", SCRIPT, "--submit", "--json"]).ok()
    assert run.column("answer") == ["7", "10", "12", "60"]
    assert run.err.count("Part 1: 12") == 1  # one run for both parts
    assert site.puzzles[2020, 1].stars == 2


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("print(12); print(60)", ["did not read the input"]),
        ("open(0).read(); print(3); print(12); print(60)", ["Part 1: 42", "aoc submit VALUE"]),
    ],
)
def test_doubtful_answers_are_not_sent(old, site, source, words):
    old.write(SCRIPT, source)
    run = old.run("run 2020 1 --submit")
    assert run.code == 1
    assert all(word in run.text for word in words), run
    assert not site.posts


def test_a_script_has_no_token_and_its_own_submissions_go_nowhere(old, site):
    old.env["AOC_SESSION"] = old.env["MY_KEY"] = TOKEN
    old.write("2020/day 01/session.txt", TOKEN)
    source = """\
        import os, aocd
        print(dict(os.environ), open("session.txt").read())
        aocd.submit(len(aocd.data), part="a")
        aocd.models.Puzzle(2020, 1).answer_b = 60
    """
    old.write(SCRIPT, source)
    assert old.run("run 2020 1 --json").ok("PATH").column("answer") == ["5", "60"]
    assert not site.posts


def test_a_timeout_ends_the_script_and_leaves_nothing(old, tmp_path):
    (tmp_path / "tmp").mkdir()
    old.env["TMPDIR"] = str(tmp_path / "tmp")
    old.write(SCRIPT, "import time; time.sleep(600)")
    assert old.run(f"run 2020 1 --timeout {0.3 * SLOWNESS} --json").column("status") == [
        "timeout",
        "timeout",
    ]
    assert not list((tmp_path / "tmp").iterdir())


def test_bench_times_a_script_and_claims_no_memory(old):
    run = old.run("bench 2020 1 --repeat 1 --json").ok()
    assert run.column("peak_bytes") == [None, None]
    assert run.column("seconds")[0] > 0


def test_pytest_checks_a_scripts_examples(old):
    old.write("plugins/y2020/day01.toml", EXAMPLE.replace("10", "11"))
    run = old.pytest()
    assert "got 10, expected 11" in run.out
    assert "1 failed, 1 passed" in run.out
