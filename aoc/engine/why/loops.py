"""Find the loops of a solver, and how the sampling probe can measure the progress of each."""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from aoc.engine.why.snapshots import Call
from aoc.engine.why.source import called_name, is_harmless, python_trees, tuple_source
from aoc.model import Solver

COMPREHENSIONS = ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp
CONSUMERS = "sum", "min", "max", "list", "set", "sorted", "Counter", "join"
REMOVALS = "remove", "discard", "pop", "popitem", "clear"


class Loop(NamedTuple):
    file: Path
    node: Any  # the statement or the comprehension
    variable: str  # the source of what moves, such as "i" or "len(seen)"
    measure: str | None = None  # a key of MEASURES in probes/sampling.py
    operands: tuple[ast.AST, ...] = ()
    targets: tuple[str, ...] = ()  # the names that a for loop assigns
    is_lazy: bool = False  # it is a generator that may not be read to its end, as by `any`
    number: int = 0  # its index in the list of all loops

    @property
    def place(self) -> tuple[str, int]:
        return str(self.file), self.node.lineno

    @property
    def is_statement(self) -> bool:
        return isinstance(self.node, ast.stmt)

    def contains_line(self, file: str, line: int) -> bool:
        return file == str(self.file) and bool(self.node.lineno <= line <= self.node.end_lineno)

    def contains(self, call: Call) -> bool:
        """Return whether a call is in the loop. A comprehension shares its line with other code."""
        node = self.node
        start, end = (node.lineno, node.col_offset), (node.end_lineno, node.end_col_offset)
        is_inside = self.is_statement or start <= (call.line, call.column) < end
        return is_inside and self.contains_line(call.file, call.line)

    @property
    def may_end_early(self) -> bool:
        is_return = any(isinstance(node, ast.Return) for node in ast.walk(self.node))
        return is_return or self.is_lazy or _has_break(self.node)

    @property
    def assigned_names(self) -> set[str]:
        return _assigned(self.node)

    @property
    def growing_names(self) -> set[str]:
        """Return the containers to which the loop adds, and from which it takes nothing."""
        added, removed = set(), self.assigned_names
        for node in ast.walk(self.node):
            match node:
                case ast.Call(ast.Attribute(ast.Name(name), "add")):
                    added.add(name)
                case ast.Assign([ast.Subscript(ast.Name(name))], ast.Name(value)):
                    if value in self.targets or "seen" in name:  # as in `seen[state] = step`
                        added.add(name)
                case ast.Call(ast.Attribute(ast.Name(name), method)) if method in REMOVALS:
                    removed.add(name)
                case ast.Delete([ast.Subscript(ast.Name(name))]):
                    removed.add(name)
        return added - removed


def find_loops(solver: Solver) -> list[Loop]:
    """Return the loops of the solver's Python files. An outer loop comes before those inside it."""
    loops = (loop for path, tree in python_trees(solver) for loop in _loops(path, tree))
    return [loop._replace(number=number) for number, loop in enumerate(loops)]


def sampling_settings(loops: list[Loop]) -> dict[str, Any]:
    by_file: dict[str, list[dict[str, Any]]] = {}
    for loop in loops:
        entry = {
            "number": loop.number,
            "first": loop.node.lineno,
            "last": loop.node.end_lineno,
            "measure": loop.measure,
            "operands": tuple_source(*loop.operands),
            "targets": loop.targets,
        }
        by_file.setdefault(str(loop.file), []).append(entry)
    return {"loops": by_file}


def _loops(path: Path, tree: ast.Module) -> Iterator[Loop]:
    consumers = (node for node in ast.walk(tree) if called_name(node) in CONSUMERS)
    consumed = {argument for call in consumers for argument in ast.iter_child_nodes(call)}
    for node in ast.walk(tree):
        if isinstance(node, ast.While):
            yield _while_loop(path, node)
        elif isinstance(node, ast.For):
            is_reassigned = any(_assigned(node.target) & _assigned(each) for each in node.body)
            loop = _for_loop(path, node, node.target, node.iter)
            yield loop._replace(measure=None) if is_reassigned else loop
        elif isinstance(node, COMPREHENSIONS):
            is_lazy = isinstance(node, ast.GeneratorExp) and node not in consumed
            for each in node.generators:
                yield _for_loop(path, node, each.target, each.iter)._replace(is_lazy=is_lazy)


def _while_loop(path: Path, node: ast.While) -> Loop:
    match node.test:
        case ast.Compare(left, [ast.Lt() | ast.LtE() | ast.Gt() | ast.GtE()], [right]):
            if _can_measure(left) and _can_measure(right):
                return Loop(path, node, ast.unparse(left), "condition", (left, right))
    return Loop(path, node, "")


def _for_loop(path: Path, node: ast.AST, target: ast.expr, items: ast.expr) -> Loop:
    if isinstance(items, ast.Call) and called_name(items) in ("tqdm", "track") and items.args:
        items = items.args[0]  # a progress bar
    measure = called_name(items)
    operands: list[ast.expr] = [items]
    if isinstance(items, ast.Call) and measure in ("permutations", "combinations", "product"):
        operands = items.args
    elif measure != "range":
        measure = "items"
    loop = Loop(path, node, ast.unparse(target), targets=tuple(_assigned(target)))
    if not all(map(_can_measure, operands)):
        return loop
    return loop._replace(measure=measure, operands=(target, *operands))


def _can_measure(node: ast.AST) -> bool:
    """Return whether the sampler may evaluate an expression. `d[key]` can change a defaultdict."""
    keys = (each.slice for each in ast.walk(node) if isinstance(each, ast.Subscript))
    return is_harmless(node) and all(isinstance(key, ast.Slice | ast.Constant) for key in keys)


def _assigned(node: ast.AST) -> set[str]:
    names = (each for each in ast.walk(node) if isinstance(each, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}


def _has_break(node: ast.AST) -> bool:
    """Return whether a loop has a `break` of its own, and not only one of an inner loop."""
    children = (c for c in ast.iter_child_nodes(node) if not isinstance(c, ast.For | ast.While))
    return any(isinstance(child, ast.Break) or _has_break(child) for child in children)
