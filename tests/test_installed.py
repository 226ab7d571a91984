"""The product as a player gets it: built, and installed outside the checkout."""

import json
import os
import shutil
import subprocess
import sysconfig
import venv
from pathlib import Path

import pytest
from pip._vendor.distlib.scripts import ScriptMaker
from player import BIN, ROOT, WINDOWS, WINE
from standin import TOKEN, Puzzle


def package(form, guest, folder):
    """What a player gives the installer: a wheel's path, or a git URL."""
    source = folder / "source"
    shutil.copytree(ROOT / "aoc", source / "aoc", ignore=shutil.ignore_patterns("__pycache__"))
    for name in "pyproject.toml", "README.md", ".gitignore":
        shutil.copy(ROOT / name, source)
    if form == "wheel":
        subprocess.run([BIN / "uv-build", "build-wheel", folder], cwd=source, check=True)
        return next(folder.glob("*.whl"))
    git = "git init -q && git add . && git -c user.name=t -c user.email=t@t commit -qm t"
    subprocess.run(git, shell=True, cwd=source, env=guest.env, check=True)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("form", ["wheel", "git"])
@pytest.mark.skipif(WINE, reason="the build backend cannot run under Wine 8")
def test_pip_brings_all_that_is_needed(guest, site, tmp_path, form):
    """The new environment borrows the dependencies, to need no index."""
    target, home = package(form, guest, tmp_path), tmp_path / "venv"
    venv.create(home, symlinks=not WINDOWS)
    paths = sysconfig.get_paths("venv", {"base": home})
    packages, scripts = Path(paths["purelib"]), Path(paths["scripts"])
    python = scripts / "python"
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    guest.pip(f"install -I --no-compile --no-deps --no-build-isolation {target}", python)
    shutil.rmtree(tmp_path / "source")
    guest.command, guest.executable = [scripts / "aoc"], python
    guest.run("list 2023 --json").ok(json.dumps(str(packages)).strip('"'))
    if form == "wheel":
        play_an_evening(guest, site)
    win_day_10(guest, site, Puzzle("F-7\n|.S\nL-J\n", ("4", "1")))


@pytest.mark.skipif(
    not os.environ.get("AOC_INSTALLERS"),
    reason="set AOC_INSTALLERS=1, with uv and an index at hand",
)
@pytest.mark.parametrize("form", ["wheel", "git"])
@pytest.mark.parametrize(
    "install",
    [
        "uv venv --seed -p {python} && .venv/bin/pip install {target}",
        "uv init --bare -p {python} && uv add -p {python} {target}",
        "UV_TOOL_DIR=.venv UV_TOOL_BIN_DIR=.venv/bin uv tool install -p {python} {target}",
    ],
    ids=["pip", "uv add", "uv tool install"],
)
def test_aoc_is_ours_under_every_installer(guest, site, tmp_path, request, form, install):
    """aocd has a script named `aoc` too, which uv installs last when its cache is warm."""
    command = install.format(python=guest.executable, target=package(form, guest, tmp_path))
    for attempt in ["warm"] if "pip" in install else ["cold", "warm"]:
        (home := tmp_path / attempt).mkdir()
        subprocess.run(command, shell=True, cwd=home, check=True)
    guest.command = [home / ".venv/bin/aoc"]
    guest.executable = next(home.glob(".venv/**/bin/python"))
    play_an_evening(guest, site)
    puzzles = request.getfixturevalue("puzzles")
    text, *answers = (
        (puzzles / f"2023_10{name}.txt").read_text() for name in ["_input", "a_answer", "b_answer"]
    )
    win_day_10(guest, site, Puzzle(text, tuple(map(str.strip, answers))))


def test_aocds_script_hands_over(guest):
    """The script is made as pip makes it, so on Windows it is an `aoc.exe`."""
    maker = ScriptMaker(None, str(guest.folder))
    maker.variants, maker.set_mode = {""}, True
    [script] = maker.make("aoc = aocd.runner:main")
    guest.run("--version", command=[script]).ok("advent-of-code-framework")


def win_day_10(newcomer, site, puzzle):
    (newcomer.folder / "pyproject.toml").unlink(missing_ok=True)  # it hides the bundled days
    newcomer.config.mkdir(exist_ok=True)
    newcomer.log_in()
    site.puzzles[2023, 10] = puzzle
    site.requests.clear()
    newcomer.run("run 2023 10 --submit").ok("example 1")
    assert site.posts == list(enumerate(puzzle.answers, 1))


def play_an_evening(newcomer, site):
    site.puzzles[2025, 2] = Puzzle()
    newcomer.run("init").ok()
    newcomer.run("login", TOKEN.encode()).ok()
    newcomer.run("new 2025 2").ok()
    newcomer.run("run").ok("not solved yet")
    plugin = newcomer.folder / "plugins/y2025/day02.py"
    plugin.write_text(plugin.read_text().replace("return None", "return sum(map(int, data))", 1))
    newcomer.run("run --submit").ok("right answer", "added part 2")
    newcomer.run("read 2025 2").ok("Part Two")
    plugin.write_text(plugin.read_text().replace("return None", "return eval('*'.join(data))"))
    newcomer.run("run --submit").ok("right answer")
    assert site.posts == [(1, "12"), (2, "60")]
    newcomer.run("status").ok("2025  · ★")
    shutil.rmtree(newcomer.config)
    newcomer.pytest().ok("2 passed")
    newcomer.run("test").ok("2 right")
