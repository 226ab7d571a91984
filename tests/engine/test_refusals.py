"""What can be foreseen to fail is not sent."""

import pytest
from player import EXAMPLE
from standin import Puzzle

pytestmark = pytest.mark.usefixtures("heals")

SUBMIT = "run 2020 1 --submit --part 1"


def test_a_part_whose_example_fails(player, site):
    player.solve(part2="60")
    player.write("plugins/y2020/day01.toml", EXAMPLE)
    player.run("run 2020 1 --submit").refused("part 2 not sent", "example 1 fails")
    assert site.posts == [(1, "12")]


@pytest.mark.parametrize("flag", ["--input -", "--param scale=1"])
def test_an_answer_from_another_input_or_parameter(player, site, flag):
    player.solve()
    player.run(f"{SUBMIT} {flag}", b"12").refused("not sent", flag.split()[0])
    player.write("pyproject.toml", "[tool.aoc]\nsubmit = true\n")
    player.run(f"run 2020 1 {flag}", b"12").ok()
    assert site.posts == []


@pytest.mark.parametrize(
    ("value", "reason"),
    [
        ("True", "bool"),
        ("' '", "blank"),
        ("[12]", "list"),
        ("{12: 1}", "dict"),
        ("(n for n in data)", "generator"),
        ("12.5", "not a whole number"),
        ("float('nan')", "not a whole number"),
        ("2.0**53", "exact"),
        ("'x' * 100_000", "100,000 characters"),
        (r"'1\n2'", "several lines"),
        (r"'1\x1b[2J'", "control characters"),
    ],
)
def test_a_value_that_is_no_answer(player, site, value, reason):
    player.solve(value)
    text = player.run(SUBMIT).refused("not sent", reason).text
    assert "\x1b" not in text
    assert len(text) < 1000
    assert site.posts == []


@pytest.mark.parametrize(
    "value", ["12.0", r"'12\n'", "type('int64', (), {'__index__': lambda _: 12})()"]
)
def test_a_value_that_stands_for_an_integer_is_sent_as_one(player, site, value):
    player.solve(value)
    player.run(SUBMIT).ok()
    assert site.posts == [(1, "12")]


def test_none_is_simply_unsolved(player, site):
    player.solve("None")
    assert player.run(SUBMIT).ok("not solved yet").err == ""
    assert site.posts == []


def test_a_rejected_value_and_one_beyond_a_bound(player, site):
    for guess in "100", "5":
        player.solve(guess)
        assert player.run(SUBMIT).code == 1
    site.requests.clear()
    for guess, reason in [
        ("100", "100 was already rejected"),
        ("150", "150 is too high: 100 already was"),
        ("-3", "-3 is too low: 5 already was"),
        ("'ABC'", "not a number"),
    ]:
        player.solve(guess)
        player.run(SUBMIT).refused(reason)
    assert site.requests == []


def test_part_2_before_part_1(player, site):
    player.solve("None")
    player.run("run 2020 1 --submit").refused("part 1 is not accepted")
    player.solve("13")
    player.run("run 2020 1 --submit").refused("part 1 is not accepted")
    assert site.posts == [(1, "13")]


def test_part_2_that_repeats_part_1(player, site):
    player.solve(part2="sum(data)")
    player.run("run 2020 1 --submit").refused("equals part 1")
    assert site.posts == [(1, "12")]


@pytest.mark.parametrize(("year", "day"), [(2020, 25), (2025, 12)])
def test_part_2_of_a_last_day(player, site, year, day):
    site.puzzles[year, day] = Puzzle()
    player.solve(at=f"y{year}/day{day}.py")
    player.run(f"run {year} {day} --submit").refused("no second puzzle")
    assert site.posts == [(1, "12")]


def test_a_locked_day(player, site):
    player.solve()
    player.travel("2020-12-01T04:59:00+00:00")
    player.run(SUBMIT).refused("locked", "2020-12-01 at 05:00")
    assert site.requests == []
    player.wait(60)


def test_a_part_solved_in_the_browser_is_learnt_and_compared(player, site):
    site.puzzles[2020, 1].stars = 2
    player.solve(part2="61")
    run = player.run("run 2020 1 --submit")
    assert run.code == 1
    assert "already solved" in run.out
    assert "the accepted answer is 60" in run.out
    assert site.posts == []


def test_solvers_that_disagree(player, site):
    player.solve()
    player.solve(part2="61", at="y2020/day01_other.py")
    player.run("run 2020 1 --all-solvers --submit").refused("disagree", "other says 61")
    assert site.posts == []


def test_solvers_that_agree_send_once(player, site):
    player.solve()
    player.solve(at="y2020/day01_other.py")
    run = player.run("run 2020 1 --all-solvers --submit --json").ok()
    assert run.column("status") == ["right"] * 4
    assert site.posts == [(1, "12"), (2, "60")]
