"""What starts a run of `--watch`, and what ends it."""

import json
import shutil

import psutil
import pytest
from player import DELEGATES, EXAMPLE, NUMBERS, WINDOWS, WINE, has_ended, not_on_windows, until
from terminal import Terminal


def test_every_save_runs_fresh_code_and_nothing_is_sent(player, site):
    player.run("fetch 2020 1").ok()
    player.write("pyproject.toml", "[tool.aoc]\nsubmit = true\n")
    player.write("plugins/y2020/helper.py", "N = 111")
    path = player.solve("__import__('plugins.y2020.helper', fromlist='N').N", "None")
    with Terminal(player, "run --watch") as terminal:
        terminal.expect("111")
        player.write("plugins/y2020/helper.py", "N = 222")
        terminal.expect("222")
        path.write_text("def (")
        terminal.expect("SyntaxError")
        player.solve("print('spinning', __import__('os').getpid(), 'now') or sum(iter(int, 1))")
        terminal.expect(" now")
        spinner = int(terminal.text.rpartition("spinning")[2].split()[0])
        player.solve()
        terminal.expect("part 2  60")
        assert not psutil.pid_exists(spinner)
        player.write("plugins/y2020/day01.toml", EXAMPLE.replace("7", "8"))
        terminal.expect("expected 8")
        terminal.type("\x03")
        assert terminal.wait() == 0
    assert site.posts == []


def test_a_save_of_the_input_file_also_stops_what_the_run_before_started(guest):
    guest.solve(f"{DELEGATES} if data == [333] else sum(data)")
    guest.write("in.txt", "333")
    with Terminal(guest, "run 2020 1 --watch --input in.txt") as terminal:
        until((guest.folder / "child.pid").exists)
        guest.write("in.txt", "444")
        terminal.expect("part 1  444")
        until(lambda: has_ended(int(guest.read("child.pid"))))


@pytest.mark.skipif(WINE, reason="Wine cannot remove a folder while it is being watched")
def test_no_save_is_lost_when_folders_come_and_go(guest):
    guest.solve("100")
    guest.write("in.txt", "1")
    with Terminal(guest, "run --watch --input in.txt") as terminal:
        terminal.expect("part 1  100")
        shutil.rmtree(guest.folder / "plugins")
        terminal.expect("aoc new")
        for answer in 101, 102:
            guest.solve(answer)
            terminal.expect(f"part 1  {answer}")
        for year in range(2015, 2020):
            guest.solve(year, at=f"y{year}/day01.py")
            terminal.expect(f"part 1  {year}")


def test_a_module_at_the_root_is_watched_and_a_death_is_told(guest):
    killed = "exit status 9" if WINDOWS else "Killed"
    guest.write("util.py", "def solve(): return 111")
    guest.write("plugins/y2020/day01.py", "import util\n" + NUMBERS.format("util.solve()", "None"))
    guest.write("in.txt", "1")
    with Terminal(guest, "run --watch --input in.txt") as terminal:
        terminal.expect("part 1  111")
        for body, words in [
            (
                "__import__('ctypes').c_int.from_address(8).value",
                ["Segmentation fault", "util.py", "line"],
            ),
            (
                "__import__('os').kill(__import__('os').getpid(), 9)",
                [f"its process died ({killed})"],
            ),
            ("1 / 0", ["Traceback", "ZeroDivisionError: division by zero (util.py, line 1)"]),
            ("222", ["part 1  222"]),
        ]:
            guest.write("util.py", f"def solve(): return {body}")
            for word in words:
                terminal.expect(word)


def test_a_script_and_its_helper_are_watched_and_a_failing_example_holds_both_parts(player):
    player.run("fetch 2020 1").ok()
    player.write("pyproject.toml", '[[tool.aoc.scripts]]\npath = "{year}/day{day}.py"\n')
    player.write("2020/day1.py", "import lib\nn = int(input())\nprint(n + lib.N)\nprint(n * 5)")
    player.write("2020/lib.py", "N = 100")
    player.write("plugins/y2020/day01.toml", EXAMPLE)
    with Terminal(player, "run --watch") as terminal:
        terminal.expect("part 1  held back  example 1 gave 102, expected 7")
        terminal.expect("part 2  held back  1 example right")
        player.write("2020/lib.py", "N = 5")
        terminal.expect("s sends 8 for part 1")
        player.write("2020/day2.py", "print(1)")
        terminal.expect("2020 day 2")


def test_a_pipe_gets_every_result_and_closing_it_ends_the_watch(guest):
    guest.solve("6")
    guest.write("plugins/y2020/day01.toml", EXAMPLE)
    with guest.start("run --watch --json --part 1") as process:
        try:
            assert json.loads(process.stdout.readline())["status"] == "wrong"
            guest.solve()
            until(lambda: json.loads(process.stdout.readline())["status"] == "right")
            process.stdout.close()
            until(lambda: process.poll() is not None)
            assert b"Traceback" not in process.stderr.read()
        finally:
            process.kill()


def test_every_save_runs_where_the_files_can_only_be_polled(guest):
    guest.env["WATCHFILES_FORCE_POLLING"] = "1"
    guest.solve("100")
    guest.write("in.txt", "1")
    with Terminal(guest, "run --watch --input in.txt") as terminal:
        for answer in range(101, 105):  # several saves of the same size within a second
            terminal.expect(f"part 1  {answer - 1}")
            terminal.expect("q quits")
            guest.solve(answer)
        terminal.expect("part 1  104")


@not_on_windows("making a link takes an administrator")
def test_a_link_to_itself_does_not_end_the_watch(guest):
    guest.solve("100")
    guest.write("in.txt", "1")
    (guest.folder / "circle").symlink_to("circle")
    with Terminal(guest, "run --watch --input in.txt") as terminal:
        terminal.expect("q quits")
        guest.solve("101")
        terminal.expect("part 1  101")


def test_the_inotify_limit_is_named_and_saves_still_run(guest):
    source = """
        import watchfiles

        def watch(*folders, **options):
            raise OSError("OS file watch limit reached")
            yield

        watchfiles.watch = watch
    """
    guest.write("../packages/full.py", source)
    guest.register("full", "aoc.plugins", "full = full")
    guest.solve("100")
    guest.write("in.txt", "1")
    guest.command = [guest.executable, "-m", "aoc"]
    with Terminal(guest, "run --watch --input in.txt") as terminal:
        terminal.expect("fs.inotify.max_user_watches")
        guest.solve("101")
        terminal.expect("part 1  101")
        assert "disk" not in terminal.text
