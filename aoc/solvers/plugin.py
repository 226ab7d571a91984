"""Load one day's plugin into a PluginManager of its own, and call its hooks."""

import ast
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pluggy import PluginManager

from aoc import hookspecs
from aoc.errors import PluginError
from aoc.solvers.hooks import ARGUMENT, arguments, find_mistake, input_argument
from aoc.solvers.importer import import_day


class Plugin:
    def __init__(self, package: str, path: Path) -> None:
        self.path = path
        module = import_day(package, path)
        for name, value in vars(module).items():
            if mistake := find_mistake(module, name, value):
                raise PluginError(f"{path}: {mistake}")
        self.manager = PluginManager("aoc")
        self.manager.register(module)
        self.hooks: dict[str, set[str]] = {}  # for each hook, the arguments that get its input
        self.defaults: dict[str, object] = {}  # for each parameter
        self.has_none_default = False  # in any hook
        for name in ARGUMENT:
            if hook := getattr(self.manager.hook, name, None):
                # `add_hookspecs` would insist that the first argument has the specification's name.
                hook.set_specification(hookspecs, getattr(hookspecs, name).aoc_spec)
                self.hooks[name] = {ARGUMENT[name]}
                for implementation in hook.get_hookimpls():
                    self._add_arguments(name, implementation.function)
        if not self.hooks:
            raise PluginError(f"{path}: there is no hook; put @hookimpl above `def part1(data)`")

    def call(self, hook: str, value: object, params: Mapping[str, object]) -> Any:
        """Call a hook with its input, and with those of the parameters that it takes."""
        inputs = dict.fromkeys(self.hooks[hook], value)
        return getattr(self.manager.hook, hook)(**{**params, **inputs})

    def parse(self, text: str, params: Mapping[str, object]) -> object:
        return self.call("parse", text, params) if "parse" in self.hooks else text

    def bind(self, params: Mapping[str, Any], example: str | None) -> dict[str, object]:
        """Check that the hooks take these parameters, and return their values.

        `example` names the example that sets them. Without it they are text from the command line,
        and are converted to the type of their default.
        """
        for name in params:
            if name not in self.defaults:
                known = f"use {', '.join(self.defaults)}, or " if self.defaults else ""
                raise PluginError(
                    f"{self.path}: no hook has the parameter {name!r} that {example or '--param'} "
                    f"sets; {known}add `{name}=<the real puzzle's value>` to a hook's arguments"
                )
        if example:
            return dict(params)
        return {name: _convert(name, raw, self.defaults[name]) for name, raw in params.items()}

    def _add_arguments(self, hook: str, function: Any) -> None:
        found = arguments(function)
        for argument in found:
            if argument.name == input_argument(hook, found):
                self.hooks[hook].add(argument.name)
            else:
                self.defaults[argument.name] = argument.default
                self.has_none_default |= argument.default is None


def _convert(name: str, raw: object, default: object) -> object:
    """Convert the text of a `--param` to the type of the parameter's default."""
    if isinstance(default, str) or not isinstance(raw, str):
        return raw
    try:
        value = ast.literal_eval({"true": "True", "false": "False"}.get(raw, raw))
    except (ValueError, SyntaxError, TypeError):
        value = raw
    kinds = {bool: (bool,), int: (int,), float: (int, float)}.get(type(default))
    if kinds and type(value) not in kinds:
        raise PluginError(f"--param {name}={raw} has the wrong type; give a value like {default}")
    return value
