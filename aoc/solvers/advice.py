"""Recognise a few mistakes in a plugin for which a traceback would not say what to do."""

import ast
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from aoc import DISTRIBUTION
from aoc.errors import AocError
from aoc.examples import load_examples
from aoc.model import Solver


def import_advice(solver: Solver, error: BaseException) -> str | None:
    """If a missing module does exist near the plugin, return how to make it importable."""
    if not isinstance(error, ModuleNotFoundError) or not error.name:
        return None
    path, name = solver.files[0], error.name
    for dots, folder in (".", path.parent), ("..", path.parent.parent):
        if (folder / f"{name}.py").exists():
            return (
                f"{path}: {name}.py needs a relative import; write `from {dots}{name} import ...`"
            )
    environment = path.parents[2] / ".venv"
    if environment.resolve() != Path(sys.prefix).resolve() and _has_module(environment, name):
        return (
            f"{path}: {name} is installed in {environment}, but this `aoc` runs in {sys.prefix}; "
            f"install it there with `uv add {_own_source()}` (or with that environment's pip), "
            "and run that `aoc`"
        )
    return None


def parameter_advice(solver: Solver, part: int, params: Mapping[str, object]) -> str | None:
    """If a part uses a parameter that `aoc new` left as None, return how to fill it in.

    We blame only a parameter that an example sets, and that is not among this run's `params`.
    """
    with suppress(AocError, SyntaxError):
        examples = load_examples(solver.examples_path)
        wanted = {name for case in examples for name in case.params} - params.keys()
        hooks = (
            node
            for node in ast.parse(solver.files[0].read_bytes()).body
            if isinstance(node, ast.FunctionDef) and node.name in ("parse", f"part{part}")
        )
        if names := sorted({name for hook in hooks for name in _used_as_none(hook)} & wanted):
            return (
                f"{solver.path}: the default of {' and '.join(names)} is still None; "
                "fill in the real puzzle's value, in each hook that takes it"
            )
    return None


def _used_as_none(hook: ast.FunctionDef) -> Iterator[str]:
    """Yield each parameter with the default None that a hook uses without testing for None."""
    used, tested = set(), set()
    for node in ast.walk(hook):
        match node:
            case ast.Name(name):
                used.add(name)
            case (
                ast.Compare(ast.Name(name), _, [ast.Constant(None)])
                | ast.BoolOp(_, [ast.Name(name), *_])
                | ast.UnaryOp(ast.Not(), ast.Name(name))
                | ast.If(ast.Name(name))
                | ast.IfExp(ast.Name(name))
            ):
                tested.add(name)
    for argument, default in zip(reversed(hook.args.args), reversed(hook.args.defaults)):
        if ast.unparse(default) == "None" and argument.arg in used - tested:
            yield argument.arg


def _has_module(environment: Path, name: str) -> bool:
    folders = [*environment.glob("lib/*/site-packages"), environment / "Lib" / "site-packages"]
    top = name.partition(".")[0]
    return any((folder / top).is_dir() or any(folder.glob(f"{top}.*")) for folder in folders)


def _own_source() -> str:
    """Return where this package was installed from, in the form that an installer takes."""
    import json
    from importlib.metadata import distribution

    origin = json.loads(distribution(DISTRIBUTION).read_text("direct_url.json") or "{}")
    if "url" not in origin:
        return "PATH-OR-GIT-URL"
    return f"{origin['vcs_info']['vcs']}+{origin['url']}" if "vcs_info" in origin else origin["url"]
