"""One solver in its own PluginManager, checked for the mistakes that pluggy passes over."""

import ast
import inspect
import sys
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from types import ModuleType
from typing import Any

from pluggy import PluginManager

from aoc import hookspecs
from aoc.errors import PluginError
from aoc.solvers.importer import import_day

ARGUMENT = {"parse": "text", "part1": "data", "part2": "data", "visualize": "data"}


class Plugin:
    def __init__(self, package: str, path: Path) -> None:
        self.path = path
        module = import_day(package, path)
        for name, value in vars(module).items():
            if problem := _problem(module, name, value):
                raise PluginError(f"{path}: {problem}")
        self.manager = PluginManager("aoc")
        self.manager.add_hookspecs(hookspecs)
        self.manager.register(module)
        self.hooks = {
            name: impls[0].function
            for name in ARGUMENT
            if (impls := getattr(self.manager.hook, name).get_hookimpls())
        }
        if not self.hooks:
            raise PluginError(f"{path}: there is no hook; put @hookimpl above `def part1(data)`")
        self.defaults = {
            parameter.name: parameter.default
            for function in self.hooks.values()
            for parameter in _parameters(function)
            if parameter.name not in ARGUMENT.values()
        }

    def call(self, hook: str, value: object, params: Mapping[str, object]) -> Any:
        return getattr(self.manager.hook, hook)(**{ARGUMENT[hook]: value}, **params)

    def parse(self, text: str, params: Mapping[str, object]) -> object:
        return self.call("parse", text, params) if "parse" in self.hooks else text

    def bind(self, params: Mapping[str, Any], example: str | None) -> dict[str, object]:
        """Check an example's parameters, or else check and convert the command line's."""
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


def _parameters(function: Callable[..., object]) -> Iterable[inspect.Parameter]:
    if sys.version_info >= (3, 14):  # where a signature would evaluate the annotations
        from annotationlib import Format

        return inspect.signature(function, annotation_format=Format.FORWARDREF).parameters.values()
    return inspect.signature(function).parameters.values()


def _convert(name: str, raw: object, default: object) -> object:
    """Read a text as the type of its parameter's default."""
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


def _problem(module: ModuleType, name: str, value: object) -> str | None:
    """Why a module's attribute is not the hook that it seems meant to be."""
    if not callable(value):
        return None
    options = inspect.getattr_static(value, "aoc_impl", None)
    if not isinstance(options, dict):
        home = str(getattr(value, "__module__", "")).partition(".")[0]
        from_library = home != module.__name__.partition(".")[0]  # as in `from parse import parse`
        if name in ARGUMENT and (name.startswith("part") or not from_library):
            return f"{name} is not a hook yet; put @hookimpl above it, as its first decorator"
        return None
    hook = options["specname"] or name
    if hook not in ARGUMENT:
        if name != getattr(value, "__name__", name):  # another solver's hook, under an alias
            return None
        return f"there is no hook named {hook}; rename it to one of {', '.join(ARGUMENT)}"
    if not inspect.isfunction(value) or not inspect.isfunction(inspect.unwrap(value)):
        return (
            f"pluggy would skip {name}, which is not a plain function; "
            "write it with `def`, and move any cache, partial or class to a helper"
        )
    for parameter in _parameters(value):
        if problem := _argument_problem(hook, parameter):
            return problem
    return None


def _argument_problem(hook: str, parameter: inspect.Parameter) -> str | None:
    name, wanted = parameter.name, ARGUMENT[hook]
    has_default = parameter.default is not parameter.empty
    if name == wanted and parameter.kind == parameter.POSITIONAL_ONLY and not has_default:
        return None
    if parameter.kind != parameter.POSITIONAL_OR_KEYWORD:
        return (
            f"pluggy cannot pass {hook}'s {parameter.kind.description} argument {name!r}; "
            "use plain arguments, with no * or /"
        )
    if name != wanted and name in ARGUMENT.values():
        return f"{hook} takes {wanted!r}, not {name!r}; rename the argument"
    if name != wanted and not has_default:
        return (
            f"{hook} takes {wanted!r}, not {name!r}; "
            "rename the argument, or give it a default to make it a parameter"
        )
    return None
