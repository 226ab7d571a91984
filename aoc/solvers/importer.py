"""Importing a solver afresh.

Each input gets new modules, so nothing that a solver's globals or caches learnt from an example
can reach the real answer, or make a repeated timing look free.
"""

import importlib
import sys
from collections.abc import Mapping, Sequence
from importlib import machinery
from pathlib import Path
from types import ModuleType
from typing import Any

LOOSE_PACKAGE = "plugins"  # what a folder of days that is not installed is imported as
FRAMEWORK = Path(__file__).parent.parent

if sys.platform == "linux" and sys.version_info >= (3, 14):
    import multiprocessing

    # A day's Pool keeps seeing the globals that the day filled, as it did up to Python 3.13.
    # Only the default changes, so that the day can still call set_start_method.
    vars(multiprocessing.context._default_context)["_default_context"] = (
        multiprocessing.get_context("fork")
    )


class _SourceOnlyLoader(machinery.SourceFileLoader):
    """Skips bytecode, which goes stale when a save keeps the file's size and second."""

    def path_stats(self, path: str) -> Mapping[str, Any]:
        raise OSError  # the documented way for a loader to have no bytecode


class _WorkspaceFinder:
    """Finds a folder of days that is not installed, and every module of the player's beside it."""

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
        file = Path(spec.loader.path)
        if not file.is_relative_to(self.folder.parent) or "site-packages" in file.parts:
            return None
        spec.loader = _SourceOnlyLoader(name, spec.loader.path)
        _players_packages.add(name.partition(".")[0])
        return spec


_finder = _WorkspaceFinder()
_players_packages: set[str] = set()


def forget(*packages: str) -> None:
    """Drop these packages and the player's own. Compiled modules cannot be loaded twice."""
    names = (*packages, *_players_packages)
    prefixes = tuple(f"{name}." for name in names)
    for name in [name for name in sys.modules if name in names or name.startswith(prefixes)]:
        if not str(getattr(sys.modules[name], "__file__", "")).endswith((".so", ".pyd")):
            del sys.modules[name]
    _players_packages.clear()
    if "multiprocessing" in sys.modules:
        sys.modules["multiprocessing"].set_start_method(None, force=True)


def import_day(package: str, path: Path) -> ModuleType:
    if package == LOOSE_PACKAGE:
        _finder.folder = path.parent.parent
        if _finder not in sys.meta_path:
            sys.meta_path.insert(0, _finder)
        # Helpers at the root are found there, as are a day's functions by processes it spawns.
        if (root := str(_finder.folder.parent)) not in sys.path:
            sys.path.append(root)
    forget(package)
    return importlib.import_module(f"{package}.{path.parent.name}.{path.stem}")
