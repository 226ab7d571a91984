"""A script runs in a copy, so it changes none of the player's files. `solve` checks that."""

import os
import sys
from pathlib import Path
from textwrap import dedent

import pytest
from repository import ANSWERS, OWN_INPUT, answers, needs, solve, write

from aoc.model import Case
from aoc.solvers import calling
from aoc.solvers.scripts import solver_for_file
from aoc.solvers.scripts.run.probe import with_probe
from aoc.workspace import Workspace

SCRIPT = "2020/day07/main.py"
SOLVE = "\nnumbers = list(map(int, open('input.txt')))\nprint(sum(numbers))\nprint(60)"
FILES = {
    "2020/day07/input.txt": OWN_INPUT,
    "2020/day07/notes.md": "mine",
    "2020/day07/frames/1.txt": "mine",
    "2020/day07/large.bin": "x" * 2**21,
    "2020/day07/memo.db": "",
    "2020/day06/main.txt": "print('mine')",
    "lib/helper.py": "",
}


@pytest.mark.parametrize(
    "start",
    [
        pytest.param("os.system('rm -f frames/*')", marks=needs("sh")),
        "from os import system; system('echo x > notes.md')",
        "import sqlite3; sqlite3.connect('memo.db').execute('create table t (a)')",
        "open('large.bin', 'r+').write('y')",
        "open('draft', 'w').close(); os.remove('draft')",
        "os.remove('notes.md'); os.rename('frames', 'old')",
        "import shutil; shutil.rmtree('../day06'); shutil.rmtree(os.path.join('..', '..', 'lib'))",
        "import helper; open(helper.__file__, 'w').write('x')",
        "open('ROOT/2020/day07/notes.md', 'w').write('x')",
        "os.chdir('ROOT/2020/day07'); os.remove('notes.md')",
    ],
)
def test_python_changes_only_the_copy(tmp_path, start):
    source = "import os\n" + start.replace("ROOT", tmp_path.as_posix()) + SOLVE
    assert answers(solve(tmp_path, FILES | {SCRIPT: source})) == ANSWERS


@pytest.mark.parametrize(
    ("name", "source"),
    [
        pytest.param(
            "main.js",
            "const fs = require('fs'); fs.unlinkSync('frames/1.txt'); fs.readFileSync(0);"
            "console.log('12\\n60')",
            marks=needs("node"),
        ),
        pytest.param(
            "main.c",
            '#include <stdio.h>\nint main() { fputs("x", fopen("large.bin", "w"));'
            'fputs("x", fopen("ROOT/2020/day07/notes.md", "w")); getchar(); puts("12\\n60"); }',
            marks=needs("cc"),
        ),
        pytest.param(
            "main.rb",
            "File.write('ROOT/lib/helper.py', gets); File.delete('notes.md'); puts 12, 60",
            marks=needs("ruby"),
        ),
    ],
)
def test_other_languages_change_only_the_copy(tmp_path, name, source):
    files = FILES | {f"2020/day07/{name}": source.replace("ROOT", tmp_path.as_posix())}
    table = {"path": "{year}/day{day}/" + name}
    assert answers(solve(tmp_path, files, table)) == ANSWERS


@pytest.mark.skipif(os.name == "nt", reason="making a link takes an administrator")
def test_links_in_the_workspace_are_copied_as_files(tmp_path):
    write(tmp_path, {"private/07.txt": OWN_INPUT, "private/notes.md": "mine", "repo/a": ""})
    (tmp_path / "repo/inputs").symlink_to(tmp_path / "private")
    (tmp_path / "repo/circle").symlink_to(tmp_path / "repo")
    source = "open('inputs/notes.md', 'w')" + SOLVE.replace("input.txt", "inputs/07.txt")
    assert answers(solve(tmp_path / "repo", {SCRIPT: source})) == ANSWERS
    assert (tmp_path / "private/notes.md").read_text() == "mine"


def test_a_path_from_the_home_folder_leads_into_the_copy(tmp_path, monkeypatch):
    for name in "HOME", "USERPROFILE":
        monkeypatch.setenv(name, str(tmp_path))
    source = "import os; os.chdir(os.path.expanduser('~/aoc/2020/day07')); os.remove('notes.md')"
    assert answers(solve(tmp_path / "aoc", FILES | {SCRIPT: source + SOLVE})) == ANSWERS


