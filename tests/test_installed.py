"""The product as a player gets it: built, and installed outside the checkout."""

import shutil
import subprocess
import sysconfig
import venv

import pytest
from player import ROOT
from standin import TOKEN, Puzzle


@pytest.fixture(params=["wheel", "git"])
def newcomer(request, guest, tmp_path):
    """A new environment with only this package. It borrows the dependencies, to need no index."""
    source, home = tmp_path / "source", tmp_path / "venv"
    shutil.copytree(ROOT / "aoc", source / "aoc", ignore=shutil.ignore_patterns("__pycache__"))
    for name in "pyproject.toml", "README.md", ".gitignore":
        shutil.copy(ROOT / name, source)
    if request.param == "wheel":
        guest.pip(f"wheel --no-deps --no-build-isolation -w {tmp_path} {source}")
        target = next(tmp_path.glob("*.whl"))
    else:
        git = "git init -q && git add . && git -c user.name=t -c user.email=t@t commit -qm t"
        subprocess.run(git, shell=True, cwd=source, env=guest.env, check=True)
        target = f"git+{source.as_uri()}"
    venv.create(home, symlinks=True)
    packages = next(home.glob("lib/*/site-packages"))
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    python = home / "bin" / "python"
    guest.pip(f"install --ignore-installed --no-deps --no-build-isolation {target}", python)
    shutil.rmtree(source)
    guest.command, guest.executable = [home / "bin" / "aoc"], python
    guest.run("list 2023").ok(str(packages))
    return guest


def test_day_10_earns_both_stars(newcomer, site):
    site.puzzles[2023, 10] = Puzzle("F-7\n|.S\nL-J\n", ("4", "1"))
    newcomer.log_in()
    newcomer.run("run 2023 10 --submit").ok("example 1")
    assert site.posts == [(1, "4"), (2, "1")]


def test_a_whole_evening(newcomer, site):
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
