"""Importing a solver afresh.

Each input gets new modules, so nothing that a solver's globals or caches learnt from an example
can reach the real answer, or make a repeated timing look free.
"""

import importlib
import sys
from collections.abc import Mapping, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

from aoc.discovery import LOOSE_PACKAGE


class _SourceOnlyLoader(SourceFileLoader):
    """Skips bytecode, which goes stale when a save keeps the file's size and second."""

    def path_stats(self, path: str) -> Mapping[str, Any]:
        raise OSError  # the documented way for a loader to have no bytecode


class _LooseFinder:
    """Finds a folder of days that is not installed, and its helpers."""

    folder = Path()

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name == LOOSE_PACKAGE:
            init = self.folder / "__init__.py"
            loader = _SourceOnlyLoader(name, str(init)) if init.is_file() else None
            root = ModuleSpec(name, loader, is_package=True)
            root.submodule_search_locations = [str(self.folder)]
            return root
        if not name.startswith(f"{LOOSE_PACKAGE}."):
            return None
        spec = PathFinder.find_spec(name, path)
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _SourceOnlyLoader(name, spec.loader.path)
        return spec


_finder = _LooseFinder()


def forget(package: str) -> None:
    """Drop a package's Python modules. Compiled ones cannot be loaded twice, and stay."""
    for name in [name for name in sys.modules if f"{name}.".startswith(f"{package}.")]:
        if not str(getattr(sys.modules[name], "__file__", "")).endswith((".so", ".pyd")):
            del sys.modules[name]


def import_day(package: str, path: Path) -> ModuleType:
    if package == LOOSE_PACKAGE:
        _finder.folder = path.parent.parent
        if _finder not in sys.meta_path:
            sys.meta_path.insert(0, _finder)
        # Processes that a day spawns find its functions again through sys.path.
        if (root := str(_finder.folder.parent)) not in sys.path:
            sys.path.append(root)
    forget(package)
    return importlib.import_module(f"{package}.{path.parent.name}.{path.stem}")
