"""`aoc why`: crashes, named examples, a judge and suspects. test_why_slow.py has the rest."""

import pytest
from player import SCRIPTS, SLOWNESS, WINE
from standin import Puzzle
from terminal import Terminal

FIELDS = ["year", "day", "part", "kind", "message", "input", "answer", "expected", "file", "line"]

# The puzzle of 2026 day 1 is to add up the distances. One of them is negative.
MOVES = [f"move {number % 9 + 1}" for number in range(300)]
MOVES[171] = "move -4"
EXAMPLE = "[[example]]\ninput = '''\nmove 2\nmove 5\n'''\npart1 = 7\n"
PLUGIN = """\
from aoc import hookimpl

@hookimpl
def part1(data):
    total = 0
    for line in data.splitlines():
        distance = int(line.split()[1])
        if distance < 0:
            {}
        total += distance
    return total
"""
RIGHT, WRONG = "distance = -distance", "continue"


@pytest.fixture
def tonight(player, site):
    """Write the player's solver for a puzzle that has no bundled solver."""
    player.travel("2026-12-01T06:00:00+00:00")
    answer = sum(abs(int(move.split()[1])) for move in MOVES)
    site.puzzles[2026, 1] = Puzzle("\n".join(MOVES) + "\n", (str(answer), "1"))
    player.write("plugins/y2026/day01.toml", EXAMPLE)
    return lambda line, at="day01": player.write(f"plugins/y2026/{at}.py", PLUGIN.format(line))


def as_script(player, line):
    body = PLUGIN.format(line).replace("from aoc import hookimpl", "").replace("@hookimpl", "")
    player.write("pyproject.toml", SCRIPTS)
    player.write("2026/1.py", f"{body}print(part1(open('input.txt').read()))\n")


@pytest.mark.parametrize("kind", ["plugin", "script"])
def test_a_suspect_has_the_one_line_that_takes_a_new_branch(player, site, tonight, kind):
    if WINE and kind == "script":
        pytest.skip("under Wine a script starts so slowly that its whole input is never traced")
    tonight(WRONG) if kind == "plugin" else as_script(player, WRONG)
    run = player.run("why --json --timeout 60").ok("suspects, not verdicts")
    assert 1 <= len(run.records) <= 5
    for record in run.records:
        assert list(record) == FIELDS
        assert (record["kind"], record["expected"]) == ("suspect", None)
        assert len(record["input"]) <= 600
        assert set(record["input"].split("\n")) <= set(MOVES)
    first = run.records[0]
    assert "move -4" in first["input"]
    assert "line 9 of your solver runs" in first["message"]
    assert first["line"] == 9
    assert site.posts == []


def test_a_right_solver_is_not_blamed(player, tonight):
    tonight(RIGHT)
    run = player.run(f"why --timeout {2 * SLOWNESS}").ok(
        "suspects, not verdicts", "may well be right"
    )
    assert not {"wrong", "bug", "fails"} & set(run.text.split())
    player.run("run --submit").ok()
    run = player.run("why --json").ok("the site has accepted the same answer")
    assert run.records == []


def test_a_typed_answer_that_differs_is_saved_and_stops_the_next_submission(player, tonight):
    tonight(WRONG)
    first = player.run("why --json --timeout 60").records[0]
    with Terminal(player, "why --timeout 60") as terminal:
        terminal.expect("1. Line 9 of your solver runs")
        terminal.expect("Which one")
        terminal.type("1\n")
        terminal.expect("The right answer for suspect 1")
        terminal.type("no idea\n")
        terminal.expect("Type a whole number")
        terminal.type("99999\n")
        terminal.expect("saved as example 2")
        assert terminal.wait() == 1
    assert "move -4" in first["input"]
    assert "move -4" in player.read("plugins/y2026/day01.toml")
    assert "part1 = 99999" in player.read("plugins/y2026/day01.toml")
    assert player.run("why --json").records[0]["kind"] == "example"


def test_a_typed_answer_that_agrees_saves_nothing(player, tonight):
    tonight(RIGHT)
    with Terminal(player, f"why --timeout {2 * SLOWNESS}") as terminal:
        terminal.expect("Which one")
        answer = terminal.text.split("yours: ")[1].split()[0]
        terminal.type(f"1\n{answer}\n")
        terminal.expect("cleared")
        terminal.type("\n")
        assert terminal.wait() == 0
    assert player.read("plugins/y2026/day01.toml") == EXAMPLE


def test_a_detail_of_the_code_that_only_the_input_tests_is_a_reason(player, tonight):
    player.write("in.txt", "\n".join(["move 2", "move 3"] * 40 + ["move 6"] + ["move 8"] * 40))
    code = "sum(n if n < 6 else 1 for n in map(int, data.split()[1::2]))"
    player.write("plugins/y2026/day01.py", PLUGIN[: PLUGIN.index("total")] + f"return {code}\n")
    run = player.run("why --input in.txt --timeout 60").ok()
    assert "whether line 5 needs `n < 6` or `n <= 6`" in run.out


def test_changed_code_cannot_touch_the_players_files(player, tonight):
    player.write("notes.txt", "mine")
    tonight(f"{RIGHT}\n        if distance < 2 and line == '' or 0: open('notes.txt', 'w')")
    player.run("why --timeout 60").ok()
    assert player.read("notes.txt") == "mine"


@pytest.mark.parametrize("kind", ["plugin", "script"])
def test_a_crash_is_shown_with_its_line_and_the_smallest_piece(player, tonight, kind):
    crash = "distance = {}[distance]"
    tonight(crash) if kind == "plugin" else as_script(player, crash)
    run = player.run("why --json")
    [record] = run.records
    assert (run.code, record["kind"], record["input"], record["line"]) == (1, "crash", "move -4", 9)
    assert "KeyError: -4" in record["message"]
    assert f"9 | {crash}" in run.err


