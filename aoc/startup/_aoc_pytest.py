"""The entry point of our pytest plugin. It imports `aoc.pytest_plugin` only once it meets a day.

pytest loads this module for every project in the environment, so it must be quick and must change
nothing. It is outside the `aoc` package, because a player may have an `aoc.py` of their own.
"""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

import pytest

DAY_FILE = re.compile(r"y\d{4}/(day\d\d)(_\w+)?\.(py|toml)")

_our_modules: dict[str, ModuleType] = {}  # kept here while `aoc` means the player's own module


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    """Collect a day through its example file, or through its solver if it has no example file."""
    if not _is_day_file(file_path):
        return None
    if file_path.suffix == ".py":
        has_examples = file_path.with_name(f"{file_path.stem[:5]}.toml").exists()
        if has_examples or parent.session.isinitpath(file_path):
            return None
    return _collect_day(file_path, parent)


def pytest_pycollect_makemodule(
    module_path: Path, parent: pytest.Collector
) -> pytest.Collector | None:
    """Collect a solver that is named on the command line as a day, not as a module of tests."""
    return _collect_day(module_path, parent) if _is_day_file(module_path) else None


def _is_day_file(path: Path) -> bool:
    """Return whether this is a day's file, and not another project's file with a similar name."""
    match = DAY_FILE.fullmatch(f"{path.parent.name}/{path.name}")
    if not match:
        return False
    if path.stem.endswith("_test"):
        return _has_hooks(path)
    in_plugins = path.parent.parent.name == "plugins"
    return in_plugins or any(map(_has_hooks, path.parent.glob(f"{match[1]}*.py")))


def _has_hooks(path: Path) -> bool:
    return path.is_file() and b"hookimpl" in path.read_bytes()


def _collect_day(path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    context = _our_package if _player_has_own_aoc(parent.config.rootpath) else nullcontext
    with context():
        from aoc.pytest_plugin import collect_day

        return collect_day(path, parent, context)


@cache
def _player_has_own_aoc(root: Path) -> bool:
    """Return whether the project, or a folder on sys.path, has another module named `aoc`."""
    return any(
        Path(folder, "aoc.py").is_file()
        or (Path(folder, "aoc", "__init__.py").is_file() and not _holds_our_package(folder))
        for folder in (str(root), *sys.path)
    )


def _holds_our_package(folder: str) -> bool:
    return Path(folder, "aoc", "pytest_plugin.py").is_file()


@contextmanager
def _our_package() -> Iterator[None]:
    """Make `import aoc` give our package for the moment, and the player's module again after."""
    their_modules = _pop_aoc_modules()
    sys.modules.update(_our_modules)
    try:
        if "aoc" not in sys.modules:
            sys.path.insert(0, next(filter(_holds_our_package, sys.path)))
            try:
                import_module("aoc")
            finally:
                del sys.path[0]
        yield
    finally:
        _our_modules.update(_pop_aoc_modules())
        sys.modules.update(their_modules)


def _pop_aoc_modules() -> dict[str, ModuleType]:
    names = [name for name in sys.modules if name.partition(".")[0] == "aoc"]
    return {name: sys.modules.pop(name) for name in names}
