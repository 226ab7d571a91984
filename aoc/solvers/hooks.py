"""Inspect a day's hooks, and find the mistakes in them that pluggy would silently ignore."""

import inspect
import sys
from collections.abc import Callable, Sequence
from inspect import Parameter
from types import ModuleType

# Each hook, with the name that its input has in `aoc.hookspecs`.
ARGUMENT = {"parse": "text", "part1": "data", "part2": "data", "visualize": "data"}


def arguments(function: Callable[..., object]) -> list[Parameter]:
    """Return a function's arguments, without evaluating their annotations."""
    if sys.version_info >= (3, 14):
        from annotationlib import Format

        signature = inspect.signature(function, annotation_format=Format.FORWARDREF)
    else:
        signature = inspect.signature(function)
    return list(signature.parameters.values())


def input_argument(hook: str, found: Sequence[Parameter]) -> str | None:
    """Return the argument that gets a hook's input: the one with the usual name, or the first.

    A first argument with a default such as 5 is a parameter instead.
    """
    if any(argument.name == ARGUMENT[hook] for argument in found):
        return ARGUMENT[hook]
    has_no_value = found and any(found[0].default is each for each in (Parameter.empty, None, ""))
    return found[0].name if has_no_value else None


def find_mistake(module: ModuleType, name: str, value: object) -> str | None:
    """If this attribute of a module looks like a hook but would not work as one, return why."""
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
    found = arguments(value)
    mistakes = (_argument_mistake(hook, a, a.name == input_argument(hook, found)) for a in found)
    return next(filter(None, mistakes), None)


def _argument_mistake(hook: str, argument: Parameter, is_input: bool) -> str | None:
    name, has_default = argument.name, argument.default is not Parameter.empty
    if name == "self":
        return f"pluggy cannot pass an argument named 'self' to {hook}; rename it"
    if is_input and argument.kind == Parameter.POSITIONAL_ONLY and not has_default:
        return None
    if argument.kind != Parameter.POSITIONAL_OR_KEYWORD:
        return (
            f"pluggy cannot pass {hook}'s {argument.kind.description} argument {name!r}; "
            "use plain arguments, with no * or /"
        )
    if is_input:
        return None
    if not has_default:
        return (
            f"{hook} gets its input in one argument, so {name!r} would get nothing; "
            "give it a default to make it a parameter"
        )
    if name in ARGUMENT.values():
        return f"a parameter of {hook} cannot be named {name!r}; rename it"
    return None
