"""Scrambled Letters and Hash.

Technique: string processing, simulation.

A list of operations scrambles a password, and part 2 asks which password gives a certain result. To
unscramble, we undo the operations from the last to the first. A swap or a reversal undoes itself,
and a move is undone by the opposite move. A rotation by a letter's position has no obvious inverse,
so for any rotation we try every possible earlier password, and keep those that the operation turns
into the current one. With eight letters exactly one fits.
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


def check_fits(operations: Operations, password: str, parameter: str) -> None:
    """Refuse an operation on a letter or a position that the password does not have."""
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
    """Return the password rotated to the right, or to the left for negative steps."""
    cut = -steps % len(password)
    return password[cut:] + password[:cut]


def apply(operation: list[str], password: str) -> str:
    """Return the password after one operation."""
    letters = list(password)
    match operation:
        case "rotate", "based", *_, letter:
            index = password.index(letter)
            return rotate_right(password, index + (2 if index >= 4 else 1))
        case "rotate", way, steps, _:
            return rotate_right(password, int(steps) if way == "right" else -int(steps))
        case "swap", "letter", x, *_, y:
            letters[password.index(x)], letters[password.index(y)] = y, x
        case "swap", "position", x, *_, y:
            letters[int(x)], letters[int(y)] = password[int(y)], password[int(x)]
        case "reverse", _, x, _, y:
            span = slice(int(x), int(y) + 1)
            letters[span] = reversed(letters[span])
        case "move", _, x, *_, y:
            letters.insert(int(y), letters.pop(int(x)))
    return "".join(letters)


def undo(operation: list[str], password: str) -> list[str]:
    """Return every password that the operation turns into this one."""
    match operation:
        case "rotate", *_:
            rotations = (rotate_right(password, steps) for steps in range(len(password)))
            return [old for old in rotations if apply(operation, old) == password]
        case "move", _, x, *_, y:
            return [apply(["move", "position", y, "to", "position", x], password)]
    return [apply(operation, password)]


@hookimpl
def part1(data: Operations, start: str = "abcdefgh") -> str:
    check_fits(data, start, "start")
    password = start
    for operation in data:
        password = apply(operation, password)
    return password


@hookimpl
def part2(data: Operations, scrambled: str = "fbgdceah") -> str:
    check_fits(data, scrambled, "scrambled")
    passwords = {scrambled}
    for operation in reversed(data):
        passwords = {old for password in passwords for old in undo(operation, password)}
    if len(passwords) != 1:
        raise InputError(f"{len(passwords)} passwords scramble to {scrambled}; exactly one must")
    return passwords.pop()
