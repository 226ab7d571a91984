"""Replace any version of aocd: provide the run's input, and record answers without sending them."""

import json
import os
import re
import sys
from types import SimpleNamespace
from typing import Any

SCRATCH = os.environ["AOC_SCRIPT_SCRATCH"]
LABELS = {"a": "Part 1: ", "1": "Part 1: ", "b": "Part 2: ", "2": "Part 2: "}

extra = json.loads(os.environ["AOCD_EXTRA"])


class AocdError(Exception):
    pass


def get_data(*args: object, **options: object) -> str:
    with open(os.path.join(SCRATCH, "input.txt"), encoding="utf-8") as file:
        return file.read().rstrip("\n")


def submit(answer: object, part: object = None, *args: object, **options: object) -> None:
    with open(os.path.join(SCRATCH, "submitted"), "a", encoding="utf-8") as file:
        print(LABELS.get(str(part).lower(), ""), answer, sep="", file=file)


class Puzzle:
    answer_a = answer_b = None
    answered_a = answered_b = False
    examples = ()
    title = ""

    def __init__(self, year: object = None, day: object = None, user: object = None) -> None:
        self.year, self.day = year, day

    @property
    def input_data(self) -> str:
        return get_data()

    def __setattr__(self, name: str, value: Any) -> None:
        if name in ("answer_a", "answer_b"):
            submit(value, name[-1])
        elif name == "answers":
            self.answer_a, self.answer_b = value
        vars(self)[name] = value


def get_puzzle(*args: object, **options: object) -> Puzzle:
    return Puzzle(int(os.environ["AOC_YEAR"]), int(os.environ["AOC_DAY"]))


def _numbers(text: str) -> object:
    rows = [[int(n) for n in re.findall(r"-?\d+", line)] for line in text.splitlines()]
    rows = [row for row in rows if row]
    values: list[Any] = [row[0] for row in rows] if all(len(r) == 1 for r in rows) else rows
    return values[0] if len(values) == 1 else values


def __getattr__(name: str) -> object:
    if name == "puzzle":
        return get_puzzle()
    if name in ("data", "lines", "numbers"):
        return {"data": str, "lines": str.splitlines, "numbers": _numbers}[name](get_data())  # type: ignore[operator]
    raise AttributeError(f"aoc replaces aocd while it runs a script, and does not provide {name!r}")


models = SimpleNamespace(Puzzle=Puzzle, User=lambda token: None, default_user=lambda: None)
get = SimpleNamespace(get_data=get_data, get_puzzle=get_puzzle)
post = SimpleNamespace(submit=submit)
transforms = SimpleNamespace(lines=str.splitlines, numbers=_numbers)
exceptions = SimpleNamespace(AocdError=AocdError, PuzzleUnsolvedError=AocdError)
for _name in "models", "get", "post", "transforms", "exceptions":
    sys.modules[f"aocd.{_name}"] = globals()[_name]
    globals()[_name].__spec__ = None
