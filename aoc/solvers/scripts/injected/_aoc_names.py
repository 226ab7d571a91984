"""What a file is, by its name. Every Python script imports this, so it does without `re`."""

import io
import os

SUFFIXES = ["", ".txt", ".in", ".inp", ".input", ".dat", ".data", ".csv", ".text", ".aoc", ".raw"]
INPUTS = ["input", "inputs", "in", "inp", "data", "puzzle", "day", "real", "actual"]
SAMPLES = ["test", "sample", "exampl", "demo", "small", "tiny", "short", "dummy", "practice"]
OTHERS = ["ex", "eg", "ans", "answer", "answers", "expected", "out", "output", "solution", "readme"]
SECRETS = ["session", "sessionid", "cookie", "cookies", "token", "tokens", "secret", "env"]


def is_secret(path: str) -> bool:
    name = os.path.basename(path)
    return _suffix(name) in SUFFIXES and any(word in SECRETS for word in _words(name))


def may_be_input(path: str) -> bool:
    """It is plain data, and no example, answer or secret. The path is from the workspace."""
    folder, name = os.path.split(path.lower())
    around = f"{os.path.basename(folder)}/{name}"
    return (
        _suffix(name) in SUFFIXES
        and not name.startswith(".")
        and not any(sample in around for sample in SAMPLES)
        and not any(word in OTHERS or word in SECRETS for word in _words(name))
    )


def is_named_as_input(path: str, day: int) -> bool:
    folder, name = os.path.split(path.lower())
    numbers = "".join(char if char.isdecimal() else " " for char in name).split()
    return may_be_input(path) and (
        "input" in os.path.basename(folder) + name
        or any(word in INPUTS for word in _words(name))
        or day in map(int, numbers)
    )


def lacks_final_newline(path: str) -> bool:
    """A script expects an input to end as its author's own file does."""
    try:
        with io.FileIO(path) as file:  # in a script, `open` would give our input
            return file.read()[-1:] not in (b"", b"\n")
    except OSError:
        return False


def _suffix(name: str) -> str:
    suffix = os.path.splitext(name)[1]
    return "" if suffix[1:].removeprefix("day").isdigit() else suffix  # as in input.07


def _words(name: str) -> list[str]:
    return "".join(char if char.isalpha() else " " for char in name.lower()).split()
