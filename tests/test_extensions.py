"""A package under `aoc.plugins` adds a command, a kind of solver and a notifier."""

import os

import pytest
from player import EXAMPLE, WINE

PROJECT = """
    [project]
    name = "sums"
    version = "1"
    entry-points."aoc.plugins".sums = "sums"
    [build-system]
    requires = ["uv_build"]
    build-backend = "uv_build"
"""
HOOKS = """
    from math import prod
    from aoc import hookimpl
    from aoc.model import Outcome, Solver

    @hookimpl
    def aoc_commands():
        return {"greet": "sums.greet:command", "run": "sums.greet:command"}

    @hookimpl
    def aoc_find_solvers(workspace):
        for day in workspace.tables["sums"]["days"]:
            examples = workspace.plugins / "y2020" / f"day{day:02}.toml"
            yield Solver(2020, day, "default", "sums", examples_path=examples)

    @hookimpl
    def aoc_run_solver(solver, case):
        if solver.kind == "sums":
            numbers = [int(word) for word in case.text.split()]
            return [Outcome(1, sum(numbers)), Outcome(2, prod(numbers))]

    @hookimpl
    def aoc_submitted(year, day, part, answer, verdict):
        with open("heard", "a") as file:
            print([year, day, part, answer, verdict], file=file)
"""
COMMAND = """
    import click
    open("imported", "w").close()
    command = click.Command("greet", callback=lambda: print("hello"))
"""


@pytest.mark.skipif(WINE, reason="the build backend cannot run under Wine 8")
def test_an_installed_package_extends_the_framework(player, site):
    source = player.write("../sums/pyproject.toml", PROJECT).parent.resolve()
    player.write("../sums/src/sums/__init__.py", HOOKS)
    player.write("../sums/src/sums/greet.py", COMMAND)
    target = player.folder.parent / "packages"
    player.pip(f"install --no-build-isolation --target {target} {source}")
    player.env["PYTHONPATH"] += f"{os.pathsep}{target}"
    player.write("pyproject.toml", "[tool.aoc.sums]\ndays = [1]\n")
    player.write("plugins/y2020/day01.toml", EXAMPLE)

    player.run("run 2020 1 --submit").ok("example 1", "workspace")
    assert site.posts == [(1, "12"), (2, "60")]
    assert player.read("heard") == "[2020, 1, 1, '12', 'right']\n[2020, 1, 2, '60', 'right']\n"
    assert not (player.folder / "imported").exists()
    assert player.run("greet").ok().text == "hello\n"


@pytest.mark.parametrize(
    "source",
    [
        "import nowhere",
        "@hookimpl\ndef aoc_submited(year): ...",
        "@hookimpl\ndef aoc_submitted(colour): ...",
        "@hookimpl\ndef aoc_submitted(): 1 // 0",
        "@hookimpl\ndef aoc_commands(): return 7",
    ],
)
def test_a_broken_extension_costs_one_warning(player, site, source):
    player.write("../packages/odd.py", "from aoc import hookimpl\n" + source)
    player.register("odd", "aoc.plugins", "odd = odd")
    player.solve()
    [warning] = player.run("run 2020 1 --submit").ok().err.splitlines()
    assert "the extension odd" in warning
    assert len(site.posts) == 2


def test_an_extension_that_imports_a_debugger_does_not_move_the_day_into_our_process(guest):
    guest.write("../packages/checked.py", "import doctest")
    guest.register("checked", "aoc.plugins", "checked = checked")
    guest.solve("__import__('os')._exit(3)")
    guest.run("run 2020 1 --input -", b"1").refused("its process died (exit status 3)")


CHATTY_HOOK = "import aoc\n@aoc.hookimpl\ndef aoc_find_solvers():\n    print('hello')\n    {} []\n"


@pytest.mark.parametrize(
    "source",
    ["print('hello')", CHATTY_HOOK.format("return"), CHATTY_HOOK.format("yield from")],
    ids=["import", "function", "generator"],
)
def test_what_an_extension_prints_stays_out_of_the_json(guest, source):
    guest.write("../packages/chatty.py", source)
    guest.register("chatty", "aoc.plugins", "chatty = chatty")
    guest.solve()
    for flags in "", "--all-solvers":  # only the second asks the extension for its solvers
        run = guest.run(f"run 2020 1 {flags} --input - --json", b"4").ok()
        assert run.column("answer") == ["4", "4"]
    assert "hello" in run.err
