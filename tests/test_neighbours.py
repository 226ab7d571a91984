"""Installing this package changes nothing for other programs and tests in the environment."""

import re
import sys

import pytest
from player import EXAMPLE

TOML = "plugins/y2020/day01.toml"
WAYS_TO_START = [["-m", "pytest"], ["-P", "-m", "pytest"]]  # the second is like plain `pytest`


def test_the_players_own_tests_run_as_without_the_examples(guest):
    plugin = guest.solve("__import__('sys').setrecursionlimit(9999) or total(data)")
    plugin.write_text(plugin.read_text() + "\nfrom util import total\n\nclass Box: ...\n")
    guest.write("util.py", "total = sum\n")
    guest.write(TOML, EXAMPLE)
    tests = """
        import multiprocessing, pickle, sys
        from unittest import mock

        from plugins.y2020 import day01

        multiprocessing.set_start_method("spawn")

        def state():
            return sys.path[:], sys.meta_path[:], sys.getrecursionlimit(), sys.modules["util"]

        BEFORE = state()

        def test_patch():
            with mock.patch("plugins.y2020.day01.prod", return_value=1):
                assert day01.part2([2, 5]) == 1

        def test_pickle():
            assert type(pickle.loads(pickle.dumps(day01.Box()))) is day01.Box

        def test_start_method():
            assert multiprocessing.get_start_method() == "spawn"

        def test_state():
            assert state() == BEFORE
    """
    guest.write("tests/test_mine.py", tests)
    guest.pytest().ok("6 passed")


def test_a_helper_that_the_players_tests_changed_is_fresh_for_the_examples(guest):
    guest.solve("sum(data) + sum(__import__('util').EXTRA)")
    guest.write("util.py", "EXTRA = []\n")
    guest.write(TOML, EXAMPLE)
    tests = "import util\nutil.EXTRA.append(1)\ndef test_mine():\n    assert util.EXTRA == [1]\n"
    guest.write("tests/test_mine.py", tests)
    guest.pytest().ok("3 passed")


@pytest.mark.parametrize("arguments", ["", "y2023/day01_test.py"])
def test_an_unrelated_project_is_left_alone(guest, arguments):
    tests = """
        import sys

        def test_nothing_is_imported():
            assert "aoc" not in sys.modules

        def test_wrong():
            assert 1 == 2
    """
    guest.write("y2023/day01_test.py", tests)
    guest.write("y2023/day01.py", "print(1)")
    guest.write("y2023/day01.toml", "mine = 1")
    run = guest.run(f"-m pytest -q {arguments}", command=[guest.executable])
    assert run.code == 1
    assert "1 failed, 1 passed in" in run.out


def test_a_module_of_tests_beside_a_day_is_not_a_solver(guest):
    guest.solve()
    guest.write(TOML, EXAMPLE)
    guest.write("plugins/y2020/day01_test.py", "def test_mine():\n    assert 1 + 1 == 2\n")
    guest.pytest().ok("3 passed in")
    assert guest.run("test 2020 1 --json").ok().column("solver") == ["default"] * 2


@pytest.mark.parametrize("start", WAYS_TO_START)
@pytest.mark.parametrize("name", ["aoc.py", "aoc/__init__.py"])
def test_the_player_may_have_a_module_named_aoc(guest, start, name):
    guest.solve()
    guest.write(TOML, EXAMPLE)
    guest.write(name, "MINE = 1\n")
    tests = "import aoc\n\ndef test_mine():\n    import aoc as again\n    assert again is aoc\n"
    guest.write("test_mine.py", tests + "    assert aoc.MINE\n")
    guest.run(start, command=[guest.executable]).ok("3 passed")


def test_the_workflow_does_not_run_the_players_aoc_py(guest):
    guest.run("init").ok()
    guest.solve()
    guest.write(TOML, EXAMPLE)
    guest.write("aoc.py", "raise SystemExit('mine')\n")
    [arguments] = re.findall(r"- run: python ([^#\n]+)", guest.read(".github/workflows/aoc.yml"))
    guest.run(arguments, command=[guest.executable]).ok("2 right")


@pytest.mark.skipif(sys.version_info < (3, 14), reason="fork is Python's own default before 3.14")
def test_the_default_start_method_stays_pythons_own(guest):
    show = "import multiprocessing; print(multiprocessing.get_start_method())"
    default = guest.python(show).ok().out
    assert guest.python(f"from aoc import Puzzle; {show}").ok().out == default
    guest.solve()
    guest.write(TOML, EXAMPLE)
    check = f"multiprocessing.get_start_method() == {default.strip()!r}"
    guest.write("tests/test_mine.py", f"import multiprocessing\ndef test_it(): assert {check}")
    guest.pytest().ok("3 passed")
