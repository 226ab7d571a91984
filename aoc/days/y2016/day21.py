"""Scrambled Letters and Hash: to unscramble, undo the operations from the last to the first.

Only a rotation by a letter's position has no plain inverse, so every rotation is tried for it.
With eight letters, exactly one fits.
"""

from aoc import InputError, hookimpl
from aoc.common import lines

Operations = list[list[str]]  # the words of each line

FORMS = [
    r"swap position \d+ with position \d+",
    r"swap letter [a-z] with letter [a-z]",
    r"rotate (?:left|right) \d+ steps?",
    r"rotate based on position of letter [a-z]",
    r"reverse positions \d+ through \d+",
    r"move position \d+ to position \d+",
]


@hookimpl
def parse(text: str) -> Operations:
    return [operation.split() for operation in lines("|".join(FORMS), text)]


def check(operations: Operations, password: str, parameter: str) -> None:
    if not password or len(set(password)) < len(password):
        raise InputError(f"the parameter {parameter} needs letters that all differ")
    known = {*password, *map(str, range(len(password)))}
    for number, words in enumerate(operations, 1):
        operands = {word for word in words if word.isdecimal() or len(word) == 1}
        if not words[-1].startswith("step") and not operands <= known:
            raise InputError(
                f"line {number} does not fit {password!r}; see the parameter {parameter}"
            )
        if words[0] == "reverse" and int(words[2]) > int(words[4]):
            raise InputError(f"line {number}: the positions must be in order")


def rotate_right(password: str, steps: int) -> str:
    cut = -steps % len(password)
    return password[cut:] + password[:cut]


def apply(operation: list[str], password: str) -> str:
    letters = list(password)
    match operation:
        case "rotate", "based", *_, letter:
            index = password.index(letter)
            return rotate_right(password, 1 + index + (index >= 4))
        case "rotate", way, steps, _:
            return rotate_right(password, int(steps) if way == "right" else -int(steps))
        case "swap", kind, x, *_, y:
            i, j = map(password.index, (x, y)) if kind == "letter" else map(int, (x, y))
            letters[i], letters[j] = letters[j], letters[i]
        case "reverse", _, x, _, y:
            span = slice(int(x), int(y) + 1)
            letters[span] = reversed(letters[span])
        case "move", _, x, *_, y:
            letters.insert(int(y), letters.pop(int(x)))
    return "".join(letters)


def undo(operation: list[str], password: str) -> list[str]:
    """Every password that the operation turns into this one."""
    match operation:
        case "rotate", *_:
            rotations = (rotate_right(password, steps) for steps in range(len(password)))
            return [old for old in rotations if apply(operation, old) == password]
        case "move", _, x, *_, y:
            return [apply(["move", "position", y, "to", "position", x], password)]
    return [apply(operation, password)]


@hookimpl
def part1(data: Operations, start: str = "abcdefgh") -> str:
    check(data, start, "start")
    password = start
    for operation in data:
        password = apply(operation, password)
    return password


@hookimpl
def part2(data: Operations, scrambled: str = "fbgdceah") -> str:
    check(data, scrambled, "scrambled")
    passwords = {scrambled}
    for operation in reversed(data):
        passwords = {old for password in passwords for old in undo(operation, password)}
    if len(passwords) != 1:
        raise InputError(f"{len(passwords)} passwords scramble to {scrambled}; exactly one must")
    return passwords.pop()
