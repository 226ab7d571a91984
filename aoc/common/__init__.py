"""The toolkit that days share. Standard library only.

A topic's module is imported when one of its names is. Type checkers read `__init__.pyi`.
"""

from importlib import import_module

_TOPICS = {
    "bits": "at_least shift",
    "cycles": "advance extrapolate",
    "frame": "Frame",
    "geometry": "interior_points polygon_area",
    "grid": "BORDER Grid",
    "intervals": "gaps merge_ranges overlap",
    "matching": "eliminate",
    "modular": "crt",
    "parsing": "int_records ints line lines paragraphs records sections",
    "paths": "best_paths cheapest_path shortest_path",
    "points": "DIRECTIONS Point bounds hex_directions manhattan neighbours",
    "search": "bfs components dijkstra flood layers",
    "sparse": "SparseGrid",
    "unionfind": "UnionFind",
}
_HOMES = {name: topic for topic, names in _TOPICS.items() for name in names.split()}

__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name in _TOPICS:
        return import_module(f"{__name__}.{name}")
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return __all__
