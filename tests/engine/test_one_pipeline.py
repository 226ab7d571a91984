"""However a day is run, it gives the same records and the same POSTs."""

import json
import shutil

import pytest
from player import EXAMPLE, NUMBERS, SLOWNESS
from standin import TOKEN, Puzzle, play_here

from aoc import Puzzle as Api
from aoc.api import NotSent

RIGHT = NUMBERS.format("sum(data)", "prod(data)")
MEMO = "SEEN = []\ndef total(data):\n    SEEN[:] = SEEN or [sum(data)]\n    return SEEN[0]\n"
GUESS = "[[example]]\ninput = '''\n2\n5\n'''\npart1 = 7 # guessed: 7\n"
BOTH = [(1, "12"), (2, "60")]

# The plugin, its examples, the statuses of the examples and then the input, and the POSTs.
SITUATIONS = {
    "right": (RIGHT, EXAMPLE, "right right right right", BOTH),
    "a wrong answer": (NUMBERS.format("13", "None"), None, "wrong unsolved", [(1, "13")]),
    "no whole number": (NUMBERS.format("1.5", "None"), None, "unchecked unsolved", []),
    "a syntax error": ("def (", None, "error error", []),
    "a bad parameter": (RIGHT, EXAMPLE + "params = { scael = 2 }", "error error", []),
    "part 2's example dies": (
        NUMBERS.format("sum(data)", "len(data) - 2 or __import__('os')._exit(3)"),
        EXAMPLE,
        "right error right unchecked",
        BOTH[:1],
    ),
    "part 2's example is added in time": (
        NUMBERS.format("sum(data)", "prod(data) + 1"),
        GUESS,
        "right wrong right unchecked",
        BOTH[:1],
    ),
    "a memo at the root, a new folder, no standard output": (
        "import os, sys\nfrom util import total\nos.chdir('plugins')\nsys.stdout = None\n"
        + NUMBERS.format("total(data)", "prod(data)"),
        EXAMPLE,
        "right right right right",
        BOTH,
    ),
}


def through_the_api():
    try:
        results = Api(2025, 2).run(submit=True)
    except NotSent as refusal:
        results = refusal.results
    return [record._asdict() for record in results]


@pytest.mark.parametrize("name", SITUATIONS)
def test_alone_with_a_timeout_among_many_and_through_the_api(player, site, monkeypatch, name):
    source, examples, statuses, posts = SITUATIONS[name]
    player.write("util.py", MEMO)
    player.write("plugins/y2025/day02.py", source)
    player.solve("None", "None", at="y2025/day03.py")
    site.puzzles[2025, 2], site.puzzles[2025, 3] = Puzzle(), Puzzle()
    play_here(player, monkeypatch)
    seen = []
    for way in "2", "2 --timeout 30", "2 3", "api":
        shutil.rmtree(player.cache, ignore_errors=True)
        site.puzzles[2025, 2].stars = site.users[TOKEN].deadline = 0
        site.requests.clear()
        if examples:
            player.write("plugins/y2025/day02.toml", examples)
        if way == "api":
            records = through_the_api()
        else:
            run = player.run(f"run 2025 {way} --submit --json")
            assert run.code == (posts != BOTH), run
            records = run.records
        assert site.posts == posts, way
        own = [record | {"seconds": 0} for record in records if record["day"] == 2]
        seen.append(json.dumps(sorted(own, key=lambda record: record["source"])))
    assert len(set(seen)) == 1
    assert [record["status"] for record in json.loads(seen[0])] == statuses.split()


@pytest.mark.parametrize("command", ["run 2020 1", "run 2020 1 --timeout 30", "test 2020 1"])
def test_with_no_token_and_no_example_a_syntax_error_fails(guest, command):
    guest.write("plugins/y2020/day01.py", "def (")
    run = guest.run(command)
    assert run.code == 1
    assert "SyntaxError" in run.err


def test_with_no_token_a_misspelt_parameter_fails(guest):
    guest.solve()
    run = guest.run("run 2020 1 --param scael=2 --timeout 30")
    assert run.code == 1
    assert "scael" in run.err


def test_a_hung_example_of_part_2_leaves_part_1_to_run(player):
    player.solve(part2="len(data) - 2 or sum(iter(int, 1))")
    player.write("plugins/y2020/day01.toml", EXAMPLE)
    run = player.run(f"run 2020 1 --timeout {0.5 * SLOWNESS} --json")
    assert run.column("status") == ["right", "timeout", "unchecked", "unchecked"]
