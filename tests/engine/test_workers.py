"""Workers are supervised. CI runs this file with AOC_START_METHOD=spawn too."""

import os
import re
import signal
import sys
import time

import psutil
import pytest
from player import EXAMPLE, LINUX, SLOWNESS, WINDOWS, finish, has_ended, not_on_windows, until
from terminal import Terminal

HEAD = """\
import ctypes, multiprocessing, os, signal, subprocess, sys, time
from aoc import hookimpl
"""
NEEDS_SIGNALS = not_on_windows("one process cannot send another a signal")
STUCK = """
    def nap(_):
        time.sleep(600)

    @hookimpl
    def part1(data):
        pool = multiprocessing.Pool(1)
        pool.map_async(nap, [0])
        subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
        with open("pid", "w") as file:
            print(os.getpid(), file=file)
        os.rename("pid", "started")
        return sum(iter(int, 1))  # never lets go of the GIL
"""


@pytest.fixture(autouse=True)
def input_file(guest):
    guest.write("in.txt", "3\n4")


def day(guest, source, name="day01"):
    guest.write(f"plugins/y2020/{name}.py", source)
    return guest.write(f"plugins/y2020/{name}.py", HEAD + guest.read(f"plugins/y2020/{name}.py"))


def parts(guest, first, second="2", name="day01"):
    hooks = (
        f"@hookimpl\ndef part{n}(data):\n    return {e}\n" for n, e in [(1, first), (2, second)]
    )
    return day(guest, "".join(hooks), name)


RUN = "run 2020 1 --input in.txt"


@pytest.mark.parametrize(
    ("expression", "flags", "words"),
    [
        (
            "ctypes.c_int.from_address(8).value",
            "",
            "its process died (Segmentation fault) at {}, line 5, in part1",
        ),
        pytest.param(
            "os.kill(os.getpid(), 15)", "", "(Terminated) at {}, line 5", marks=NEEDS_SIGNALS
        ),
        pytest.param(
            "os.kill(os.getpid(), 9)",
            "",
            "(Killed); the system may have run out of memory",
            marks=NEEDS_SIGNALS,
        ),
        ("os._exit(0)", "", "its process died (exit status 0)"),
        (
            "sum(iter(int, 1))",
            f"--timeout {0.3 * SLOWNESS}",
            f"stopped after {0.3 * SLOWNESS} s at {{}}, line 5, in part1",
        ),
        ("(b'x' * 200_000_000, time.sleep(600))", "--memory 150", "above 150 MB of memory at {}"),
    ],
)
def test_a_part_that_ends_its_worker_says_where_and_costs_no_other(guest, expression, flags, words):
    path = parts(guest, expression)
    run = guest.run(f"{RUN} --json {flags}").refused(words.format(path))
    assert run.column("answer") == [None, "2"]


def test_the_memory_of_a_days_own_processes_counts(guest):
    eater = "x = b'x' * 200_000_000; import time; time.sleep(600)"
    parts(guest, f"__import__('subprocess').call([sys.executable, '-c', {eater!r}])")
    guest.run(f"{RUN} --memory 150").refused("above 150 MB")


def family(guest, process):
    """The processes that the run has started, once its day is stuck."""
    until((guest.folder / "started").exists)
    return [process.pid, *(p.pid for p in psutil.Process(process.pid).children(recursive=True))]


@pytest.mark.parametrize("name", ["SIGTERM"] if WINDOWS else ["SIGKILL", "SIGHUP", "SIGTERM"])
def test_nothing_outlives_the_parent(guest, name):
    """On Windows, SIGTERM kills the command without warning."""
    day(guest, STUCK)
    process = guest.fork(RUN)
    pids = family(guest, process)
    assert len(pids) >= 4
    process.send_signal(getattr(signal, name))
    finish(process)
    until(lambda: all(map(has_ended, pids)))


def test_a_killed_worker_leaves_no_pool(guest):
    day(guest, STUCK)
    process = guest.fork(RUN)
    pids = family(guest, process)
    psutil.Process(int(guest.read("started"))).kill()
    finish(process).refused("its process died" if WINDOWS else "Killed")
    until(lambda: all(map(has_ended, pids)))


def test_ctrl_c_says_where_the_day_was(guest):
    path = parts(guest, "print('begun', flush=True) or sum(iter(int, 1))")
    with Terminal(guest, RUN) as terminal:
        terminal.expect("begun")
        terminal.type("\x03")
        assert terminal.wait() == 1, terminal.text
        terminal.expect(f"interrupted: it was at {path}, line 5, in part1")


