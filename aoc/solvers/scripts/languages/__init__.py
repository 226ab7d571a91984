"""Find the language of a script. To add a language, add a module here that defines `LANGUAGE`.

`LANGUAGE` is an instance of a subclass of `Language`, which `_base.py` describes. Modules whose
names begin with `_` hold shared code.
"""

import re
from functools import cache
from importlib import import_module
from pathlib import Path, PurePath
from pkgutil import iter_modules

from aoc.solvers.scripts.languages._base import Language
from aoc.solvers.scripts.script import source_text

UNKNOWN = Language()


@cache
def all_languages() -> list[Language]:
    names = (module.name for module in iter_modules(__path__) if not module.name.startswith("_"))
    return [import_module(f"{__name__}.{name}").LANGUAGE for name in names]


def language_of(path: PurePath) -> Language:
    return next((each for each in all_languages() if path.suffix in each.extensions), UNKNOWN)


def is_program(path: Path) -> bool:
    """Return whether a source file seems to be a program, rather than a library for one."""
    return bool(re.search(language_of(path).program_pattern, source_text(path)))
