"""`aoc why` and `aoc bench --profile` on solvers that do not finish."""

import time

import pytest
from player import SCRIPTS, SLOWNESS, until
from terminal import Terminal

PLUGIN = "from aoc import hookimpl\n@hookimpl\ndef part1(data):\n{}"
COUNTING = """\
    open("started", "w").close()
    total = 0
    for i in range(1_000_000_000_000):
        total += i % 7
    return total
"""
REPEATING = """\
    state, seen = 1, set()
    while state:
        seen.add(state)
        state = state * 3 % 101
"""
RECURSIVE = """\
    def ways(steps):
        return sum(ways(steps - size) for size in (1, 2, 3)) if steps > 0 else 1
    return ways(100)
"""
STUCK = """\
    i = 0
    while i < 10:
        i += i < 3
"""
DOUBLING = f"""\
    fish = [0] * 200
    while fish:
        fish = fish + fish[: len(fish) // 10]
        __import__("time").sleep({0.03 * SLOWNESS})
"""


def slow(player, body, flags=f"--timeout {2 * SLOWNESS}"):
    player.write("plugins/y2020/day01.py", PLUGIN.format(body))
    run = player.run(f"why --json {flags}")
    [record] = run.records
    assert (run.code, record["kind"]) == (1, "slow")
    return record


def test_a_counted_loop_is_located_and_measured(player):
    record = slow(player, COUNTING)
    assert (record["file"].endswith("day01.py"), record["line"]) == (True, 6)
    assert "of 1,000,000,000,000" in record["message"]


def test_a_python_script_is_sampled_too(player):
    player.write("pyproject.toml", SCRIPTS)
    player.write("2020/1.py", "input()\nn = 0\nwhile n < 10**12:\n    n += 1\n")
    [record] = player.run(f"why --json --timeout {3 * SLOWNESS}").records
    assert (record["file"], record["line"]) == (str(player.folder / "2020" / "1.py"), 3)
    assert "of 1,000,000,000,000" in record["message"]


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (REPEATING, "`seen` has stopped growing at 100 items"),
        (DOUBLING, "doubles every"),
        (RECURSIVE, "`ways` is recursive"),
        (STUCK, "`i` is 3 of 10, and has not moved"),
    ],
    ids=["repeats", "doubles", "recursive", "stuck"],
)
def test_a_loop_with_no_known_end_gets_no_estimate(player, body, words):
    message = slow(player, body)["message"]
    assert words in message
    assert "in all" not in message
    assert ("has not moved" in message) == (body == STUCK)


def test_sampling_uses_up_none_of_the_solvers_iterators(player):
    body = """\
    numbers, total = iter(range(30)), 0
    for index, number in enumerate(numbers):
        __import__("time").sleep(0.02)
        total += number
    assert total == 435
    return 1
"""
    player.write("plugins/y2026/day01.py", PLUGIN.format(body))
    player.write("in.txt", "1\n")
    assert "crash" not in player.run("why --input in.txt --timeout 30").ok().text


def test_a_profile_reports_what_it_has_at_a_timeout(player):
    player.write("plugins/y2020/day01.py", PLUGIN.format(COUNTING))
    run = player.run(f"bench 2020 1 --part 1 --profile --timeout {2 * SLOWNESS}")
    assert run.code == 1
    assert all(words in run.out for words in ("from samples", "part1", "day01.py, line 6"))
    assert "--timeout allows more" in run.err


@pytest.mark.parametrize("command", ["why --timeout 600", "bench 2020 1 --profile"])
def test_ctrl_c_reports_what_there_is(player, command):
    player.write("plugins/y2020/day01.py", PLUGIN.format(COUNTING))
    with Terminal(player, command) as terminal:
        until((player.folder / "started").exists)
        time.sleep(1)  # for some samples
        terminal.type("\x03")
        terminal.expect("day01.py, line 6")
        assert terminal.wait() == 1
