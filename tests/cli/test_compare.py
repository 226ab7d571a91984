"""`aoc compare`."""

import pytest
from player import WINDOWS
from standin import Puzzle
from terminal import Terminal

COMPARE = "compare 2021 1"
DEPTHS = "1\n3\n2\n5\n4\n"  # two are deeper than the one before, and two than the third before


@pytest.fixture(autouse=True)
def day(player, site):
    site.puzzles[2021, 1] = Puzzle(DEPTHS, ("2", "2"))
    pairs = "sum(a < b for a, b in zip(data, data[{}:]))"
    player.solve(pairs.format(1), pairs.format(3), at="y2021/day01.py")


def test_before_the_star_it_refuses_unless_asked_to_spoil(player):
    assert player.run(COMPARE).refused("would spoil", "--spoil").out == ""
    player.run(f"{COMPARE} --spoil").ok("Technique: ", "def part1", "def part2")


def test_with_one_star_nothing_of_part_2_is_shown(player, site):
    site.puzzles[2021, 1].stars = 1
    run = player.run(COMPARE).ok("part 1   yours", "bundled", "def part1", "part 1 only")
    assert "part2" not in run.out
    assert "Technique" not in run.out
    assert [record["part"] for record in player.run(f"{COMPARE} --json").ok().records] == [1]


def test_with_both_stars_each_part_has_two_times(player, site):
    site.puzzles[2021, 1].stars = 2
    player.write("pyproject.toml", "[tool.aoc]\nbundled = false\n")
    records = player.run(f"{COMPARE} --json").ok().records
    assert [(record["part"], record["solver"]) for record in records] == [
        (1, "default"),
        (2, "default"),
    ]
    for record in records:
        assert list(record)[4:] == ["seconds", "bundled_seconds", "technique"]
        assert record["seconds"] > 0 and record["bundled_seconds"] > 0 and record["technique"]
    assert site.posts == []


def test_a_wrong_solver_gets_no_time_and_a_missing_one_is_no_error(player, site):
    site.puzzles[2021, 1].stars = 2
    path = player.solve("99", "1 / 0", at="y2021/day01.py")
    records = player.run(f"{COMPARE} --json").ok().records
    assert [record["seconds"] for record in records] == [None, None]
    player.run(COMPARE).ok("the accepted answer is 2", "ZeroDivisionError")
    path.unlink()
    assert "yours" not in player.run(COMPARE).ok("part 2   bundled").out


def test_a_day_with_no_bundled_solver_is_refused(player):
    player.run("compare 2026 1 --spoil").refused("no bundled solver")


@pytest.mark.parametrize(("reply", "is_shown"), [("", False), ("y", True)])
def test_with_one_star_it_asks_before_code_that_solves_part_2_too(player, site, reply, is_shown):
    site.puzzles[2024, 2] = Puzzle("1 2 3\n1 9 2\n", ("1", "2"))
    site.puzzles[2024, 2].stars = 1
    player.run("compare 2024 2").ok("may give it away")
    player.env["PAGER"] = "more" if WINDOWS else "cat"
    with Terminal(player, "compare 2024 2") as terminal:
        terminal.expect("Show it?")
        terminal.type(f"{reply}\n")
        terminal.expect("part 1 only")
        assert terminal.wait() == 0
        assert ("count_safe" in terminal.text) == is_shown