def test_a_brute_force_of_the_players_is_the_judge(player, tonight):
    tonight(WRONG)
    tonight(RIGHT, at="day01_brute")
    run = player.run("why --against brute --json")
    [record] = run.records
    assert [record[field] for field in ("kind", "input", "answer", "expected")] == [
        *("shrunk", "move -4", "0", "4")
    ]
    assert run.code == 1


def test_an_example_of_the_players_own_comes_before_any_suspect(player, tonight):
    tonight(WRONG)
    player.write("plugins/y2026/day01.toml", "[[example]]\ninput = 'move -1'\npart1 = 1\n")
    run = player.run("why")
    assert run.code == 1
    assert "it fails your example 1" in run.out
    assert "suspect" not in run.out


CALIBRATION = """\
import re
from aoc import hookimpl

WORDS = "one two three four five six seven eight nine".split()

@hookimpl
def part2(data):
    pattern = "{}".replace("X", "|".join([*WORDS, "[0-9]"]))
    rows = [re.findall(pattern, line) for line in data.split()]
    rows = [[WORDS.index(d) + 1 if d in WORDS else int(d) for d in row] for row in rows]
    return sum(10 * row[0] + row[-1] for row in rows)
"""


def test_a_bundled_example_is_shown_by_its_name_even_with_bundled_off(player, site):
    site.puzzles[2023, 1] = Puzzle("1abc2\n" * 30 + "7xtwone\n", ("1", "431"))
    player.write("pyproject.toml", "[tool.aoc]\nbundled = false\n")
    player.write("plugins/y2023/day01.py", CALIBRATION.format("X"))
    run = player.run("why --json")
    [record] = run.records
    assert (run.code, record["kind"], record["part"]) == (1, "example", 2)
    assert 'it fails the example "' in record["message"]
    assert record["answer"] != record["expected"]
    assert "431" not in run.text
    player.write("plugins/y2023/day01.py", CALIBRATION.format("(?=(X))"))
    run = player.run("why --json").ok("the bundled solver has the same answer")
    assert (run.records, "431" in run.text) == ([], False)


LOW_BUILDING = """\
from aoc import hookimpl

@hookimpl
def part1(data):
    floor = 0
    for step in data:
        floor = min(floor + (1 if step == "(" else -1), 100)
    return floor
"""


def test_a_shrunk_case_is_shown_in_place_of_a_bundled_example_that_is_large(player, site):
    site.puzzles[2015, 1] = Puzzle("(" * 400 + ")" * 30 + "\n", ("370", "1"))
    player.write("plugins/y2015/day01.py", LOW_BUILDING)
    run = player.run("why --json")
    [record] = run.records
    assert (run.code, record["kind"]) == (1, "shrunk")
    assert len(record["input"]) < 200
    assert "also fails the larger example" in run.err
    assert "hardly any small case" not in run.err


def test_examples_need_no_token(guest):
    guest.write("plugins/y2023/day01.py", CALIBRATION.format("X"))
    assert guest.run("why --json").records[0]["kind"] == "example"
    guest.write("plugins/y2023/day01.py", CALIBRATION.format("(?=(X))"))
    guest.run("why").refused("no example fails", "--input")


def test_a_solver_that_is_right_for_the_real_size_only_is_not_blamed(player, site):
    site.puzzles[2019, 1] = Puzzle("12\n14\n1969\n", ("658", "1"))
    player.solve("sum(data[n] // 3 - 2 for n in range(3))", "None", "y2019/day01.py")
    assert player.run("why --json").ok("has the same answer").records == []


def test_what_cannot_be_explained_is_told_in_one_line(player, site):
    site.puzzles[2019, 1] = Puzzle("12\n", ("2", "2"))
    player.run("why 2019 1").refused("no solver of yours")
    player.solve("None", "None", "y2019/day01.py")
    player.run("why").refused("solve it first")
    player.run("why --against nobody").refused("no solver 'nobody'")


def test_an_example_whose_parameter_the_solver_lacks_is_no_evidence(player, tonight):
    scaled = "[[example]]\ninput = 'move 2'\npart1 = 6\nparams = { scale = 3 }\n"
    player.write("plugins/y2026/day01.toml", EXAMPLE + scaled)
    as_script(player, RIGHT)
    player.run("why --timeout 2").ok("suspects")
    tonight(RIGHT)
    player.run("why --timeout 2").ok("suspects")


def test_a_solver_with_its_inputs_constants_built_in_is_blamed_by_no_example(player, site):
    site.puzzles[2019, 1] = Puzzle("12\n14\n1969\n", ("658", "1"))
    player.solve("657", "None", "y2019/day01.py")
    [record] = player.run("why --json").records
    assert record["kind"] == "shrunk"
    assert set((record["input"] or "").split()) <= {"12", "14", "1969"}


def test_a_part_2_that_is_not_begun_is_not_spoilt(player, site):
    site.puzzles[2019, 1] = Puzzle("12\n14\n1969\n", ("658", "970"))
    player.solve("sum(mass // 3 - 2 for mass in data)", "0", "y2019/day01.py")
    assert "part 2" not in player.run("why").ok("part 1: the bundled solver has the same").text
    assert player.run("why --part 2 --json").records[0]["part"] == 2


def test_suspects_are_for_the_last_part_that_has_an_example(player, tonight):
    path = tonight(WRONG)
    path.write_text(path.read_text() + "@hookimpl\ndef part2(data):\n    return part1(data)\n")
    assert player.run("why --json --timeout 60").records[0]["part"] == 1
    player.write("plugins/y2026/day01.toml", EXAMPLE + "part2 = 7\n")
    assert player.run("why --json --timeout 60").records[0]["part"] == 2
