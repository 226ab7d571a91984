"""Monkey Math.

Technique: topological sort, tree traversal.

Each monkey yells a number, or the result of an operation on two other monkeys' numbers. We sort the
monkeys so that each comes after those that it waits for, and work out their numbers in that order.

Part 2 asks what humn must yell for the two sides of root to be equal. We first work out every
monkey that does not depend on humn. In real inputs humn is used only once, so the rest form a
single chain from root down to humn, and each has one known operand. Knowing what such a monkey must
yell, we can undo its operation to learn what the next must yell, just as one solves an equation by
hand.
"""

from graphlib import CycleError, TopologicalSorter
from operator import add, floordiv, mul, sub

from aoc import InputError, hookimpl
from aoc.common import flood, records

Operation = tuple[str, str, str]  # a monkey, a sign and another monkey
Jobs = dict[str, int | Operation]  # each monkey after those that it waits for

OPERATIONS = {"+": add, "-": sub, "*": mul, "/": floordiv}
INVERSES = {"+": "-", "-": "+", "*": "/", "/": "*"}
MAX_BITS = 4000


@hookimpl
def parse(text: str) -> Jobs:
    jobs: Jobs = {}
    waits_for = {}
    rows = records(r"([a-z]+): (?:(-?\d+)|([a-z]+) ([-+*/]) ([a-z]+))", text)
    for number, (name, value, left, sign, right) in enumerate(rows, 1):
        if name in jobs:
            raise InputError(f"line {number}: {name} has a second job")
        jobs[name] = int(value) if value else (left, sign, right)
        waits_for[name] = [] if value else [left, right]
    if unknown := {"root"}.union(*waits_for.values()) - jobs.keys():
        raise InputError(f"no line gives {min(unknown)} a job")
    needed = {name: waits_for[name] for name in flood(["root"], waits_for.__getitem__)}
    try:
        return {name: jobs[name] for name in TopologicalSorter(needed).static_order()}
    except CycleError as error:
        raise InputError(f"{error.args[1][0]} depends on its own number") from None


def calculate(name: str, a: int, sign: str, b: int) -> int:
    """Return the result of one operation. The monkey's name is for error messages."""
    if max(a.bit_length(), b.bit_length()) > MAX_BITS:
        raise InputError(f"{name} hears a number of over {MAX_BITS} bits")
    if sign == "/" and (b == 0 or a % b != 0):
        raise InputError(f"at {name}, {a} / {b} is not a whole number")
    return int(OPERATIONS[sign](a, b))


def known_numbers(jobs: Jobs) -> dict[str, int]:
    """Return each monkey's number, leaving out those that depend on a monkey without a job."""
    numbers: dict[str, int] = {}
    for name, job in jobs.items():
        if isinstance(job, int):
            numbers[name] = job
        else:
            left, sign, right = job
            if left in numbers and right in numbers:
                numbers[name] = calculate(name, numbers[left], sign, numbers[right])
    return numbers


def undo(name: str, job: Operation, result: int, numbers: dict[str, int]) -> tuple[str, int]:
    """Return the operand whose number is not known, and what it must be to give this result."""
    left, sign, right = job
    if left not in numbers and right not in numbers:
        raise InputError(f"both sides of {name} wait for humn; this solver needs just one to")
    if sign == "/" and 0 in (numbers.get(left), numbers.get(right)):
        raise InputError(f"{name} divides with 0, so no single number is right for humn")
    if right in numbers:
        return left, calculate(name, result, INVERSES[sign], numbers[right])
    if sign in "+*":
        return right, calculate(name, result, INVERSES[sign], numbers[left])
    # If left - x is the result, then x is left - result. The same goes for division.
    return right, calculate(name, numbers[left], sign, result)


@hookimpl
def part1(data: Jobs) -> int:
    return known_numbers(data)["root"]


@hookimpl
def part2(data: Jobs) -> int:
    if data.pop("humn", None) is None:
        raise InputError("root does not wait for humn")
    numbers = known_numbers(data)
    name, wanted = "root", 0
    while isinstance(job := data.get(name), tuple):
        if name == "root":
            job = job[0], "-", job[2]  # two numbers are equal when their difference is 0
        name, wanted = undo(name, job, wanted, numbers)
    return wanted
