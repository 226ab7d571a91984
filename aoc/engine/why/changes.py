"""List small changes to a solver's code, of the kinds that fix common mistakes.

This is mutation testing. If the examples still pass after a change, they say nothing about that
detail of the code. A piece of the input on which the change matters is then worth checking by hand.
"""

import ast
from collections.abc import Container, Iterator
from copy import copy
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

from aoc.engine.why.source import LONGEST_QUOTE, called_name, python_trees, shorten
from aoc.model import Solver

COMPARISONS: dict[type, list[type]] = {
    ast.Lt: [ast.LtE],
    ast.LtE: [ast.Lt],
    ast.Gt: [ast.GtE],
    ast.GtE: [ast.Gt, ast.Eq],
    ast.Eq: [ast.GtE, ast.LtE],
}
# A number alone would be hard to find in its line, so the nearest of these around it is quoted.
QUOTABLE = (
    ast.stmt,
    ast.Call,
    ast.Compare,
    ast.BoolOp,
    ast.BinOp,
    ast.Subscript,
    ast.IfExp,
    ast.Dict,
)
SIMILAR_FUNCTIONS = {
    "min": "max",
    "max": "min",
    "any": "all",
    "all": "any",
    "match": "fullmatch",
    "search": "fullmatch",
    "index": "rindex",
    "find": "rfind",
    "round": "int",
    "int": "round",
    "set": "list",
    "sorted": "list",
}


class Change(NamedTuple):
    file: Path
    line: int
    before: str  # the source of what changes, with enough around it to be found
    after: str
    source: str  # of the whole file


def list_changes(solver: Solver, lines: Container[tuple[str, int]]) -> Iterator[Change]:
    """Yield the changes to these lines, each of which is a file and a number."""
    for path, tree in python_trees(solver):
        parents = {
            node: parent for parent in ast.walk(tree) for node in ast.iter_child_nodes(parent)
        }
        for node, parent in parents.items():
            quoted: Any = node
            while not isinstance(quoted, QUOTABLE) and quoted in parents:
                quoted = parents[quoted]
            if (str(path), getattr(quoted, "lineno", 0)) not in lines:
                continue
            for other in _variants(node):
                before = _quote(quoted)
                _replace(parent, node, other)
                after, source = _quote(other if quoted is node else quoted), ast.unparse(tree)
                _replace(parent, other, node)
                yield Change(path, quoted.lineno, *_where_they_differ(before, after), source)


def _quote(node: ast.AST) -> str:
    return ast.unparse(node).partition("\n")[0]


def _where_they_differ(one: str, other: str) -> tuple[str, str]:
    """Shorten two pieces of source, so that the place at which they differ still shows."""
    same = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(one, other)))
    if same > 25 and max(len(one), len(other)) > LONGEST_QUOTE:
        one, other = (f"...{text[same - 15 :]}" for text in (one, other))
    return shorten(one), shorten(other)


def _replace(parent: ast.AST, old: ast.AST, new: ast.AST) -> None:
    for field, value in ast.iter_fields(parent):
        if value is old:
            setattr(parent, field, new)
        elif isinstance(value, list) and old in value:
            value[value.index(old)] = new


def _with(node: ast.AST, **fields: object) -> ast.AST:
    changed = copy(node)
    vars(changed).update(fields)
    return changed


def _variants(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.Constant(value) if type(value) is int:
            yield from (ast.Constant(value + step) for step in (-1, 1))
        case ast.Compare(_, _, [ast.Constant(str())]):
            pass  # such as `op == "add"`, where an order makes no sense
        case ast.Compare(_, operators, _):
            for index, operator in enumerate(operators):
                for other in COMPARISONS.get(type(operator), []):
                    yield _with(node, ops=[*operators[:index], other(), *operators[index + 1 :]])
        case ast.BoolOp(operator, values):
            yield _with(node, op=ast.Or() if isinstance(operator, ast.And) else ast.And())
            for index in range(len(values)):
                yield _with(node, values=values[:index] + values[index + 1 :])
        case ast.If(test, body, []) if _changes_own_test(node):
            yield ast.While(test, body, [])
        case ast.Break():
            yield ast.Pass()
        case ast.Assign([ast.Subscript() as target], value):
            yield ast.AugAssign(target, ast.Add(), value)
        case ast.Call():
            yield from _call_variants(node)


def _changes_own_test(node: ast.If) -> bool:
    """Return whether the body assigns a name that the test reads. If not, a loop would not end."""
    tested = {each.id for each in ast.walk(node.test) if isinstance(each, ast.Name)}
    names = (each for line in node.body for each in ast.walk(line) if isinstance(each, ast.Name))
    return any(isinstance(name.ctx, ast.Store) and name.id in tested for name in names)


def _call_variants(call: ast.Call) -> Iterator[ast.AST]:
    name = called_name(call)
    if similar := SIMILAR_FUNCTIONS.get(name or ""):
        field = "id" if isinstance(call.func, ast.Name) else "attr"
        yield _with(call, func=_with(call.func, **{field: similar}))
    if name == "abs" and call.args:
        yield call.args[0]
    if name == "range" and 1 <= len(call.args) <= 2 and not isinstance(call.args[-1], ast.Constant):
        longer = ast.BinOp(call.args[-1], ast.Add(), ast.Constant(1))
        yield _with(call, args=[*call.args[:-1], longer])
