"""Imports point one way, local ones included."""

import ast
import re
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest
from player import ROOT

# Each part of the package may import only from the lines below its own.
LAYERS = [
    "__main__ startup",
    "cli api pytest_plugin",
    "engine",
    "scaffold pictures",
    "solvers site",
    "extensions examples hints lessons",
    "hookspecs",
    "model workspace",
    "answers",
    "letters text events",
    "common",
    "errors system",
]
DEPTH = {part: depth for depth, line in enumerate(LAYERS) for part in line.split()}

FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in sorted((ROOT / "aoc").rglob("*.py"))
}


def imported_by(path):
    """The modules that a file imports when it runs."""
    tree = ast.parse(path.read_text(encoding="utf-8"))
    for node in ast.walk(tree):
        if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
            node.body = []
    package = ".".join(path.relative_to(ROOT).parent.parts)
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            names = (f"{base}.{alias.name}" for alias in node.names)
            yield from (name if name in FILES else base for name in names)


@pytest.fixture(scope="module")
def imports():
    return {
        module: {n for n in imported_by(path) if n.split(".")[0] not in sys.stdlib_module_names}
        for module, path in FILES.items()
    }


def test_imports_point_one_way(imports):
    tuple(TopologicalSorter(imports).static_order())  # raises on a circle
    for module, names in imports.items():
        part = [*module.split("."), None][1]
        for name in names:
            other = name.split(".")[1] if name.startswith("aoc.") else None
            if part == "days":
                own_year = module.rpartition(".")[0]
                allowed = rf"aoc|aoc\.common|aoc\.days\.[a-z]+|{own_year}\.\w+"
                assert re.fullmatch(allowed, name), module
            elif part == "common":
                assert other in ("common", "errors"), module
            elif part and other and other != part:
                assert DEPTH[part] < DEPTH[other], f"{module} imports {name}"
            assert part == "cli" or not re.match(r"click\b", name), module
            assert part == "site" or not re.match(r"(aocd|urllib3)\b", name), module


def test_what_differs_by_system_is_in_one_package():
    """The days, and the code that we inject into a script's Python, cannot import that package."""
    modules = "fcntl|msvcrt|pty|resource|shlex|termios|tty|winreg|_winapi"
    question = (
        rf"\b(sys\.platform|os\.name|platform\.system|windll|WinDLL|(import|from) ({modules}))\b"
    )
    asking = {name for name, path in FILES.items() if re.search(question, path.read_text("utf-8"))}
    assert "aoc.system" in asking
    assert not [name for name in asking if not {"system", "days", "injected"} & {*name.split(".")}]


def test_every_bundled_day_has_examples_and_opens_with_its_idea():
    days = [path for path in FILES.values() if path.match("days/*/day*.py")]
    assert days
    for path in days:
        assert path.read_text(encoding="utf-8").startswith(('"""', 'r"""')), path
        assert "[[example]]" in path.with_name(f"{path.stem[:5]}.toml").read_text("utf-8"), path
