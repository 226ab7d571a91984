"""Make the source of a new day's plugin from a template."""

import keyword
import re
from collections.abc import Iterable
from pathlib import Path
from string import Template

from aoc.errors import AocError
from aoc.solvers.hooks import ARGUMENT
from aoc.text import read_file


def is_parameter_name(name: str) -> bool:
    """Return whether a hook can have a parameter of this name."""
    return name.isidentifier() and not keyword.iskeyword(name) and name not in ARGUMENT.values()


def plugin_source(plugins: Path, year: int, day: int, title: str, params: Iterable[str]) -> str:
    """Fill in and return the workspace's template.py, or else the built-in template.

    Each parameter gets the default None. The example's value would give a wrong real answer.
    """
    path = plugins / "template.py"
    if not path.exists():
        path = Path(__file__).with_name("day.py.txt")
    printable = "".join(char if char.isprintable() else " " for char in title)
    source = Template(read_file(path) + "\n").safe_substitute(
        year=year,
        day=day,
        title=re.sub(r"""[\\"]|'(?='|$)""", r"\\\g<0>", printable),
        params="".join(f", {name}=None" for name in params),
    )
    try:
        compile(source, path, "exec")
    except (SyntaxError, ValueError) as error:
        raise AocError(f"{path} is not valid Python once filled in: {error}; fix it") from None
    return source
