"""Arithmetic Logic Unit.

Technique: reverse engineering, stack.

The input is a program, MONAD, that reads 14 digits and accepts them if z ends at 0. We want the
largest and smallest numbers that it accepts. There are too many to try, so we work out what the
program does, in a way that is well known in the Advent of Code community.

Every real input has one block of 18 instructions per digit. The blocks differ in only three
numbers, which we call the divisor, the check and the offset. Each block does this:

    matches = digit == z % 26 + check
    z //= divisor
    if not matches:
        z = z * 26 + digit + offset

So z is a stack of digits in base 26. A block with divisor 1 has a check above 9, which no digit can
match, and always pushes its digit plus its offset. A block with divisor 26 pops, and then pushes
too unless its digit matches. There are equally many of both kinds, so the stack ends empty only if
every popping block matches.

That pairs up the digits, and fixes the difference within each pair. The pairs are independent, so
in each we make the earlier digit as large, or as small, as the difference allows. A short program
of any other form is simply run on every number.
"""

import re
from itertools import product
from operator import add, eq, mod, mul

from aoc import InputError, hookimpl
from aoc.common import lines

Program = list[str]
DigitPair = tuple[int, int, int]  # the places of two digits, and the second minus the first

BLOCK = re.compile(
    r"inp w,mul x 0,add x z,mod x 26,div z (1|26),add x (-?\d+),eql x w,eql x 0,"
    r"mul y 0,add y 25,mul y x,add y 1,mul z y,mul y 0,add y w,add y (\d+),mul y x,add z y"
)
BLOCK_LENGTH = 18
MAX_INSTRUCTIONS = 1_000_000  # in running a program on every number


def divide(a: int, b: int) -> int:
    """Return a / b, rounded toward zero."""
    return a // b if a * b >= 0 else -(-a // b)


OPERATIONS = {"add": add, "mul": mul, "div": divide, "mod": mod, "eql": eq}


@hookimpl
def parse(text: str) -> Program:
    program = lines(r"inp [w-z]|(?:add|mul|div|mod|eql) [w-z] (?:[w-z]|-?\d{1,18})", text)
    digits = count_digits(program)
    if not 1 <= digits <= 100:
        raise InputError(f"the program reads {digits} digits; it must read 1 to 100")
    return program


def count_digits(program: Program) -> int:
    """Return how many digits the program reads."""
    return sum(instruction.startswith("inp") for instruction in program)


def digit_pairs(program: Program) -> list[DigitPair] | None:
    """Return the pairs of digits that must match, or None if the program is not like MONAD."""
    stack, found = [], []
    for place, start in enumerate(range(0, len(program), BLOCK_LENGTH)):
        block = BLOCK.fullmatch(",".join(program[start : start + BLOCK_LENGTH]))
        if not block:
            return None
        divisor, check, offset = map(int, block.groups())
        if 9 + offset >= 26:  # it would not fit in one digit of base 26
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
    """Run the program on these digits, and return whether z ends at 0."""
    variables, unread = dict.fromkeys("wxyz", 0), iter(digits)
    for number, (name, target, *source) in enumerate(map(str.split, program), 1):
        if name == "inp":
            variables[target] = next(unread)
            continue
        a, b = variables[target], int(variables.get(source[0], source[0]))
        if (name == "div" and b == 0) or (name == "mod" and (a < 0 or b <= 0)) or abs(a) >= 2**256:
            raise InputError(f"line {number}: the ALU crashes on {name} with {a} and {b}")
        variables[target] = int(OPERATIONS[name](a, b))
    return variables["z"] == 0


def choose_digits(pairs: list[DigitPair], preferred: range) -> tuple[int, ...]:
    """Return the most preferred digits that have these differences, or () if there are none."""
    chosen = {}
    for first, second, difference in pairs:
        possible = [digit for digit in preferred if 1 <= digit + difference <= 9]
        if not possible:
            return ()
        chosen[first], chosen[second] = possible[0], possible[0] + difference
    return tuple(chosen[place] for place in sorted(chosen))


def try_every_number(program: Program, preferred: range) -> tuple[int, ...]:
    """Return the first digits that a short program accepts, or () if there are none."""
    count = count_digits(program)
    if 9**count * len(program) > MAX_INSTRUCTIONS:
        raise InputError("the program is not MONAD's blocks that push and pop in pairs")
    candidates = product(preferred, repeat=count)
    return next((digits for digits in candidates if accepts(program, digits)), ())


def model_number(program: Program, preferred: range) -> int:
    """Return the first number that is accepted, when each digit is tried in the preferred order."""
    pairs = digit_pairs(program)
    digits = choose_digits(pairs, preferred) if pairs else try_every_number(program, preferred)
    if not digits:
        raise InputError("the program accepts no model number")
    return int("".join(map(str, digits)))


@hookimpl
def part1(data: Program) -> int:
    return model_number(data, range(9, 0, -1))


@hookimpl
def part2(data: Program) -> int:
    return model_number(data, range(1, 10))
