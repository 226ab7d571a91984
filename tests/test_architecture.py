"""Imports point one way."""

import ast
import re
import sys
from importlib.util import resolve_name

import pytest
from player import ROOT

SOURCES = sorted(path.relative_to(ROOT) for path in (ROOT / "aoc").rglob("*.py"))


def imports(path):
    for node in ast.walk(ast.parse((ROOT / path).read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), ".".join(path.parent.parts))
            yield from (f"{base}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize(
    ("files", "forbidden"),
    [
        (r"(?!aoc/cli/|aoc/__main__)", r"aoc\.cli\.|click\b"),
        (r"(?!aoc/site/(client|curated))", r"aocd\b|urllib3\b"),
        (r"(?!aoc/cli/|aoc/site/|aoc/scaffold/)", r"aoc\.site\b"),
        (r"(?!aoc/days/)", r"aoc\.days\b"),
        (r"aoc/days/", r"(?!aoc\.(hookimpl|InputError|common\.|days\.))"),
        (r"aoc/common/", r"(?!aoc\.(common\.|errors\.))"),
    ],
)
def test_imports(files, forbidden):
    found = [(p, name) for p in SOURCES if re.match(files, p.as_posix()) for name in imports(p)]
    own = [(p, name) for p, name in found if name.split(".")[0] not in sys.stdlib_module_names]
    assert own
    assert [(path, name) for path, name in own if re.match(forbidden, name)] == []


def test_every_bundled_day_has_examples_and_opens_with_its_idea():
    days = [ROOT / path for path in SOURCES if path.match("days/*/day*.py")]
    assert days
    for path in days:
        assert ast.get_docstring(ast.parse(path.read_text())), path
        assert "[[example]]" in path.with_name(f"{path.stem[:5]}.toml").read_text(), path