def test_an_editable_install_of_the_workspace_is_imported_from_the_copy(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "lib"))
    source = "import helper; open(helper.__file__, 'w').write('x')" + SOLVE
    assert answers(solve(tmp_path, FILES | {SCRIPT: source})) == ANSWERS


def test_a_variable_that_names_the_workspace_names_the_copy(tmp_path, monkeypatch):
    monkeypatch.setenv("MY_PUZZLES", str(tmp_path))
    source = "import os; os.remove(os.environ['MY_PUZZLES'] + '/lib/helper.py')" + SOLVE
    assert answers(solve(tmp_path, FILES | {SCRIPT: source})) == ANSWERS


@pytest.mark.parametrize("name", ["2020/day07/large.bin", "2020/day07/new.txt", ".out/log"])
def test_a_variable_does_not_lead_to_a_file_that_was_not_copied(tmp_path, monkeypatch, name):
    monkeypatch.setenv("OUT_PATH", str(tmp_path / name))
    source = """
        import os
        os.makedirs(os.path.dirname(os.environ["OUT_PATH"]), exist_ok=True)
        open(os.environ["OUT_PATH"], "w")
    """
    files = FILES | {".out/log": "mine", SCRIPT: dedent(source) + SOLVE}
    assert answers(solve(tmp_path, files)) == ANSWERS


@pytest.mark.parametrize(("variable", "folder"), [("VIRTUAL_ENV", "env"), ("GEM_HOME", ".gem")])
def test_a_variable_still_leads_to_a_tool(tmp_path, monkeypatch, variable, folder):
    monkeypatch.setenv(variable, str(tmp_path / folder))
    source = f"import os; assert os.listdir(os.environ[{variable!r}])" + SOLVE
    files = {"env/pyvenv.cfg": "", ".gem/specs": "", SCRIPT: source}
    assert answers(solve(tmp_path, files)) == ANSWERS


@pytest.mark.skipif(os.name == "nt", reason="making a link takes an administrator")
def test_a_path_through_a_link_to_the_workspace_leads_into_the_copy(tmp_path, monkeypatch):
    (tmp_path / "alias").symlink_to(tmp_path / "repo")
    monkeypatch.setenv("MY_PUZZLES", f"{tmp_path}/alias/")
    source = f"""
        import os
        os.remove("{tmp_path}/alias/2020/day07/" + "notes.md")
        os.remove(os.environ["MY_PUZZLES"] + "lib/helper.py")
    """
    assert answers(solve(tmp_path / "repo", FILES | {SCRIPT: dedent(source) + SOLVE})) == ANSWERS


@needs("node")
@pytest.mark.skipif(os.name == "nt", reason="making a link takes an administrator")
@pytest.mark.parametrize(
    ("name", "start"),
    [("07.cjs", "const { run } = require('mine')"), ("07.mjs", "import { run } from 'mine'")],
)
def test_a_package_that_links_to_the_workspace_runs_from_the_copy(tmp_path, name, start):
    helper = """
        const fs = require("fs")
        exports.run = () => { fs.unlinkSync(__dirname + "/notes.md"); fs.readFileSync(0) }
    """
    write(tmp_path, {"lib/index.js": helper, "lib/notes.md": "mine", "node_modules/other": ""})
    (tmp_path / "node_modules/mine").symlink_to("../lib")
    source = f"{start}\nrun()\nconsole.log(12, 60)"
    assert answers(solve(tmp_path, {f"2020/{name}": source})) == ANSWERS


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("07.py", f"{SOLVE}\nimport os; os.remove('input.txt')"),
        pytest.param(
            "07.rb",
            "puts File.readlines('input.txt').sum(&:to_i), 60; File.delete('input.txt')",
            marks=needs("ruby"),
        ),
    ],
)
def test_a_script_may_delete_its_input_after_reading_it(tmp_path, name, source):
    assert answers(solve(tmp_path, {f"2020/{name}": source})) == ANSWERS


@pytest.mark.parametrize(
    "factor",
    [
        "len(glob.glob('tiles/*')) + 3",
        "len(open(name).read()) if os.path.exists(name := f'weights{5}.txt') else 1",
        "len(open('tokens.txt').read())",
    ],
)
def test_its_own_data_files_are_there_whatever_their_names(tmp_path, factor):
    files = dict.fromkeys(["tiles/t3.txt", "tiles/t4.txt", "weights5.txt", "tokens.txt"], "abcde")
    files["07.py"] = "import glob, os" + SOLVE.replace("60", f"12 * ({factor})")
    assert answers(solve(tmp_path, {f"2020/{n}": text for n, text in files.items()})) == ANSWERS


