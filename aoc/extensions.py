"""The framework's PluginManager, with the built-in plugins and those of installed packages."""

import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, redirect_stdout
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
def _entry_point_files() -> bytes:
    """Return the contents of every installed package's entry_points.txt."""
    lists = (path for root in sys.path for path in Path(root).glob("*-info/entry_points.txt"))
    return b"".join(path.read_bytes() for path in lists)


def entry_points(group: str) -> "list[EntryPoint]":
    """Return the entry points of a group.

    Importing importlib.metadata takes a fifth of a whole run, so we first check that there are any.
    """
    if f"[{group}]".encode() not in _entry_point_files():
        return []
    from importlib import metadata

    return sorted(metadata.entry_points(group=group), key=lambda entry: entry.name)


def origin(entry: "EntryPoint") -> str:
    """Return the name of the distribution that an entry point comes from."""
    return entry.dist.name if entry.dist else entry.name


@cache
def manager() -> PluginManager:
    """Return the PluginManager, loading the extensions on the first call."""
    plugins = PluginManager("aoc")
    plugins.add_hookspecs(Framework)
    for name in BUILT_IN:
        plugins.register(import_module(name), name)
    for entry in entry_points("aoc.plugins"):
        name = f"{origin(entry)} ({entry.value})"
        with tolerating(name), printing_to_stderr():
            try:
                plugins.register(entry.load(), name)
                plugins.check_pending()
            except BaseException:
                plugins.unregister(name=name)
                raise
    return plugins


def implementations(hook: str) -> Iterator[tuple[str, Callable[..., Any]]]:
    """Yield each plugin's name, and a function that calls the hook of that plugin alone.

    The built-in plugins come first.
    """
    plugins = manager()
    impls = getattr(plugins.hook, hook).get_hookimpls()
    for impl in impls:
        others = [other.plugin for other in impls if other is not impl]
        yield impl.plugin_name, plugins.subset_hook_caller(hook, others)


@contextmanager
def tolerating(plugin: str) -> Iterator[None]:
    """Turn an error in an installed extension into a warning, so that the command goes on."""
    try:
        yield
    except (Exception, SystemExit) as error:
        if plugin in BUILT_IN:
            raise
        cause = str(error) if isinstance(error, AocError) else f"{type(error).__name__}: {error}"
        warnings.setdefault(plugin, f"the extension {plugin} failed ({cause}); fix or remove it")


def printing_to_stderr() -> AbstractContextManager[object]:
    """Return a context for loading an extension, whose prints must not end up in our JSON."""
    return redirect_stdout(sys.stderr)


def announce(hook: str, **arguments: object) -> None:
    """Call a hook of every plugin, even if one of them fails."""
    for plugin, call in implementations(hook):
        with tolerating(plugin):
            call(**arguments)
