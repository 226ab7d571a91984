"""Test the ways in which a Python script gets its input."""

import pytest
from repository import ANSWERS, OWN_INPUT, answers, solve

SCRIPT = "2020/day07/day07.py"
SOLVE = """
import math
numbers = [int(word) for word in text.split()]
print(sum(numbers))
print(math.prod(numbers))
"""
OWN_FILES = dict.fromkeys(["2020/day07/input.txt", "inputs/07.txt", "2020/day07/ex.txt"], OWN_INPUT)


@pytest.fixture
def run(tmp_path):
    def run(start, files=(), **options):
        source = f"import os, sys\n{start}{SOLVE}"
        return answers(solve(tmp_path, {SCRIPT: source, **OWN_FILES, **dict(files)}, **options))

    return run


@pytest.mark.parametrize(
    "start",
    [
        "text = sys.stdin.read()",
        "text = open(0).read(); import pyperclip; pyperclip.copy(text)",
        "import fileinput; text = ''.join(fileinput.input())",
        "text = open(sys.argv[1]).read()",
        "from sys import argv; _, name = argv; text = open(name).read()",
        "text = open('ex.txt' if sys.argv[1:] else 'input.txt').read()",
        "import argparse; p = argparse.ArgumentParser(); p.add_argument('-i', default='input.txt')"
        "\ntext = open(p.parse_args().i).read()",
        "text = open('input', 'rb').read()",
        "text = open('7.in', 'r+').read()",
        "text = open('numbers.txt').read()",
        "text = open('measurements').read()",
        "text = open(file='input.md').read()",
        "text = open(input()).read()",
        "text = ' '.join(iter(input, ''))",
        "open('old-name/2020/day07/EX.txt'); text = open('old-name/2020/day07/input.txt').read()",
        "import fileinput; list(fileinput.input()); text = ''.join(fileinput.input())",
        "text = open(os.path.join('input', 'day' + '7.txt')).read()",
        "text = open('/data' + '/aoc/' + 'input.txt').read()",
        "text = open('input.txt').read() if os.path.exists('input.txt') else ''",
        "text = open('../../inputs/07.txt').read()",
        "text = open('2020/day07/input.txt').read()",
        r"text = open(r'C:\Users\me\aoc\day7.txt').read()",
        "os.chdir('/home/me/aoc'); text = open('input.txt').read()",
        "text = open(__file__.replace('.py', '.txt')).read()",
        "text = open(f'data/{int(sys.argv[0][3:5])}').read()",
        "from pathlib import Path; text = Path(__file__).with_name('input.txt').read_text()",
        "text = open('input.txt').read(); [int(line) for line in text.split('\\n')]",
        "from aocd import data as text",
        "from aocd import get_data; text = get_data(day=7, year=2020)",
        "from aocd.models import Puzzle; text = Puzzle(2020, 7).input_data",
    ],
)
def test_the_input_reaches_the_script(run, start):
    assert run(start) == ANSWERS


LOAD = "def load(): return open('input.txt').read()"
DOWNLOAD = """
    import os, requests, dotenv
    dotenv.load_dotenv()
    def load(path=os.path.expanduser('~/.cache/inputs/2020/7.txt')):
        assert os.path.exists('session.txt') and open('session.txt').read()
        token = os.environ['AOC_SESSION']
        os.makedirs('downloads', exist_ok=True)
        os.makedirs(os.path.dirname(path), exist_ok=True)
        assert os.path.exists(path), 'it would be downloaded'
        return open(path).read()
"""


@pytest.mark.parametrize(
    ("module", "file", "source"),
    [
        ("helper", "2020/day07/helper.py", LOAD),
        (".helper", "2020/day07/helper.py", LOAD),
        ("lib.files", "lib/files.py", DOWNLOAD),
        ("deep", "python/lib/deep.py", LOAD),
        ("aoc", "2020/aoc.py", LOAD),
        ("aoc.files", "aoc/files.py", LOAD),
    ],
)
def test_its_helpers_import(run, module, file, source):
    assert run(f"from {module} import load; text = load()", {file: source}) == ANSWERS


def test_other_data_files_keep_their_contents(run):
    start = "assert open('ex.txt').read() == open('primes.txt').read(); text = open(0).read()"
    assert run(start, {"2020/day07/primes.txt": OWN_INPUT}) == ANSWERS


def test_the_input_ends_as_the_players_own_does(run):
    start = "text = open('input.txt').read().replace('\\n', ' ', 2).replace('\\n', '0')"
    assert run(start, {"2020/day07/input.txt": "1\n2"}) == ANSWERS


@pytest.mark.parametrize(
    ("start", "fault"),
    [
        ("text = open('depths.txt').read()", 'put input = "depths.txt"'),
        ("text = open('ex.txt').read()", 'put input = "ex.txt"'),
        ("open('sample.txt').read(); text = open('input.txt').read()", "sample.txt"),
        ("text = open(0).read(); assert len(text) == 9000", "AssertionError"),
    ],
)
def test_a_guessed_or_failed_run_counts_only_for_known_answers(tmp_path, start, fault):
    files = {SCRIPT: start + SOLVE, "2020/day07/depths.txt": OWN_INPUT, **OWN_FILES}
    results = solve(tmp_path, files)
    assert all(fault in failure for failure in answers(results))
    assert answers(r.expecting(known) for r, known in zip(results, ANSWERS)) == ANSWERS


def test_the_table_names_an_unusual_input(run):
    table = {"path": "{year}/day{day}/day{day}.py", "input": "depths{day:03}.json"}
    files = {"2020/day07/depths007.json": OWN_INPUT}
    assert run("text = open('depths007.json').read()", files, table=table) == ANSWERS


@pytest.mark.parametrize(
    "start",
    [
        "text = open('mine.json').read()",
        "os.system('exit 0 > input.txt'); text = open('input.txt').read() or '3 4 5'",
    ],
)
def test_a_script_that_ignores_the_input_is_never_right(run, start):
    failures = run(start, {"2020/day07/mine.json": "3 4 5"}, known=ANSWERS)
    assert all("did not read the input" in failure for failure in failures)


@pytest.mark.parametrize(
    "start",
    [
        "text = open(0).read(); open('input.txt', 'w').write('lost')",
        "os.makedirs('out'); print(open(0).read(), file=open('out/a', 'w'), flush=True)"
        "\ntext = open('out/a').read()",
        "os.system('echo lost > ex.txt'); text = open('puzzle-7.txt').read()",
        "import subprocess, lib.helper; text = open(0).read(); open('../../lib/' + 'a', 'w')",
    ],
)
def test_what_it_writes_stays_out_of_the_repository(run, start):
    assert run(start, {"lib/helper.py": ""}) == ANSWERS


@pytest.mark.parametrize(
    "download", ["socket.create_connection(('127.0.0.1', 1))", "os.system('curl -V > input.txt')"]
)
def test_a_helper_cannot_download(run, download):
    assert "no network" in run("import helper", {"helper.py": f"import os, socket; {download}"})[0]


def test_answers_are_found_in_the_middle_of_a_long_output(run, monkeypatch):
    monkeypatch.setattr("aoc.solvers.scripts.run.process.KEPT_LINES", 5)
    talk = "'and so on\\n' * 20"
    start = f"import atexit; atexit.register(print, {talk}); print({talk}); text = open(0).read()"
    assert run(start, known=ANSWERS) == ANSWERS


def test_a_lone_file_of_one_part_may_print_both(tmp_path):
    files = {"2020/07/a.py": "text = open(0).read()" + SOLVE}
    assert answers(solve(tmp_path, files, known=ANSWERS)) == ANSWERS
