"""Tools for solving puzzles: parsing, grids, points, searches and more. See docs/toolkit.md.

They need only the standard library. To keep start-up quick, a module is imported only when one of
its names is first used. Type checkers cannot follow that, so they read `__init__.pyi`.
"""

from importlib import import_module

_NAMES_BY_MODULE = {
    "bits": "at_least shift",
    "cycles": "advance extrapolate",
    "frame": "Frame",
    "geometry": "interior_points polygon_area",
    "graphs": "cliques minimum_cut",
    "grid": "BORDER Grid",
    "intervals": "gaps merge_ranges overlap",
    "matching": "eliminate",
    "modular": "crt",
    "parsing": "int_records ints line lines paragraphs records sections",
    "paths": "best_paths cheapest_path shortest_path",
    "points": "DIRECTIONS Point bounds hex_directions manhattan neighbours sign",
    "search": "bfs components dijkstra flood layers",
    "sparse": "SparseGrid",
    "unionfind": "UnionFind",
}
_MODULE_BY_NAME = {
    name: module for module, names in _NAMES_BY_MODULE.items() for name in names.split()
}

__all__ = list(_MODULE_BY_NAME)


def __getattr__(name: str) -> object:
    if name in _NAMES_BY_MODULE:
        return import_module(f"{__name__}.{name}")
    if name not in _MODULE_BY_NAME:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"{__name__}.{_MODULE_BY_NAME[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return __all__
