"""Read a solver's Python source, and tell which expressions a probe may evaluate again."""

import ast
import warnings
from collections.abc import Iterator
from pathlib import Path

from aoc.model import Solver

LONGEST_QUOTE = 40  # characters
HARMLESS_CALLS = {
    *("abs", "chr", "enumerate", "int", "len", "list", "max", "min", "ord", "range", "reversed"),
    *("set", "sorted", "str", "sum", "tuple", "zip"),
    *("count", "find", "get", "index", "items", "keys", "split", "splitlines", "strip", "values"),
}
HARMLESS_NODES = (
    *(ast.Name, ast.Constant, ast.Tuple, ast.List, ast.Set, ast.Dict, ast.Attribute, ast.Subscript),
    *(ast.Slice, ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop, ast.expr_context),
)


def python_trees(solver: Solver) -> Iterator[tuple[Path, ast.Module]]:
    """Yield the syntax tree of each of the solver's files that is Python."""
    for path in solver.files:
        if path.suffix == ".py":
            try:
                with warnings.catch_warnings(action="ignore"):
                    tree = ast.parse(path.read_bytes())
            except (SyntaxError, ValueError):  # a script may be written for another Python
                continue
            yield path, tree


def source_lines(path: Path | str) -> list[str]:
    return Path(path).read_text(encoding="utf-8-sig", errors="replace").split("\n")


def shorten(code: str) -> str:
    return code if len(code) <= LONGEST_QUOTE else f"{code[: LONGEST_QUOTE - 3]}..."


def called_name(node: ast.AST) -> str | None:
    """Return the name of the function or method that a node calls, if it is a call."""
    if not isinstance(node, ast.Call):
        return None
    return getattr(node.func, "id", None) or getattr(node.func, "attr", None)


def is_harmless(node: ast.AST) -> bool:
    """Return whether an expression calls none of the player's functions, and assigns nothing."""
    return all(
        isinstance(each, HARMLESS_NODES) or called_name(each) in HARMLESS_CALLS
        for each in ast.walk(node)
    )


def tuple_source(*nodes: ast.AST) -> str:
    """Return the source of a tuple of these expressions."""
    return "(" + "".join(f"{ast.unparse(node)}, " for node in nodes) + ")"
