"""The framework's PluginManager: the built-in plugins, then those of installed packages."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pluggy import PluginManager

from aoc.errors import AocError
from aoc.hookspecs import Framework

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

BUILT_IN = ["aoc.cli.commands", "aoc.solvers.days", "aoc.solvers.scripts", "aoc.solvers.aocd_style"]

warnings: dict[str, str] = {}  # one for each broken package, for the command to show


@cache
def _registrations() -> bytes:
    lists = (path for root in sys.path for path in Path(root).glob("*-info/entry_points.txt"))
    return b"".join(path.read_bytes() for path in lists)


def entry_points(group: str) -> "list[EntryPoint]":
    """Importing importlib.metadata would be a fifth of a whole run, so this peeks first."""
    if f"[{group}]".encode() not in _registrations():
        return []
    from importlib import metadata

    return sorted(metadata.entry_points(group=group), key=lambda entry: entry.name)


def origin(entry: "EntryPoint") -> str:
    return entry.dist.name if entry.dist else entry.name


@cache
def manager() -> PluginManager:
    plugins = PluginManager("aoc")
    plugins.add_hookspecs(Framework)
    for name in BUILT_IN:
        plugins.register(import_module(name), name)
    for entry in entry_points("aoc.plugins"):
        name = f"{origin(entry)} ({entry.value})"
        with tolerating(name):
            try:
                plugins.register(entry.load(), name)
                plugins.check_pending()
            except BaseException:
                plugins.unregister(name=name)
                raise
    return plugins


def implementations(hook: str) -> Iterator[tuple[str, Callable[..., Any]]]:
    """Each plugin's name, and the hook as that plugin alone answers it; the built-ins first."""
    plugins = manager()
    impls = getattr(plugins.hook, hook).get_hookimpls()
    for impl in impls:
        others = [other.plugin for other in impls if other is not impl]
        yield impl.plugin_name, plugins.subset_hook_caller(hook, others)


@contextmanager
def tolerating(plugin: str) -> Iterator[None]:
    """A fault in an installed extension costs one warning."""
    try:
        yield
    except (Exception, SystemExit) as error:
        if plugin in BUILT_IN:
            raise
        cause = str(error) if isinstance(error, AocError) else f"{type(error).__name__}: {error}"
        warnings.setdefault(plugin, f"the extension {plugin} failed ({cause}); mend or remove it")


def announce(hook: str, **arguments: object) -> None:
    for plugin, call in implementations(hook):
        with tolerating(plugin):
            call(**arguments)
