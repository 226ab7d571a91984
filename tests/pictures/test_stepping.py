"""Pausing `aoc show`, and stepping through its frames."""

import signal
from random import Random

import pytest
from player import not_on_windows
from terminal import Terminal

from aoc.common import Frame
from aoc.errors import PluginError
from aoc.pictures.animation import MAX_SNAPSHOTS, FrameSeeker, record

RIGHT, LEFT, UP, DOWN = "\x1b[C", "\x1bOD", "\x1b[A", "\x1b[B"
COUNTER = """
    from aoc import hookimpl
    from aoc.common import Frame

    @hookimpl
    def visualize(data):
        for number in range(1, 1001):
            yield Frame(f"<{number}>")
"""


def counter(total):
    frame = Frame(".")
    for number in range(1, total + 1):
        frame.caption = str(number)
        yield frame.paint([(0, 0)], "red", str(number % 10))


@pytest.fixture
def terminal(guest):
    guest.write("plugins/y2020/day01.py", COUNTER)
    guest.write("input.txt", "x")
    with Terminal(guest, "show 2020 1 --input input.txt") as terminal:
        terminal.expect("of 1,000   space pauses")
        yield terminal


def is_restored(terminal):
    left_screen = terminal.raw.rfind("\x1b[?1049l") > terminal.raw.rindex("\x1b[?1049h")
    return left_screen and terminal.is_as_found


def test_keys_reach_every_frame_and_q_leaves_it_on_the_screen(terminal):
    terminal.type(" ")
    terminal.expect("space plays")
    for keys, number in (UP * 11, 1), (RIGHT, 2), (DOWN * 5 + "x", 502), (LEFT, 501), (UP, 401):
        terminal.type(keys)
        terminal.expect(f"<{number}>")
        terminal.expect(f"frame {number} of 1,000")
    terminal.type("q")
    assert terminal.wait() == 0
    assert terminal.text.split()[-1].endswith("<401>")
    assert is_restored(terminal)


def test_an_arrow_pauses_and_space_plays_on_to_the_end(terminal):
    terminal.type(DOWN * 11 + LEFT * 30)
    terminal.expect("frame 970 of 1,000   space plays")
    terminal.type(" ")
    assert terminal.wait() == 0
    assert terminal.text.split()[-1].endswith("<1000>")
    assert is_restored(terminal)


@not_on_windows("one process cannot send another a signal")
def test_a_kill_while_paused_restores_the_terminal(terminal):
    terminal.type(" ")
    terminal.expect("space plays")
    assert not is_restored(terminal)
    terminal.process.send_signal(signal.SIGTERM)
    assert terminal.wait() == 1
    assert is_restored(terminal)


def test_a_reel_gives_any_frame_and_keeps_few():
    seeker, rng = FrameSeeker(lambda: counter(500)), Random(1)
    for number in [*range(1, 501), *range(500, 0, -1), *rng.choices(range(1, 501), k=50)]:
        assert seeker.snapshot(number) == ([[(str(number % 10), "red")]], str(number), number)
        assert len(seeker.latest) <= MAX_SNAPSHOTS


def test_a_hook_that_changes_between_runs_is_named():
    with pytest.raises(PluginError, match="ended sooner"):
        FrameSeeker(lambda: counter(5)).snapshot(6)
    with pytest.raises(PluginError, match="ZeroDivisionError"):
        FrameSeeker(lambda: 1 / 0).snapshot(1)


def test_a_film_keeps_its_first_and_last_frames():
    for total in range(1, 200):
        snapshots = record(counter(total))
        assert (snapshots[0].number, snapshots[-1].number) == (1, total)
        assert all(snapshot.caption == str(snapshot.number) for snapshot in snapshots)
