"""Import a solver afresh for each input.

Otherwise, what an example left in a solver's globals or caches could change the real answer, or
make a repeated timing look faster than it is.
"""

import importlib
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib import machinery
from pathlib import Path
from types import ModuleType
from typing import Any

from aoc.system import processes

LOOSE_PACKAGE = "plugins"  # the package name for a folder of days that is not installed
FRAMEWORK = Path(__file__).parent.parent


class _SourceOnlyLoader(machinery.SourceFileLoader):
    """A loader that ignores .pyc files, which miss a same-sized edit within the same second."""

    def path_stats(self, path: str) -> Mapping[str, Any]:
        raise OSError  # the documented way to turn off bytecode caching


class _WorkspaceFinder:
    """An import finder for a workspace's days and helpers, which notes the packages it finds."""

    folder = Path()

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> machinery.ModuleSpec | None:
        if name == LOOSE_PACKAGE:
            init = self.folder / "__init__.py"
            loader = _SourceOnlyLoader(name, str(init)) if init.is_file() else None
            root = machinery.ModuleSpec(name, loader, is_package=True)
            root.submodule_search_locations = [str(self.folder)]
            return root
        if name.partition(".")[0] in sys.stdlib_module_names or name.startswith("aoc."):
            return None
        spec = machinery.PathFinder.find_spec(name, path)
        if not spec or not isinstance(spec.loader, machinery.SourceFileLoader):
            return None
        if not _is_players_file(Path(spec.loader.path), self.folder.parent):
            return None
        spec.loader = _SourceOnlyLoader(name, spec.loader.path)
        _players_packages.add(name.partition(".")[0])
        return spec


_finder = _WorkspaceFinder()
_players_packages: set[str] = set()  # to be removed from sys.modules before the next import


def forget(package: str) -> None:
    """Prepare to import a package of solvers afresh, as if it were the first in this process."""
    _players_packages.add(package)
    _drop_players_modules()
    _players_packages.add(package)
    _reset_start_method()


def forget_modules_in(root: Path) -> None:
    """Prepare to import afresh the player's modules in a folder, whoever has imported them."""
    for name, module in list(sys.modules.items()):
        package, file = name.partition(".")[0], getattr(module, "__file__", None)
        is_ours = package in ("aoc", "__main__") or package in sys.stdlib_module_names
        if not is_ours and isinstance(file, str) and _is_players_file(Path(file), root):
            _players_packages.add(package)


def _is_players_file(file: Path, root: Path) -> bool:
    return "site-packages" not in file.parts and file.is_relative_to(root)


def import_day(package: str, path: Path) -> ModuleType:
    """Import a day's plugin afresh, along with the player's modules that it uses."""
    if package == LOOSE_PACKAGE:
        _finder.folder = path.parent.parent
        if _finder not in sys.meta_path:
            sys.meta_path.insert(0, _finder)
        # This lets a day import helpers at the root, and lets processes that it spawns import it.
        if (root := str(_finder.folder.parent)) not in sys.path:
            sys.path.append(root)
    forget(package)
    return importlib.import_module(f"{package}.{path.parent.name}.{path.stem}")


@contextmanager
def restoring_interpreter() -> Iterator[None]:
    """Undo afterwards what running a day changes, for a process that is not the day's own.

    That is the modules, the import paths, the recursion limit and multiprocessing's start method.
    """
    modules, path, meta_path = sys.modules.copy(), sys.path.copy(), sys.meta_path.copy()
    recursion_limit = sys.getrecursionlimit()
    start_method = _start_method_state().copy()
    try:
        yield
    finally:
        _drop_players_modules()
        for name in modules.keys() - sys.modules.keys():
            sys.modules[name] = modules[name]
            parent, _, child = name.rpartition(".")
            if isinstance(getattr(modules.get(parent), child, None), ModuleType):
                setattr(modules[parent], child, modules[name])
        sys.path[:], sys.meta_path[:] = path, meta_path
        sys.setrecursionlimit(recursion_limit)
        _start_method_state().update(start_method)


def _drop_players_modules() -> None:
    """Remove the player's modules from sys.modules, except compiled ones, which load only once."""
    prefixes = tuple(f"{package}." for package in _players_packages)
    for name in [name for name in sys.modules if f"{name}.".startswith(prefixes)]:
        if not str(getattr(sys.modules[name], "__file__", "")).endswith((".so", ".pyd")):
            del sys.modules[name]
    _players_packages.clear()


def _reset_start_method() -> None:
    """Let the day call `multiprocessing.set_start_method`, and on Linux make fork the default.

    Python 3.14 changed that default. With fork, a day's Pool sees the globals that the day filled.
    """
    if processes.fork and sys.version_info >= (3, 14):
        from multiprocessing import get_context

        _start_method_state()["_default_context"] = get_context("fork")
    if "multiprocessing" in sys.modules:
        sys.modules["multiprocessing"].set_start_method(None, force=True)


def _start_method_state() -> dict[str, Any]:
    """Return the dict in which multiprocessing keeps its default and chosen start methods."""
    from multiprocessing import context

    return vars(context._default_context)
