"""`aoc init`."""

import os
import shutil
import subprocess
import tomllib

import pytest

WORKFLOW = ".github/workflows/aoc.yml"


def files(player):
    return {path: path.read_bytes() for path in player.folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    "old",
    [
        "",
        "# mine\r\n[project]\r\nname = 'x' # kept",
        "[tool.aoc]\nsubmit = true # kept\n",
        "tool.other.key = 1 # kept\n",
    ],
)
def test_files_are_only_added_to_and_a_second_run_changes_nothing(guest, old):
    guest.write("pyproject.toml", old.encode())
    guest.write(".gitignore", "# mine\nsecret")
    guest.run("init").ok()
    assert guest.read("pyproject.toml").startswith(old)
    assert tomllib.loads(guest.read("pyproject.toml"))["tool"]["aoc"]["bundled"] is False
    assert guest.read(".gitignore").startswith("# mine\nsecret\n")
    before = files(guest)
    guest.run("init").ok("nothing to do")
    assert files(guest) == before
    guest.run("test").ok("no solver yet")


def test_a_broken_file_stops_it_before_any_change(guest):
    path = guest.write("pyproject.toml", "[oops")
    guest.run("init").refused("pyproject.toml")
    assert files(guest) == {path: b"[oops"}


@pytest.mark.parametrize("text", ["tool.aoc = 1", "tool = 'aoc'"])
@pytest.mark.parametrize("command", ["init", "list"])
def test_settings_that_are_no_table_get_one_line(guest, command, text):
    guest.write("pyproject.toml", text)
    guest.run(command).refused("pyproject.toml", "not a table")


def installed_from(guest, record):
    """Shadow the installed metadata with what pip records for an install from elsewhere."""
    info = "../meta/advent_of_code_framework-1.dist-info"
    guest.write(f"{info}/METADATA", "Name: advent-of-code-framework\nVersion: 1\n")
    folder = guest.write(f"{info}/direct_url.json", record).parent.parent
    guest.env["PYTHONPATH"] += f"{os.pathsep}{folder}"


def test_the_workflow_installs_from_the_same_public_source(guest):
    url = "https://me:hunter2@example.org/aoc.git"
    installed_from(
        guest, f'{{"url": "{url}", "vcs_info": {{"vcs": "git", "commit_id": "c0ffee"}}}}'
    )
    assert guest.run("init").ok().err == ""
    assert 'AOC_SOURCE: "git+https://example.org/aoc.git@c0ffee"' in guest.read(WORKFLOW)


def test_after_a_local_install_it_says_what_to_fill_in(guest):
    guest.run("init").ok("fill in AOC_SOURCE")
    assert 'AOC_SOURCE: ""' in guest.read(WORKFLOW)


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
def test_the_workflow_passes_actionlint(guest):
    guest.run("init").ok()
    assert subprocess.run(["actionlint", guest.folder / WORKFLOW]).returncode == 0
