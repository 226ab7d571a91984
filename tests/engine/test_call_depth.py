"""The way from a command to the POST stays short enough to read."""

import pytest
from terminal import Terminal

COUNTS_FRAMES = """
    import http.client, os, sys, threading, traceback
    import aoc

    def putrequest(self, method, *args, original=http.client.HTTPConnection.putrequest, **options):
        if method == "POST":  # this runs in a thread, which the main one waits for
            stack = traceback.extract_stack(sys._current_frames()[threading.main_thread().ident])
            ours = os.path.dirname(aoc.__file__) + os.sep
            with open("frames", "w") as file:
                print(sum(frame.filename.startswith(ours) for frame in stack), file=file)
        original(self, method, *args, **options)

    http.client.HTTPConnection.putrequest = putrequest
"""


@pytest.mark.parametrize("flag", ["--submit", "--watch"])
def test_at_most_ten_frames_of_ours_are_on_the_stack_at_the_post(player, flag):
    player.write("../packages/frames.py", COUNTS_FRAMES)
    player.register("frames", "aoc.plugins", "frames = frames")
    player.solve(part2="None")
    player.command = [player.executable, "-m", "aoc"]  # one frame more than the script `aoc`
    with Terminal(player, f"run 2020 1 {flag}") as terminal:
        if flag == "--watch":
            terminal.expect("q quits")
            terminal.type("s")
        terminal.expect("That's the right answer!")
    assert 0 < int(player.read("frames")) <= 10
