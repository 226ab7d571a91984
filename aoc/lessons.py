"""Read a bundled day as a lesson: its technique, its explanation and its code.

A day's docstring has three parts, with blank lines between them: the puzzle's title, a paragraph
of the form "Technique: one, another.", and the explanation.
"""

import ast
from pathlib import Path
from typing import NamedTuple

from aoc.text import read_file


class Lesson(NamedTuple):
    title: str
    techniques: list[str]
    explanation: str
    code: str  # the source after the docstring


def load_lesson(path: Path) -> Lesson:
    source = read_file(path)
    module = ast.parse(source)
    title, technique, explanation = str(ast.get_docstring(module)).split("\n\n", 2)
    names = " ".join(technique.split()).removeprefix("Technique: ").removesuffix(".")
    code = "\n".join(source.split("\n")[module.body[0].end_lineno :]).strip("\n")
    return Lesson(title.removesuffix("."), names.split(", "), explanation, code)


def code_of_part1(code: str) -> str:
    """Return only what `parse` and `part1` use of a day's code."""
    statements = ast.parse(code).body
    needed = _names_used_by({"parse", "part1"}, statements)
    lines = code.split("\n")
    pieces = []
    for statement in _definitions(needed, statements):
        first = min(node.lineno for node in [statement, *getattr(statement, "decorator_list", [])])
        is_block = isinstance(statement, ast.FunctionDef | ast.ClassDef)
        if isinstance(statement, ast.ImportFrom):
            statement.names = [
                name for name in statement.names if (name.asname or name.name) in needed
            ]
            pieces.append(ast.unparse(statement))
        else:
            pieces.append("\n\n" * is_block + "\n".join(lines[first - 1 : statement.end_lineno]))
    return "\n".join(pieces)


def parts_share_code(code: str) -> bool:
    """Return whether both parts use a function or a class, apart from those for parsing."""
    statements = ast.parse(code).body
    parsing, first, second = (
        _names_used_by({hook}, statements) for hook in ("parse", "part1", "part2")
    )
    shared = _definitions((first & second) - parsing, statements)
    return any(isinstance(statement, ast.FunctionDef | ast.ClassDef) for statement in shared)


def _names_used_by(names: set[str], statements: list[ast.stmt]) -> set[str]:
    """Return these names, and all that their definitions use, directly or not."""
    nodes = (node for each in _definitions(names, statements) for node in ast.walk(each))
    used = {node.id for node in nodes if isinstance(node, ast.Name)}
    return names if used <= names else _names_used_by(names | used, statements)


def _definitions(names: set[str], statements: list[ast.stmt]) -> list[ast.stmt]:
    return [statement for statement in statements if _defined_names(statement) & names]


def _defined_names(statement: ast.stmt) -> set[str]:
    """Return the global names that a statement of a module defines."""
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    if isinstance(statement, ast.Import | ast.ImportFrom):
        return {alias.asname or alias.name for alias in statement.names}
    names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}
