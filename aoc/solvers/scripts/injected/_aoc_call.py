"""Import a Python script, and call the function that the `call` of its table names."""

import importlib
import importlib.util
import inspect
import json
import os
import re
import sys
from typing import Any

SCRATCH = os.environ["AOC_SCRIPT_SCRATCH"]
INPUT = os.path.join(SCRATCH, "input.txt")
REQUEST = json.loads(os.environ["AOC_SCRIPT_CALL"])  # see languages/_calls.py


def load_script() -> Any:
    path = sys.argv[0] = REQUEST["path"]
    sys.path.insert(0, os.path.dirname(path))
    if REQUEST["module"]:
        return importlib.import_module(REQUEST["module"])
    spec: Any = importlib.util.spec_from_file_location(os.path.basename(path)[:-3], path)
    module = importlib.util.module_from_spec(spec)
    sys.modules.setdefault(spec.name, module)
    spec.loader.exec_module(module)
    return module


def read_input() -> str:
    with open(INPUT, encoding="utf-8") as file:
        return file.read().rstrip("\n")


def arguments(module: Any) -> "list[Any]":
    kind = REQUEST["argument"]
    if kind == "none":
        return []
    value = (
        INPUT if kind == "path" else read_input() if kind == "text" else read_input().split("\n")
    )
    return [getattr(module, REQUEST["parse"])(value) if REQUEST["parse"] else value]


def find(owner: Any, pattern: str) -> Any:
    names = [name for name in dir(owner) if re.fullmatch(pattern, name, re.IGNORECASE)]
    return next(filter(callable, (getattr(owner, name) for name in names)), None)


def needs_argument(cls: Any) -> bool:
    try:
        inspect.signature(cls).bind()
    except TypeError:
        return True
    return False


def call(module: Any) -> Any:
    """Call the function or method. A class whose constructor needs an argument gets the input."""
    *classes, name = REQUEST["names"]
    owner = find(module, classes[0]) if classes else module
    if owner is None or find(owner, name) is None:
        if REQUEST["part"] != 2:
            sys.exit(
                f"NameError: the script has no function like {REQUEST['call']}; correct `call`"
            )
        return None  # part 2 is just not solved yet
    if classes and needs_argument(owner):
        return find(owner(*arguments(module)), name)()
    return find(owner() if classes else owner, name)(*arguments(module))


def save_result(result: Any) -> None:
    """Write the result to a file that the framework reads.

    A function that solves both parts may return or yield two answers.
    """
    answers = {REQUEST["part"] or 1: result}
    if not REQUEST["part"] and (isinstance(result, (tuple, list)) or inspect.isgenerator(result)):
        values = list(result)
        answers = dict(enumerate(values, 1)) if len(values) <= 2 else {1: values}
    with open(os.path.join(SCRATCH, "submitted"), "a", encoding="utf-8") as file:
        for part, answer in answers.items():
            text = str(answer)
            print(f"Part {part}:", text, sep="\n" if "\n" in text else " ", file=file)


if __name__ == "__main__":
    save_result(call(load_script()))