def test_the_debugger_works_and_its_time_does_not_count(guest):
    parts(guest, "breakpoint() or 777")
    with Terminal(guest, f"{RUN} --timeout {2 * SLOWNESS}") as terminal:
        terminal.expect("(Pdb)")
        terminal.type(f"p time.sleep({2.1 * SLOWNESS}) or len(data) * 111\nc\n")
        terminal.expect("333")
        terminal.expect("part 1  777")
        assert terminal.wait() == 0


def test_a_breakpoint_among_many_days_stops_that_day_alone(guest):
    parts(guest, "breakpoint() or 7", "10")
    parts(guest, "7", "10", name="day02")
    for name in "day01", "day02":
        guest.write(f"plugins/y2020/{name}.toml", EXAMPLE)
    run = guest.run("test 2020 1 2 --json")
    assert run.column("status") == ["error", "right", "right", "right"]


@pytest.mark.skipif(not LINUX, reason="only on Linux are the processes of a pool forks")
def test_a_pool_sees_the_days_globals_and_the_start_method_is_the_days_to_set(guest):
    source = """
        from typing import TYPE_CHECKING
        if TYPE_CHECKING:
            from nowhere import Numbers
        SEEN = []

        def total(_):
            return sum(SEEN)

        @hookimpl
        def part1(data: {}):
            SEEN.extend(map(int, data.split()))
            with multiprocessing.Pool(1) as pool:
                return pool.map(total, [0])[0]
    """.format("Numbers" if sys.version_info >= (3, 14) else "'Numbers'")
    path = day(guest, source)
    setter = path.with_name("day01_setter.py")
    setter.write_text(path.read_text() + "multiprocessing.set_start_method('fork')\n")
    guest.write("plugins/y2020/day01.toml", EXAMPLE.replace("part2 = 10\n", "") * 2)
    assert guest.run("test 2020 1 --json").ok().column("status") == ["right"] * 4
    guest.pytest().ok("4 passed")


def test_prints_stay_in_order_and_what_a_day_leaves_open_is_flushed(guest):
    source = """
        LOG = open("log.txt", "w")

        @hookimpl
        def part1(data):
            print("one", file=LOG)
            print("first")
            sys.stdout = None
            os.chdir("plugins")
            return 111

        @hookimpl
        def part2(data):
            os.write(1, b"second\\n")
            return 222
    """
    day(guest, source)
    out = guest.run(RUN).ok().out
    assert out.index("first") < out.index("111") < out.index("second") < out.index("222")
    assert guest.read("log.txt") == "one" + os.linesep


def test_a_recursion_through_two_functions_has_a_short_traceback(guest):
    source = """
        sys.setrecursionlimit(10**5)
        def ping(): return pong()
        def pong(): return ping()
        @hookimpl
        def part1(data): return ping()
    """
    day(guest, source)
    lines = guest.run(RUN).err.splitlines()
    assert len(lines) < 100
    assert "in part1" in lines[1]
    assert "RecursionError" in lines[-2]


def test_the_time_at_a_debuggers_prompt_is_left_out_of_the_parts_time(guest):
    parts(guest, "breakpoint() or 777")
    with Terminal(guest, f"{RUN} --json") as terminal:
        terminal.expect("(Pdb)")
        start = time.monotonic()
        terminal.type("p time.sleep(3)\nc\n")
        terminal.expect('"expected"')
        waited = time.monotonic() - start
        assert float(re.search(r'"seconds": ([\d.]+)', terminal.text)[1]) < waited - 1


DETACHED = """
    import os, time
    with open("pid", "w") as file:
        print(os.getpid(), file=file)
    os.rename("pid", "child.pid")
    time.sleep(600)
"""


@pytest.mark.parametrize("ending", ["1", "time.sleep(600)", "time.sleep(2) or os._exit(3)"])
@pytest.mark.parametrize("has_parent", [True, False])
def test_a_child_in_a_session_of_its_own_ends_too(guest, ending, has_parent):
    if sys.platform == "darwin" and not has_parent:
        pytest.skip("macOS has no way to find a process that has left its parent and its group")
    guest.write("child.py", DETACHED)
    options = "start_new_session=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL"
    start = f"subprocess.Popen([sys.executable, 'child.py'], {options})"
    guest.write("starter.py", f"import subprocess, sys; {start}")
    source = f"""
        import subprocess

        @hookimpl
        def part1(data):
            {start if has_parent else "subprocess.call([sys.executable, 'starter.py'])"}
            while not os.path.exists("child.pid"):
                time.sleep(0.01)
            return {ending}
    """
    day(guest, source)
    process = guest.fork(RUN)
    until((guest.folder / "child.pid").exists)
    if ending == "time.sleep(600)":
        process.send_signal(signal.SIGTERM)
    finish(process)
    until(lambda: has_ended(int(guest.read("child.pid"))))
