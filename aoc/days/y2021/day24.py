"""Arithmetic Logic Unit: MONAD uses z as a stack in base 26, which ties its digits in pairs.

It has one block for each digit, and the blocks differ in three numbers. A block that divides by 1
pushes its digit plus an offset. One that divides by 26 pops, and pushes too unless its digit is
what it popped plus a check. There are as many of each kind, so z ends at 0 only if none of the
second kind pushes, and each of those fixes the difference between two digits.

Any other program is run on every number, if it is small enough.
"""

import re
from itertools import product
from operator import add, eq, mod, mul

from aoc import InputError, hookimpl
from aoc.common import lines

Program = list[str]
Tie = tuple[int, int, int]  # the places of two digits, and how much greater the second digit is

BLOCK = re.compile(
    r"inp w,mul x 0,add x z,mod x 26,div z (1|26),add x (-?\d+),eql x w,eql x 0,"
    r"mul y 0,add y 25,mul y x,add y 1,mul z y,mul y 0,add y w,add y (\d+),mul y x,add z y"
)
BLOCK_LENGTH = 18
MAX_INSTRUCTIONS = 1_000_000  # in running a program on every number


def divide(a: int, b: int) -> int:
    """Rounded toward zero."""
    return a // b if a * b >= 0 else -(-a // b)


OPERATIONS = {"add": add, "mul": mul, "div": divide, "mod": mod, "eql": eq}


@hookimpl
def parse(text: str) -> Program:
    program = lines(r"inp [w-z]|(?:add|mul|div|mod|eql) [w-z] (?:[w-z]|-?\d{1,18})", text)
    if not 1 <= length(program) <= 100:
        raise InputError(f"the program reads {length(program)} digits; it must read 1 to 100")
    return program


def length(program: Program) -> int:
    return sum(instruction.startswith("inp") for instruction in program)


def ties(program: Program) -> list[Tie] | None:
    """None if the program does not work as a stack."""
    stack, found = [], []
    for place, start in enumerate(range(0, len(program), BLOCK_LENGTH)):
        block = BLOCK.fullmatch(",".join(program[start : start + BLOCK_LENGTH]))
        if not block:
            return None
        divisor, check, offset = map(int, block.groups())
        if 9 + offset >= 26:
            return None
        if divisor == 1 and check > 9:  # no digit passes this check
            stack.append((place, offset))
        elif divisor == 26 and stack:
            earlier, pushed = stack.pop()
            found.append((earlier, place, pushed + check))
        else:
            return None
    return None if stack else found


def accepts(program: Program, digits: tuple[int, ...]) -> bool:
    variables, unread = dict.fromkeys("wxyz", 0), iter(digits)
    for number, (name, target, *source) in enumerate(map(str.split, program), 1):
        if name == "inp":
            variables[target] = next(unread)
            continue
        a, b = variables[target], int(variables.get(source[0], source[0]))
        if (name == "div" and b == 0) or (name == "mod" and (a < 0 or b <= 0)) or abs(a) >> 256:
            raise InputError(f"line {number}: the ALU crashes on {name} with {a} and {b}")
        variables[target] = int(OPERATIONS[name](a, b))
    return variables["z"] == 0


def model_number(program: Program, preferred: range) -> int:
    """The first that is accepted, when each digit is tried in this order."""
    count = length(program)
    digits: tuple[int, ...] = ()
    if (tied := ties(program)) is None:
        if 9**count * len(program) > MAX_INSTRUCTIONS:
            raise InputError("the program is not MONAD's blocks that push and pop in pairs")
        digits = next((d for d in product(preferred, repeat=count) if accepts(program, d)), ())
    elif all(abs(difference) < 9 for _, _, difference in tied):
        chosen = {}
        for first, second, difference in tied:
            chosen[first] = next(digit for digit in preferred if digit + difference in preferred)
            chosen[second] = chosen[first] + difference
        digits = tuple(chosen[place] for place in range(count))
    if not digits:
        raise InputError("the program accepts no model number")
    return int("".join(map(str, digits)))


@hookimpl
def part1(data: Program) -> int:
    return model_number(data, range(9, 0, -1))


@hookimpl
def part2(data: Program) -> int:
    return model_number(data, range(1, 10))
