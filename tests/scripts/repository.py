"""Write a repository of scripts for 2020 day 7, and run them without the command line."""

import os
import shutil
from textwrap import dedent

import pytest

from aoc.model import Case
from aoc.scaffold.discovery.layout import find_layout
from aoc.solvers import calling
from aoc.solvers.catalog import Catalog
from aoc.workspace import Workspace

INPUT, ANSWERS = "3\n4\n5", ["12", "60"]  # the sum and the product
OWN_INPUT = "1\n2\n"


def needs(program):
    """Skip a test whose toolchain is missing, unless AOC_TOOLCHAINS names it."""
    is_missing = (
        not shutil.which(program) and program not in os.getenv("AOC_TOOLCHAINS", "").split()
    )
    return pytest.mark.skipif(is_missing, reason=f"{program} is not installed")


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(dedent(text), encoding="utf-8")


def snapshot(root):
    return {path: path.is_file() and path.read_bytes() for path in root.rglob("*")}


def solvers(root, table=None):
    """Return the solvers of the given table, or else of the tables that `aoc init` would write."""
    found = [{k: v for k, v in t._asdict().items() if v} for t in find_layout(root).tables]
    tables = {"scripts": [table] if table else found}
    return Catalog(Workspace(root, bundled=False, tables=tables)).solvers()


def solve(root, files, table=None, known=(None, None)):
    """Write the files, run both parts and return the results. Check that no file has changed."""
    write(root, files)
    before = snapshot(root)
    case = Case("puzzle", "your input", INPUT, dict(enumerate(known, 1)), {})
    results = list(calling.solve(solvers(root, table)[0], case))
    assert snapshot(root) == before
    return results


def answers(results):
    """Return each answer that could be sent or is right, or else the failure or the doubt."""
    return [_answer(result) for result in results]


def _answer(result):
    if result.failure:
        return result.failure.traceback or result.failure.message
    if result.doubt and result.status != "right":
        return result.doubt
    return result.answer and result.answer.text
