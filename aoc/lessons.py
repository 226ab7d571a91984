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
    """Return only what `parse` and `part1` use of a day's code, so that part 2 is not spoilt."""
    statements = ast.parse(code).body
    needed = {"parse", "part1"}
    while True:
        kept = [statement for statement in statements if _defined_names(statement) & needed]
        nodes = (node for statement in kept for node in ast.walk(statement))
        used = {node.id for node in nodes if isinstance(node, ast.Name)}
        if used <= needed:
            break
        needed |= used
    lines = code.split("\n")
    pieces = []
    for statement in kept:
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


def _defined_names(statement: ast.stmt) -> set[str]:
    """Return the global names that a statement of a module defines."""
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    if isinstance(statement, ast.Import | ast.ImportFrom):
        return {alias.asname or alias.name for alias in statement.names}
    names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}
