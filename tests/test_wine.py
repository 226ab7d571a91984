"""`.ci/wine`, as it is used from Linux."""

import os
import subprocess

import pytest
from player import PATIENCE, ROOT
from terminal import Terminal

SCRIPT = ROOT / ".ci" / "wine"
pytestmark = pytest.mark.skipif(
    not os.environ.get("AOC_TEST_WINE"), reason="set AOC_TEST_WINE=1 once .ci/wine has been run"
)


def test_a_process_that_is_left_behind_holds_back_neither_the_output_nor_the_status():
    code = """
import subprocess
CREATE_SUSPENDED = 4
subprocess.Popen("cmd", creationflags=CREATE_SUSPENDED)
print("the end", end="")
exit(3)
"""
    run = subprocess.run([SCRIPT, "-c", code], capture_output=True, timeout=PATIENCE)
    assert (run.returncode, run.stdout) == (3, b"the end")


def test_a_key_that_is_pressed_in_a_linux_terminal_arrives(guest):
    code = """
from aoc.cli.views.keys import keyboard
with keyboard() as keys:
    print("ready")
    print("pressed:" + str(keys.peek(30)))
"""
    guest.command, guest.env = [SCRIPT], dict(os.environ)
    with Terminal(guest, ["-c", code]) as terminal:
        terminal.expect("ready")
        terminal.type("s")
        terminal.expect("pressed:s")
