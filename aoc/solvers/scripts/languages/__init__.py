"""The languages that scripts can be in. To add one, add a file that defines `LANGUAGE`."""

from functools import cache
from importlib import import_module
from pathlib import PurePath
from pkgutil import iter_modules

from aoc.solvers.scripts.languages.base import Language

UNKNOWN = Language()


@cache
def all_languages() -> list[Language]:
    modules = (import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__))
    return [module.LANGUAGE for module in modules if hasattr(module, "LANGUAGE")]


def language_of(path: PurePath) -> Language:
    return next((each for each in all_languages() if path.suffix in each.extensions), UNKNOWN)
