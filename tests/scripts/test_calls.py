"""Test files that only define functions, with the tables that `aoc init` proposes for them."""

import pytest
from repository import ANSWERS, answers, needs, solve, write

from aoc.scaffold.discovery.layout import find_layout

PYTHON = {
    "text": """
        def part1(data): return sum(map(int, data.split()))
        def part2(data): print(3); return 60
    """,
    "lines": """
        def run_part_one(data: list[str]): return sum(map(int, data))
        def run_part_two(data): return 60.0
        def test_it(): assert run_part_one(["1"]) == 1
    """,
    "a path that is passed on": """
        def load(name): return list(map(int, open(name)))
        def part_a(input): return sum(load(input))
        def part_b(input): return 5 * part_a(input)
    """,
    "nothing, and it prints": """
        def part1(): print(sum(map(int, open("input.txt"))))
        def part2(): print(20 * int(open("input.txt").readline()))
    """,
    "what its parser returns": """
        def parse(text): return [int(word) for word in text.split()]
        def part1(numbers): return sum(numbers)
        def part2(numbers): return 20 * numbers[0]
    """,
    "both parts at once": """
        def solve(lines): return sum(map(int, lines)), 60
    """,
    "a main that takes the input": """
        def main(text): print(sum(map(int, text.split()))); print(60)
    """,
    "methods": """
        class Day07:
            def __init__(self, text): self.numbers = list(map(int, text.split()))
            def part_1(self): return sum(self.numbers)
            def part_2(self): return 60
    """,
    "a relative import": """
        from . import helper
        def part1(lines): return sum(map(int, lines))
        def part2(lines): return helper.ANSWER
    """,
}


@pytest.mark.parametrize("source", PYTHON.values(), ids=PYTHON)
def test_python_functions_are_called(tmp_path, source):
    files = {"y2020/day07.py": source, "y2020/helper.py": "ANSWER = 60"}
    assert answers(solve(tmp_path, files)) == ANSWERS


SUM = "text.split('\\n').reduce((a, b) => a + Number(b), 0)"


@needs("node")
@pytest.mark.parametrize(
    "files",
    [
        {"07.js": f"function part1(text) {{ return {SUM} }}\nconst part2 = async (text) => 60n"},
        {"07.js": f"exports.partOne = (text) => {SUM}\nexports.partTwo = text => 60"},
        {"07.mjs": "export const part1 = (rows) => rows.length * 4\nconst part2 = r => 60"},
        {"07.mjs": f"export default function (text) {{ return [{SUM}, 60] }}"},
        {"07/a.js": f"module.exports = (text) => {SUM}", "07/b.js": "module.exports = (t) => 60"},
    ],
)
def test_javascript_functions_are_called(tmp_path, files):
    files = {f"2020/{name}": source for name, source in files.items()}
    assert answers(solve(tmp_path, files)) == ANSWERS


def test_a_part_with_no_function_is_not_solved_and_a_wrong_name_is_an_error(tmp_path):
    files = {"2020/07.py": "def part1(text): return len(text)"}
    assert answers(solve(tmp_path, files)) == ["5", None]
    stub = {"2020/07.py": "def part1(path): return len(open(path).read(5))\ndef part2(path): pass"}
    assert answers(solve(tmp_path, stub)) == ["5", None]
    table = {"path": "{year}/{day}.py", "call": "star{part}"}
    assert "no function like star{part}" in answers(solve(tmp_path, files, table))[0]


def test_a_crash_in_a_called_function_names_its_line(tmp_path):
    failure = solve(tmp_path, {"2020/07.py": "def part1(text):\n    return 1 / 0"})[0].failure
    assert (failure.file, failure.line) == (str(tmp_path / "2020/07.py"), 2)
    assert "_aoc_call" not in failure.traceback


@needs("pypy3")
def test_a_call_works_through_a_command(tmp_path):
    table = {"path": "{year}/{day}.py", "call": "part{part}", "command": "pypy3 {path}"}
    assert answers(solve(tmp_path, {"2020/07.py": PYTHON["text"]}, table)) == ANSWERS


def test_days_that_differ_get_a_table_of_their_own(tmp_path):
    files = {f"2020/{day}.py": "def part1(lines): pass" for day in (1, 2, 3)}
    files["2020/4.py"] = "def part1(data): pass"  # unclear, so the usual argument is a guess
    files["2020/5.py"] = "def part1(data): open(data)"
    files["2020/6.py"] = "def part1(lines): pass\nprint(part1([]))"
    write(tmp_path, files)
    assert [(t.days, t.call, t.argument, t.guessed) for t in find_layout(tmp_path).tables] == [
        ([4], "part{part}", "lines", True),
        ([5], "part{part}", "path", None),
        ([6], None, None, None),
        (None, "part{part}", "lines", None),
    ]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("01.py", "def part1(depths): return max(depths)"),
        ("01.py", "def part1(depth_list): return max(depth_list)"),
        ("01.py", "def part1(rows: list[int]): return max(rows)"),
        pytest.param(
            "01.js", "const part1 = (xs) => xs.reduce((a, b) => a + b)", marks=needs("node")
        ),
    ],
)
def test_a_function_that_may_expect_numbers_gets_no_answer_sent(player, site, name, source):
    player.write(f"2020/{name}", source)
    player.run("init").ok()
    assert "delete the line `guessed = true`" in player.run("run 2020 1 --submit").err
    assert not site.posts


def test_a_guessed_argument_that_crashes_is_replaced_and_can_be_confirmed(player, site):
    player.write("2020/01.py", "def part1(data): return sum(map(int, data))")
    player.run("init").ok()
    player.run("run 2020 1").ok("12", "not certain", 'argument = "lines"')
    settings = player.read("pyproject.toml").replace('"text"\nguessed = true', '"lines"')
    player.write("pyproject.toml", settings)
    player.run("run 2020 1 --submit").ok("sent 12")


@needs("node")
def test_a_parser_and_a_part_may_be_made_by_other_functions(tmp_path):
    source = """
        const numbers = (text) => text.match(/\\d+/g).map(Number)
        const times = (factor) => (xs) => factor * xs.reduce((a, b) => a + b)
        export const parse = numbers
        export const part1 = times(1)
        export const part2 = times(5)
    """
    assert answers(solve(tmp_path, {"2020/07.mjs": source}, known=ANSWERS)) == ANSWERS