def test_a_script_that_is_run_from_the_top_can_write_into_a_folder_there(tmp_path):
    source = "open('drafts/new.txt', 'w')" + SOLVE
    assert answers(solve(tmp_path, {SCRIPT: source, "drafts/old.txt": ""})) == ANSWERS


def test_a_command_can_name_a_file_in_a_folder_that_is_not_copied(tmp_path):
    python = Path(sys.executable).as_posix()
    table = {"path": "{year}/{day}.x", "command": f"'{python}' {{root}}/target/run.py"}
    assert answers(solve(tmp_path, {"2020/07.x": "", "target/run.py": SOLVE}, table)) == ANSWERS


def test_only_what_it_may_read_is_copied(tmp_path, capsys):
    left_out = ["target/a", "node_modules/a", ".git/a", "env/pyvenv.cfg", "2020/day05/a", "2019/a"]
    left_out += [f"pictures/{'a' * (n % 100)}{'b' * (n // 100)}.png" for n in range(1, 400)]
    source = """
        import pathlib
        top = pathlib.Path(__file__).parents[2]
        print(*sorted(p.name for p in top.rglob("*") if p.is_file() or p.is_symlink()))
    """
    files = dict.fromkeys(left_out, "") | FILES | {SCRIPT: dedent(source) + SOLVE}
    solve(tmp_path, files)
    copied = capsys.readouterr().out.splitlines()[0]
    assert copied == "1.txt helper.py input.txt main.py memo.db notes.md"


@pytest.mark.parametrize("name", ["'day05.code'", "'day0' + str(5) + '.code'"])
def test_another_days_module_is_copied_if_it_is_needed(tmp_path, name):
    files = {"2020/day05/code.py": "", SCRIPT: f"__import__({name})" + SOLVE}
    assert answers(solve(tmp_path, files)) == ANSWERS


def test_a_session_cookie_is_left_out_of_the_copy(tmp_path, capsys):
    cookie = "53616c7465645f5f" + "0123456789abcdef" * 7
    source = "print([open(f'../../{n}').read() for n in ('.env', 'settings.json', 'my.cookie')])"
    files = {".env": "KEY=secret", "settings.json": f'["{cookie}"]', "my.cookie": "secret"}
    solve(tmp_path, files | {SCRIPT: source + SOLVE})
    assert capsys.readouterr().out.splitlines()[0] == """['KEY=none', '["none"]', 'none']"""


def test_a_process_that_it_leaves_behind_does_not_hold_back_its_answers(tmp_path):
    wait = "import os, time\nwhile os.path.exists(os.environ['HOME']): time.sleep(0.05)"
    source = f"import subprocess; subprocess.Popen([{sys.executable!r}, '-c', {wait!r}], cwd='/')"
    assert answers(solve(tmp_path, {SCRIPT: source + SOLVE})) == ANSWERS


def test_a_probe_sees_inside_any_script_and_can_name_the_players_own_files(tmp_path):
    probe = """
        import sys

        def start(settings):
            def trace(frame, event, argument):
                if event == "line" and frame.f_code.co_filename in settings["files"]:
                    with open(settings["report"], "a") as report:
                        file = settings["players_path"](frame.f_code.co_filename)
                        print(file, frame.f_lineno, file=report)
                return trace

            sys.settrace(trace)
    """
    write(tmp_path, {"tools/my_probe.py": probe, "elsewhere/brute.py": SOLVE})
    path, report = tmp_path / "elsewhere/brute.py", tmp_path / "report"
    solver = solver_for_file(Workspace(tmp_path / "repo"), path, 2020, 7)
    settings = {"files": [str(path)], "report": str(report)}
    probed = with_probe(solver, tmp_path / "tools/my_probe.py", settings)
    case = Case("puzzle", "your input", "3\n4\n5", {1: None, 2: None}, {})
    assert answers(calling.solve(probed, case)) == ANSWERS
    assert report.read_text().splitlines() == [f"{path} {line}" for line in (2, 3, 4)]
