"""Guess what a file holds from its name.

A path here is either relative to the workspace, or exactly as a script spells it.
"""

import posixpath
import re

DATA_EXTENSIONS = {
    "",
    ".txt",
    ".in",
    ".inp",
    ".input",
    ".dat",
    ".data",
    ".csv",
    ".text",
    ".aoc",
    ".raw",
}
INPUT_WORDS = {"in", "inp", "data", "puzzle", "day", "real", "actual"}
SAMPLE_WORDS = ("test", "sample", "exampl", "demo", "small", "tiny", "short", "dummy", "practice")
OUTPUT_WORDS = {"ans", "answer", "answers", "expected", "out", "output", "solution", "results"}
PROJECT_WORDS = {"readme", "license", "makefile", "requirements", "cmakelists", "notes"}
SECRET_WORDS = {"session", "sessionid", "cookie", "cookies", "token", "secret", "env"}
DAY_PREFIXES = {"aoc", "advent", "d", "dec", "i", "p", "q", "y"}  # as in aoc07.txt
DIGITS, LETTERS = re.compile("[0-9]+"), re.compile("[a-z]+")
YEAR = re.compile(r"(?<!\d)20(?:1[5-9]|[2-9]\d)")


def is_data(path: str) -> bool:
    stem, extension = posixpath.splitext(_split(path)[1])
    is_numbered = extension[1:].removeprefix("day").isdigit()  # as in input.07
    return extension in DATA_EXTENSIONS or is_numbered or (extension == ".md" and "input" in stem)


def is_secret(path: str) -> bool:
    name = _split(path)[1]
    words = _words(name)
    has_secret_extension = bool(words) and words[-1] in SECRET_WORDS  # as in session.cookie
    return has_secret_extension or (is_data(name) and not SECRET_WORDS.isdisjoint(words))


def is_sample(path: str) -> bool:
    folder, name = _split(path)
    return (
        any(word in name for word in SAMPLE_WORDS)
        or folder.startswith(SAMPLE_WORDS)
        or not {"ex", "eg"}.isdisjoint(_words(name))
    )


def could_be_input(path: str) -> bool:
    """Return whether a file seems to be plain data, and not an example, a result or a secret."""
    name = _split(path)[1]
    return (
        is_data(name)
        and name[:1] not in ("", ".")
        and not is_sample(path)
        and not is_secret(name)
        and (OUTPUT_WORDS | PROJECT_WORDS).isdisjoint(_words(name))
    )


def is_usual_input(path: str, day: int) -> bool:
    """Return whether a file has a usual name for this day's input, such as input.txt or 07.in."""
    folder, name = _split(path)
    if not could_be_input(path) or _names_another_day(folder, name, day):
        return False
    if "input" in folder + name or not INPUT_WORDS.isdisjoint(_words(name)):
        return True
    return day in numbers_in(name) and DAY_PREFIXES.issuperset(_words(posixpath.splitext(name)[0]))


def is_for_another_day(name: str, year: int, day: int) -> bool:
    """Return whether a file or folder has the number of another year or day in its name."""
    years, numbers = YEAR.findall(name), numbers_in(name)
    if years and str(year) not in years:
        return True
    return bool(numbers) and day not in numbers and numbers != [year % 100]


def numbers_in(name: str) -> list[int]:
    """Return the numbers in a name, except for years."""
    return [int(digits) for digits in DIGITS.findall(YEAR.sub(" ", name))]


def _names_another_day(folder: str, name: str, day: int) -> bool:
    """Return whether an input file is for another day, as `day1.txt` and `inputs/05.txt` may be.

    The number in `input1.txt` or `input2.txt` is not taken for a day, because it may be a part.
    """
    days = [int(digits) for digits in re.findall(r"day[-_ ]?([0-9]{1,2})", f"{folder}/{name}")]
    if not days and "input" in folder + name:
        days = [number for number in numbers_in(name) if 2 < number <= 25]
    return bool(days) and day not in days + numbers_in(name)


def _split(path: str) -> tuple[str, str]:
    """Return the names of the file's folder and of the file, in lower case."""
    folder, name = posixpath.split(path.lower().replace("\\", "/"))
    return posixpath.basename(folder), name


def _words(name: str) -> list[str]:
    return LETTERS.findall(name)
