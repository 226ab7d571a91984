"""Find facts about what a solver does on a case, such as "`x` is negative on line 7"."""

import ast
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from aoc.engine.why.facts import Fact, Facts
from aoc.engine.why.source import (
    called_name,
    is_harmless,
    python_trees,
    shorten,
    source_lines,
    tuple_source,
)
from aoc.model import Solver

# How suspicious each class of probes/tracing.py is, and the words for it. {0} and {1} are the
# operands' source, and {2} and {3} are their values.
CLASSES = {
    "reached": (8, "`{code}` is evaluated"),
    "less": (4, "`{0}` is less than `{1}`"),
    "greater": (4, "`{0}` is greater than `{1}`"),
    "equal": (6, "`{0}` equals `{1}`"),
    "different": (4, "`{0}` differs from `{1}`"),
    "digits as text": (20, "{2} and {3} are compared as text, and not as numbers,"),
    "present": (5, "`{0}` is in `{1}`"),
    "absent": (5, "`{item}` is not in `{container}`"),
    "part of a word": (20, "{2} is found inside a longer number in `{1}`"),
    "negative index": (15, "the index `{1}` is {3}, which counts from the end,"),
    "last index": (2, "`{1}` is the last index of `{0}`"),
    "entry": (7, "the entry {3} of `{0}` is used"),
    "past the end": (4, "`{1}` is past the end of `{0}`"),
    "stored again": (12, "`{0}` already has {3} when it is stored"),
    "found twice": (12, "`{0}` has {3} more than once"),
    "negative dividend": (6, "`{code}` divides a negative number ({2})"),
    "remainder": (3, "{2} is not a multiple of {3} in `{code}`"),
    "no remainder": (4, "{2} is a multiple of {3} in `{code}`"),
    "large quotient": (4, "{2} is at least twice {3} in `{code}`"),
    "same length": (3, "`{0}` and `{1}` have the same length"),
    "different lengths": (3, "`{0}` and `{1}` have different lengths"),
    "none": (3, "`{0}` is None"),
    "true": (3, "`{0}` is True"),
    "false": (3, "`{0}` is False"),
    "negative": (4, "`{0}` is negative ({2})"),
    "zero": (3, "`{0}` is 0"),
    "positive": (2, "`{0}` is positive ({2})"),
    "two digits": (1, "`{0}` has more than one digit ({2})"),
    "three digits": (0.5, "`{0}` has more than two digits ({2})"),
    "empty": (4, "`{0}` is empty"),
    "one item": (1, "`{0}` has a length of 1"),
    "two items": (0.5, "`{0}` has a length of 2"),
    "more items": (1, "`{0}` has a length above 2"),
    "duplicates": (4, "`{0}` holds the same item twice"),
}
NEW_LINE_WEIGHT = 30
PAIR_WEIGHT = 1.5
SEARCHES = "index", "find", "rfind", "remove", "replace", "partition"


class Site(NamedTuple):
    """An expression at which the probe looks."""

    file: Path
    node: Any  # it has a position in the source
    check: str  # the name of a function in probes/tracing.py
    operands: tuple[ast.AST, ...] = ()
    link: int = 0  # which comparison of a chain such as `a < b < c` it is


class CodeFacts:
    def __init__(self, solver: Solver) -> None:
        self.has_several_files = len(solver.files) > 1
        self.sites: list[Site] = []
        self.quotes: list[list[str]] = []  # the source of each site, and of its two operands
        self.sites_for_probe: dict[str, list[dict[str, Any]]] = {}
        self.statements: dict[tuple[str, int], str] = {}  # the first line of each
        for path, tree in python_trees(solver):
            self.sites_for_probe[str(path)] = []
            for site in _sites(path, tree):
                self._add(site)
            lines = source_lines(path)
            for line in _lines_that_start_blocks(tree):
                self.statements[str(path), line] = lines[line - 1].strip()

    def settings(self, seconds: float) -> dict[str, Any]:
        """Return the settings for the tracing probe, which stops looking after `seconds`."""
        return {"sites": self.sites_for_probe, "seconds": seconds}

    def read(self, report: dict[str, Any]) -> Facts:
        facts: Facts = {}
        for file, line in report["lines"]:
            if code := self.statements.get((file, line)):
                words = f"{self._line(file, line)} of your solver runs: `{shorten(code)}`"
                facts["line", file, line] = Fact("line", NEW_LINE_WEIGHT, words, file, line)
        for number, found, values in report["seen"]:
            # A variable is the same one wherever it is read.
            subject = self.quotes[number][0] if self.sites[number].check == "value" else number
            if (subject, found) not in facts:
                facts[subject, found] = self._fact(number, found, values)
        for pair in report["pairs"]:
            facts[tuple(pair)] = self._pair(*pair)
        return facts

    def _add(self, site: Site) -> None:
        node = site.node
        entry = {
            "number": len(self.sites),
            "span": [node.lineno, node.end_lineno, node.col_offset, node.end_col_offset],
            "check": site.check,
            "operands": tuple_source(*site.operands),
            "link": site.link,
            "is_condition": isinstance(node, ast.Compare),
        }
        self.sites.append(site)
        quotes = [shorten(ast.unparse(each)) for each in (node, *site.operands)]
        self.quotes.append([*quotes, "", ""][:3])
        self.sites_for_probe[str(site.file)].append(entry)

    def _fact(self, number: int, found: str, values: Sequence[str]) -> Fact:
        site = self.sites[number]
        file, line = str(site.file), site.node.lineno
        found = "entry" if found.startswith("entry") else found
        words = f"{self._words(number, found, values)} on {self._line(file, line)}"
        return Fact(found, CLASSES[found][0], words, file, line)

    def _pair(self, first: int, first_found: str, second: int, second_found: str) -> Fact:
        """Return the fact that two comparisons have these outcomes, one right after the other."""
        site = self.sites[second]
        file, line = str(site.file), site.node.lineno
        one, two = self._words(first, first_found), self._words(second, second_found)
        both = f"{one} twice in a row" if one == two else f"{one}, and then {two}"
        weight = PAIR_WEIGHT * (1 + [first_found, second_found].count("equal"))
        return Fact("pair", weight, f"{both} on {self._line(file, line)}", file, line)

    def _words(self, number: int, found: str, values: Sequence[str] = ()) -> str:
        code, first, second = self.quotes[number]
        item, container = (
            (second, first) if self.sites[number].check == "search" else (first, second)
        )
        template = CLASSES[found][1]
        return template.format(first, second, *values, code=code, item=item, container=container)

    def _line(self, file: str, line: int) -> str:
        return f"line {line} ({Path(file).name})" if self.has_several_files else f"line {line}"


