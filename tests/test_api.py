"""`from aoc import Puzzle`."""

import pytest
from player import EXAMPLE, not_on_windows
from standin import play_here

from aoc import AocError, Puzzle


@pytest.fixture
def puzzle(player, monkeypatch):
    play_here(player, monkeypatch)
    return Puzzle(2020, 1)


def test_the_input_the_examples_and_a_run(player, puzzle, capfd):
    player.solve("print('noise') or sum(data) * scale")
    player.write("plugins/y2020/day01.toml", EXAMPLE)
    assert puzzle.input == "3\n4\n5"
    assert [(e.text, e.expected) for e in puzzle.examples] == [("2\n5", {1: "7", 2: "10"})]
    [result] = puzzle.run(part=1, text="1\r\n2\r\n", params={"scale": 10})
    assert (result.source, result.answer, result.status) == ("file", "30", "unchecked")
    assert capfd.readouterr() == ("", "")


def test_values_go_to_the_open_part_under_the_guards(puzzle, site):
    assert puzzle.submit(12).verdict == "right"
    for value, words in (12, "equals part 1"), (True, "bool"), (None, "not an answer"):
        with pytest.raises(AocError, match=words):
            puzzle.submit(value)
    assert puzzle.submit(12, part=1).verdict == "right"
    assert puzzle.submit(100).verdict == "wrong"
    for value, words in (150, "too high"), (60, "the site wants"):
        with pytest.raises(AocError, match=words):
            puzzle.submit(value)
    assert site.posts == [(1, "12"), (2, "100")]


def test_what_does_not_exist_is_refused(puzzle):
    with pytest.raises(AocError, match="no puzzle"):
        Puzzle(2025, 13)
    with pytest.raises(AocError, match="no part 3"):
        puzzle.submit(1, part=3)


@not_on_windows("its script starts a child by fork")
def test_a_script_keeps_its_signals_children_and_modules_and_may_use_a_thread(player, site):
    player.solve()
    script = """
        import multiprocessing, os, signal, sys, time
        from concurrent.futures import ThreadPoolExecutor
        from aoc import Puzzle

        child = multiprocessing.get_context("fork").Process(target=time.sleep, args=[60])
        child.start()

        def state():
            handlers = [signal.getsignal(number) for number in signal.valid_signals()]
            return handlers, os.getcwd(), sys.path[:], sys.stdout

        def play():
            puzzle = Puzzle(2020, 1)
            return [puzzle.submit(result.answer).verdict for result in puzzle.run(timeout=30)]

        before = state()
        print(ThreadPoolExecutor().submit(play).result(), state() == before, child.is_alive())
        print({"click", "plugins"} & set(sys.modules))
        child.kill()
    """
    player.write("script.py", script)
    run = player.run("script.py", command=[player.executable]).ok()
    assert run.text == "['right', 'right'] True True\nset()\n"
    assert site.posts == [(1, "12"), (2, "60")]


def test_an_argument_of_the_wrong_type_is_refused(puzzle, site):
    with pytest.raises(AocError, match="must be integers"):
        Puzzle("2021", "1")
    for part in True, 1.0, "1":
        with pytest.raises(AocError, match="no part"):
            puzzle.submit(7, part)
    with pytest.raises(AocError, match="timeout must be a number"):
        puzzle.run(timeout="1")
    with pytest.raises(AocError, match="text must be a string"):
        puzzle.run(text=b"1")
    for params in {"key": lambda: 1}, [1]:
        with pytest.raises(AocError, match="params must be a dict"):
            puzzle.run(params=params)
    assert site.posts == []


@pytest.mark.parametrize("cause", ["no Python", "a Python that fails"])
def test_a_worker_that_cannot_start_is_an_error(player, puzzle, monkeypatch, cause):
    player.solve()
    if cause == "no Python":
        monkeypatch.setattr("sys.executable", str(player.folder / "missing"))
    else:
        monkeypatch.setenv("PYTHONHASHSEED", "not a number")
    with pytest.raises(AocError, match="no process could be started"):
        puzzle.run(timeout=1)


def test_the_title_and_the_text(puzzle):
    assert puzzle.title == "Sums and Products"
    assert puzzle.text.startswith("--- Day 1: Sums and Products ---\n\n")
    assert "\n\n2\n5\n\n" in puzzle.text
    assert "Part Two" not in puzzle.text
    puzzle.submit(12)
    assert "--- Part Two ---" in puzzle.text
