"""Recognise a few errors in a plugin whose traceback would not tell the player what to do."""

import sys
from collections.abc import Sequence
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


def parameter_advice(solver: Solver, error: BaseException, unset: Sequence[str]) -> str | None:
    """If an error came from a parameter that `aoc new` left as None, return how to fill it in.

    `unset` are the parameters whose value was None. We blame only those that an example sets.
    """
    if not (unset and isinstance(error, TypeError) and "NoneType" in str(error)):
        return None
    with suppress(AocError):
        examples = load_examples(solver.examples_path)
        if names := [name for name in unset if any(name in case.params for case in examples)]:
            return (
                f"{solver.path}: the default of {' and '.join(names)} is still None; fill in the "
                f"real puzzle's value, in each hook that takes it (TypeError: {error})"
            )
    return None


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
