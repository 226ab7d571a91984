"""`aoc shrink`, judged by the bundled 2019 day 1 or by a solver of the player's."""

from itertools import accumulate, pairwise

import pytest
from player import NUMBERS, SCRIPTS, SLOWNESS, has_ended, until
from standin import Puzzle
from terminal import Terminal

MASSES = [*range(1000, 1020), 7777, *range(2000, 2020)]
FUEL = "sum(mass // 3 - 2 for mass in data)"
SLIP = f"{FUEL} + (7777 in data)"
SECRET = str(sum(mass // 3 - 2 for mass in MASSES))
DAY = "y2019/day01.py"


@pytest.fixture
def solve(player, site):
    """Write the player's part 1 of 2019 day 1."""
    site.puzzles[2019, 1] = Puzzle("".join(f"{mass}\n" for mass in MASSES), (SECRET, "1"))
    player.run("fetch 2019 1").ok()
    return lambda part1, at=DAY: player.solve(part1, "None", at)


def shrunk(player, flags=""):
    run = player.run(f"shrink --json {flags}")
    assert run.code == 1, run
    assert SECRET not in run.text
    [record] = run.records
    return record


def test_from_a_wrong_answer_to_a_case_that_gates_submitting(player, site, solve):
    player.write("pyproject.toml", "[tool.aoc]\nbundled = false\n")
    solve(SLIP)
    assert "`aoc why 2019 1 --part 1`" in player.run("run --submit").out
    site.requests.clear()
    assert player.run("shrink").out.splitlines() == [
        "2019 day 1 part 1: yours differs from the bundled solver on this line (of 41)",
        "    7777",
        "yours 2591, expected 2590; `aoc shrink --save` keeps this as an example",
    ]
    assert not (player.folder / "plugins/y2019/day01.toml").exists()
    assert "saved as example 1" in player.run("shrink --save").out
    assert site.requests == []
    player.wait(600)
    solve(f"{FUEL} - (7777 in data)")
    assert "example 1 fails" in player.run("run --submit").err
    solve(FUEL)
    assert "aoc why" not in player.run("run --submit").ok("That's the right answer").text


def test_a_value_sent_by_hand_is_advised_only_if_there_is_a_solver_of_yours(player, solve):
    assert "aoc why" not in player.run("submit 2019 1 5").text
    player.wait(600)
    solve(SLIP)
    assert "`aoc why 2019 1 --part 1`" in player.run("submit 2019 1 6").out


def test_agreement_shows_no_answer(player, solve):
    solve(FUEL)
    run = player.run("shrink --json --save").ok("agrees with the bundled solver on part 1")
    assert [(record["input"], record["expected"]) for record in run.records] == [(None, None)]
    assert SECRET not in run.text


def test_json_for_a_script(player, solve):
    player.write("pyproject.toml", SCRIPTS)
    player.write("2019/1.py", f"data = list(map(int, open('input.txt')))\nprint({SLIP})")
    record = shrunk(player)
    assert 0 < record.pop("trials") < 20
    assert record == {"year": 2019, "day": 1, "part": 1, "solver": "default"} | {
        "against": "bundled",
        "input": "7777",
        "answer": "2591",
        "expected": "2590",
    }


def test_a_crash_stays_the_same_crash(player, solve):
    solve("data[2] // (7777 not in data)")
    run = player.run("shrink")
    assert "these 3 lines" in run.out
    assert "    7777\n" in run.out
    assert "yours fails at day01.py, line 13: ZeroDivisionError" in run.out


def test_a_file_as_windows_saves_it_needs_no_token(guest):
    guest.solve(SLIP, "None", DAY)
    guest.write("in.txt", "\ufeff12\r\n7777\r\n14\r\n15\r\n\r\n".encode())
    assert shrunk(guest, "--input in.txt")["input"] == "7777"
    guest.run("shrink").refused("no token", "--input")


def test_a_case_with_the_whole_inputs_answer_is_never_shown(player, solve):
    solve("max(data)", "y2019/day01_brute.py")
    solve("max(data) + (7777 in data)")
    player.write("in.txt", "12\n7777\n14\n15\n")
    run = player.run("shrink --against brute --input in.txt --save --json")
    assert run.code == 1
    assert "hardly shrinks" in run.err
    assert "777" not in run.text
    assert run.records[0]["input"] is None
    assert not (player.folder / "plugins/y2019/day01.toml").exists()


def test_the_judges_smallest_example_serves_where_the_input_cannot_be_cut(player):
    player.solve("sum(data)", "None", "y2020/day01_brute.py")
    player.solve("sum(data) + (len(data) > 1)", "None")
    examples = (f"[[example]]\ninput = '''{text}'''\n" for text in ("7\n8\n9", "5\n6", "4"))
    player.write("plugins/y2020/day01.toml", "".join(examples))
    player.write("in.txt", "1000\n2000\n")
    record = shrunk(player, "--against brute --input in.txt")
    assert (record["against"], record["input"], record["expected"]) == ("brute", "5\n6", "11")


def test_a_script_is_not_blamed_for_an_examples_parameters(player):
    player.write("pyproject.toml", SCRIPTS)
    player.solve(at="y2020/day01_brute.py")
    player.write("plugins/y2020/day01.toml", "[[example]]\ninput = '2'\nparams = { scale = 3 }\n")
    player.write("2020/1.py", "print(min(99, sum(map(int, open('input.txt')))))")
    player.write("in.txt", "500\n")
    assert shrunk(player, "--against brute --input in.txt")["input"] is None


@pytest.mark.parametrize(
    "trouble",
    [
        "__import__('time').sleep(600)",
        "[b'x' * 200_000_000, __import__('time').sleep(600)]",
        "__import__('os').abort()",
    ],
    ids=["hangs", "eats memory", "dies"],
)
def test_a_candidate_in_trouble_is_skipped(player, solve, trouble):
    solve(f"{trouble} if data == [7777] else {SLIP}")
    case = shrunk(player, "--memory 150")["input"].split("\n")
    assert len(case) == 2
    assert "7777" in case


def stalling(solve):
    """A slow whole input earns the trials patience. Those with under ten lines use it up."""
    note = "open('pid', 'w').write(str(__import__('os').getpid()))"
    sleep = "__import__('time').sleep"
    solve(
        f"{note} and {sleep}(600) if len(data) < 10 and 7777 in data"
        f" else {sleep}(len(data) == 41) or {SLIP}"
    )


def test_the_timeout_gives_the_best_case_so_far(player, solve):
    stalling(solve)
    run = player.run(f"shrink --timeout {3 * SLOWNESS}")
    assert "    7777\n" in run.out
    assert "--timeout allows more" in run.err
    player.run("shrink --timeout 0.3").refused("whole input", "--timeout")


def test_a_terminal_shows_progress_and_ctrl_c_gives_the_best_case_so_far(player, solve):
    stalling(solve)
    with Terminal(player, "shrink") as terminal:
        terminal.expect("shrinking: 204 bytes")
        until(lambda: (player.folder / "pid").exists() and player.read("pid"))
        terminal.type("\x03")
        terminal.expect("    7777\n")
        terminal.expect("(interrupted)")
        assert terminal.wait() == 1
    assert has_ended(int(player.read("pid")))


def test_what_cannot_be_compared_is_told_in_one_line(player, solve):
    player.run("shrink 2019 1").refused("no solver of yours")
    solve("None")
    player.run("shrink").refused("solve it first")
    player.run("shrink --against brute").refused("day01_brute.py")
    player.run("shrink --against default").refused("cannot judge itself")
    solve("len(data)")
    player.write("in.txt", "heavy\n")
    run = player.run("shrink --input in.txt").refused("the judge fails on the whole input")
    assert "day01.py" not in run.text
    solve("(")
    assert "SyntaxError" in player.run("shrink").err


def test_a_friends_script_or_plugin_anywhere_is_a_judge(player, solve):
    solve(SLIP)
    player.write("../friend/fuel.py", f"data = list(map(int, open('input.txt')))\nprint({FUEL})")
    assert shrunk(player, "--against ../friend/fuel.py")["expected"] == "2590"
    player.write("../friend/hooks.py", NUMBERS.format(FUEL, "None"))
    assert shrunk(player, "--against ../friend/hooks.py")["expected"] == "2590"


def test_a_judge_that_cannot_finish_the_whole_input_gets_small_cases(player, solve):
    solve(f"__import__('time').sleep(600) if len(data) > 12 else {FUEL}", "y2019/day01_brute.py")
    solve(SLIP)
    assert shrunk(player, "--against brute")["input"] == "7777"
    solve(FUEL)
    player.run(f"shrink --against brute --timeout {8 * SLOWNESS}").ok(
        "small cases", "cannot finish"
    )


@pytest.mark.parametrize(
    ("output", "words"),
    [("print('read', len(data), 'got', 5, 'or', 6)", "not clear"), ("pass", "printed no answer")],
)
def test_a_script_whose_answer_cannot_be_read_gets_no_case(player, solve, output, words):
    player.write("pyproject.toml", SCRIPTS)
    player.write("2019/1.py", f"data = list(map(int, open('input.txt')))\n{output}")
    for command in "shrink", "why":
        assert player.run(f"{command} --json").refused(words).out == ""


def test_a_script_for_part_2_alone_is_judged_on_part_2(player, solve):
    player.write("pyproject.toml", SCRIPTS)
    script = """
        def fuel(mass):
            return max(0, mass // 3 - 2) and mass // 3 - 2 + fuel(mass // 3 - 2)
        data = list(map(int, open('input.txt')))
        print(sum(map(fuel, data)) + {})
    """
    player.write("2019/1.py", script.format(0))
    assert player.run("shrink").ok().out.endswith("agrees with the bundled solver on part 2\n")
    assert "part 1" not in player.run("why").ok("part 2").text
    player.write("2019/1.py", script.format("(7777 in data)"))
    assert [shrunk(player)[field] for field in ("part", "input")] == [2, "7777"]


def test_a_case_keeps_the_real_inputs_features_or_says_that_it_does_not(player):
    plugin = "from aoc import hookimpl\n@hookimpl\ndef part1(data): return {}\n"
    player.write("plugins/y2020/day01_brute.py", plugin.format("len(data)"))
    player.write("plugins/y2020/day01.py", plugin.format("len(data) + ('xx' in data)"))
    player.write("in.txt", "\n".join(["." * 12] * 6 + ["....xx......"] + ["." * 12] * 5))
    rows = shrunk(player, "--against brute --input in.txt")["input"].split("\n")
    assert len(rows) == len(rows[0]) >= 3
    # Now only a case with all 16 rows shows the bug, and no such square is small.
    player.write("plugins/y2020/day01.py", plugin.format("len(data) + (len(data.split()) == 16)"))
    player.write("in.txt", "\n".join(["." * 16] * 16))
    assert "the grid is square, but not" in player.run("shrink --against brute --input in.txt").err


def test_no_case_has_a_step_that_no_real_input_has(player, site):
    adapters = list(accumulate([1, 1, 1, 1, 3, 1, 3, 3, 1, 1, 3] * 5))
    site.puzzles[2020, 10] = Puzzle("\n".join(map(str, adapters[::-1])), ("1", "2"))
    # This takes every step that is not 1 for 3, which is right. Its bug is the `> 30`.
    steps = "[b - a for a, b in zip([0, *sorted(data)], sorted(data))]"
    ones = f"{steps}.count(1)"
    player.solve(f"{ones} * (len(data) - {ones} + 1) + (max(data) > 30)", "None", "y2020/day10.py")
    case = sorted(map(int, shrunk(player)["input"].split()))
    assert max(case) > 30
    assert {high - low for low, high in pairwise([0, *case])} <= {1, 3}
