"""What a file is, by its name. Every Python script imports this, so it does without `re`."""

import io
import os

SUFFIXES = ["", ".txt", ".in", ".inp", ".input", ".dat", ".data", ".csv", ".text", ".aoc", ".raw"]
INPUTS = ["input", "inputs", "in", "inp", "data", "puzzle", "day", "real", "actual"]
SAMPLES = ("test", "sample", "exampl", "demo", "small", "tiny", "short", "dummy", "practice")
OTHERS = ["ex", "eg", "ans", "answer", "answers", "expected", "out", "output", "solution", "readme"]
SECRETS = ["session", "sessionid", "cookie", "cookies", "token", "tokens", "secret", "env"]
NO_TOKEN = "none"  # for a helper that will not start without one


def is_data(path: str) -> bool:
    suffix = os.path.splitext(path.lower())[1]
    return suffix in SUFFIXES or suffix[1:].removeprefix("day").isdigit()  # as in input.07


def is_secret(path: str) -> bool:
    return is_data(path) and any(word in SECRETS for word in _words(os.path.basename(path)))


def may_be_input(path: str) -> bool:
    """It is plain data, and no example, answer or secret. The path is from the workspace."""
    folder, name = os.path.split(path.lower())
    return (
        is_data(name)
        and not name.startswith(".")
        and not any(sample in name for sample in SAMPLES)
        and not os.path.basename(folder).startswith(SAMPLES)
        and not any(word in OTHERS or word in SECRETS for word in _words(name))
    )


def is_named_as_input(path: str, day: int) -> bool:
    folder, name = os.path.split(path.lower())
    numbers = "".join(char if char.isdecimal() else " " for char in name).split()
    return may_be_input(path) and (
        "input" in os.path.basename(folder) + name
        or any(word in INPUTS for word in _words(name))
        or any(int(number) == day or int(number[4:] or 0) == day for number in numbers)  # 202105
    )


def lacks_final_newline(path: str) -> bool:
    """A script expects an input to end as its author's own file does."""
    try:
        with io.FileIO(path) as file:  # in a script, `open` would give our input
            return file.read()[-1:] not in (b"", b"\n")
    except OSError:
        return False


def _words(name: str) -> list[str]:
    return "".join(char if char.isalpha() else " " for char in name.lower()).split()