def _lines_that_start_blocks(tree: ast.Module) -> Iterator[int]:
    """Yield the lines that may or may not run: the first of a block, and the one after an exit."""
    exits = ast.Return, ast.Break, ast.Continue
    for node in ast.walk(tree):
        for block in getattr(node, "body", None), getattr(node, "orelse", None):
            if isinstance(block, list) and block:
                yield block[0].lineno
                for before, statement in pairwise(block):
                    if any(isinstance(each, exits) for each in ast.walk(before)):
                        yield statement.lineno


def _sites(path: Path, tree: ast.Module) -> Iterator[Site]:
    nodes = list(ast.walk(tree))
    variables = {node.arg for node in nodes if isinstance(node, ast.arg)}
    variables |= {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    tables = {
        ast.unparse(n.targets[0]) for n in nodes if isinstance(n, ast.Assign) and _is_table(n.value)
    }
    for node in nodes:
        if isinstance(node, ast.Subscript) and not isinstance(node.slice, ast.Slice):
            is_lookup = _is_table(node.value) or ast.unparse(node.value) in tables
            if is_lookup and is_harmless(node):
                yield Site(path, node, "lookup", (node.value, node.slice))
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id in variables:
            yield Site(path, node, "value", (node,))
        for branch in _branches(node):
            yield Site(path, branch, "reached")
        for check, operands, link in _checks(node):
            is_fixed = all(_is_constant(operand) for operand in operands)
            if not is_fixed and all(map(is_harmless, operands)):
                yield Site(path, node, check, operands, link)


def _is_table(node: ast.AST) -> bool:
    """Return whether an expression spells out a dict, list or tuple of several entries."""
    return len(getattr(node, "keys", None) or getattr(node, "elts", ())) > 2


def _is_constant(node: ast.AST) -> bool:
    return not any(isinstance(each, ast.Name) for each in ast.walk(node))


def _branches(node: ast.AST) -> list[ast.expr]:
    """Return the parts of an expression that are not always evaluated."""
    if isinstance(node, ast.IfExp):
        return [node.body, node.orelse]
    return node.values[1:] if isinstance(node, ast.BoolOp) else []


def _checks(node: ast.AST) -> Iterator[tuple[str, tuple[ast.AST, ...], int]]:
    """Yield each check that applies to a node, with its operands and its link in a chain."""
    divisions = ast.Mod, ast.FloorDiv, ast.Div
    match node:
        case ast.Compare(left, operators, others):
            for link, (operator, *pair) in enumerate(zip(operators, [left, *others], others)):
                if isinstance(operator, ast.In | ast.NotIn):
                    yield "membership", tuple(pair), link
                elif isinstance(operator, ast.Eq | ast.NotEq):
                    yield "comparison", tuple(pair), link
                elif not isinstance(operator, ast.Is | ast.IsNot):
                    yield "ordering", tuple(pair), link
        case ast.Subscript(container, ast.Slice(lower, upper), ast.Load()):
            for bound in lower, upper:
                if bound and not _is_constant(bound):
                    yield "slice_bound", (container, bound), 0
        case ast.Subscript(container, key, context) if not _is_constant(key):
            yield "store" if isinstance(context, ast.Store) else "index", (container, key), 0
        case ast.BinOp(left, operator, right) if isinstance(operator, divisions):
            yield "division", (left, right), 0
        case ast.AugAssign(left, operator, right) if isinstance(operator, divisions):
            yield "division", (left, right), 0
        case ast.Call(ast.Attribute(container, "add"), [item]):
            yield "store", (container, item), 0
        case ast.Call(ast.Attribute(container, method), [item, *_]) if method in SEARCHES:
            yield "search", (container, item), 0
        case ast.Call(_, [left, right]) if called_name(node) in ("min", "max"):
            yield "ordering", (left, right), 0
        case ast.Call(_, [left, right]) if called_name(node) == "zip":
            yield "lengths", (left, right), 0
        case ast.Call(_, [left, right]) if called_name(node) == "divmod":
            yield "division", (left, right), 0
