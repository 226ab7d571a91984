"""Find the functions that a Python file defines but never calls, and the argument of each."""

import ast
import re
import warnings
from collections.abc import Iterator, Mapping

from aoc.solvers.scripts.languages._base import Function
from aoc.solvers.scripts.languages._calls import argument_by_name

Definitions = Mapping[str, ast.FunctionDef]

SETUP_CALL = r"sys\.|logging\.|doctest\.|unittest\.|pytest\.|load_dotenv|test_"
TEXT_METHODS = {"split", "splitlines", "strip", "rstrip", "replace", "partition"}
MOST_CALLS_FOLLOWED = 4


def uncalled_functions(source: str) -> list[Function]:
    """Return the functions and methods that only tests use, or [] if the file is a program."""
    try:
        with warnings.catch_warnings(action="ignore"):
            module = ast.parse(source)
    except (SyntaxError, ValueError):
        return []
    if any(map(_runs_something, module.body)):
        return []
    definitions = dict(_definitions(module))
    used = set(_names_used(module))
    return [
        Function(name, _argument(name, definitions))
        for name, definition in definitions.items()
        if definition.name not in used and len(_required(definition)) <= 1
    ]


def _runs_something(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return False
    calls = (node.value for node in ast.walk(statement) if isinstance(node, ast.Expr))
    return any(isinstance(c, ast.Call) and not re.match(SETUP_CALL, ast.unparse(c)) for c in calls)


def _definitions(module: ast.Module) -> Iterator[tuple[str, ast.FunctionDef]]:
    for node in module.body:
        if isinstance(node, ast.FunctionDef):
            yield node.name, node
        elif isinstance(node, ast.ClassDef):
            methods = (member for member in node.body if isinstance(member, ast.FunctionDef))
            yield from ((f"{node.name}.{method.name}", method) for method in methods)


def _names_used(node: ast.AST) -> Iterator[str]:
    """Yield the names that the code uses, ignoring tests, and a use of `part1` inside `part2`."""
    name = getattr(node, "name", None) or ""
    if isinstance(node, ast.Assert) or name.lower().startswith("test"):
        return
    if isinstance(node, ast.Name | ast.Attribute):
        yield node.id if isinstance(node, ast.Name) else node.attr
    for child in ast.iter_child_nodes(node):
        # Two parts' names begin alike, as part1 and part2 do.
        yield from (used for used in _names_used(child) if not name or used[:4] != name[:4])


def _required(definition: ast.FunctionDef) -> list[ast.arg]:
    parameters = [*definition.args.posonlyargs, *definition.args.args]
    required = parameters[: len(parameters) - len(definition.args.defaults)]
    return [parameter for parameter in required if parameter.arg not in ("self", "cls")]


def _argument(name: str, definitions: Definitions) -> str | None:
    """Return the kind of argument that a function takes, such as "lines", or None if unknown.

    For a method without parameters, the constructor of its class is examined instead.
    """
    for each in name, f"{name.partition('.')[0]}.__init__":
        if each in definitions and (required := _required(definitions[each])):
            kind = _kind(definitions[each], required[0], definitions, MOST_CALLS_FOLLOWED)
            return kind or argument_by_name(required[0].arg)
    return "none"


def _kind(
    definition: ast.FunctionDef, parameter: ast.arg, definitions: Definitions, depth: int
) -> str | None:
    """Return the kind of argument that a parameter's annotation or its use shows, or None."""
    annotation = ast.unparse(parameter.annotation) if parameter.annotation else ""
    if re.search(r"(?i)(list|iterable|sequence)\[str\]", annotation):
        return "lines"
    if re.match(r"(?i)(typing\.)?(list|iterable|sequence)\[", annotation):
        return "list"

    def is_parameter(node: ast.AST) -> bool:
        return isinstance(node, ast.Name) and node.id == parameter.arg

    for node in ast.walk(definition):
        if (
            isinstance(node, ast.Attribute)
            and is_parameter(node.value)
            and node.attr in TEXT_METHODS
        ):
            return "text"
        if isinstance(node, ast.Call) and any(map(is_parameter, node.args)):
            callee = ast.unparse(node.func)
            if re.fullmatch(r"open|(pathlib\.)?Path|\w+\.(loadtxt|genfromtxt|read_csv)", callee):
                return "path"
            if callee.startswith("re."):
                return "text"
            inner = definitions.get(callee)
            if not (inner and inner.args.args and depth and is_parameter(node.args[0])):
                continue
            if kind := _kind(inner, inner.args.args[0], definitions, depth - 1):
                return kind
    loops = (n for n in ast.walk(definition) if isinstance(n, ast.For | ast.comprehension))
    targets = [ast.unparse(loop.target) for loop in loops if is_parameter(loop.iter)]
    if annotation == "str":
        return argument_by_name(parameter.arg) or "text"
    return "lines" if any(re.search("line|row", target) for target in targets) else None
