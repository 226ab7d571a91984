"""Monkey Math: work out all that does not wait for you, then undo each job from root down to you.

That needs you on just one side of each job, which is checked, as is that divisions come out even.
"""

from graphlib import CycleError, TopologicalSorter

from aoc import InputError, hookimpl
from aoc.common import flood, records

Jobs = dict[str, int | tuple[str, str, str]]  # each monkey after those that it waits for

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
        raise InputError(f"{error.args[1][0]} waits for itself in the end") from None


def calculate(name: str, a: int, sign: str, b: int) -> int:
    if max(a.bit_length(), b.bit_length()) > MAX_BITS:
        raise InputError(f"{name} hears a number of over {MAX_BITS} bits")
    if sign != "/":
        return a + b if sign == "+" else a - b if sign == "-" else a * b
    if not b or a % b:
        raise InputError(f"at {name}, {a} / {b} is not one whole number")
    return a // b


def yell(jobs: Jobs) -> dict[str, int]:
    """The numbers of all the monkeys that do not wait in vain."""
    numbers: dict[str, int] = {}
    for name, job in jobs.items():
        if isinstance(job, int):
            numbers[name] = job
        elif job[0] in numbers and job[2] in numbers:
            numbers[name] = calculate(name, numbers[job[0]], job[1], numbers[job[2]])
    return numbers


@hookimpl
def part1(data: Jobs) -> int:
    return yell(data)["root"]


@hookimpl
def part2(data: Jobs) -> int:
    if data.pop("humn", None) is None:
        raise InputError("root does not wait for humn")
    numbers = yell(data)
    name, wanted = "root", 0
    while isinstance(job := data.get(name), tuple):
        left, sign, right = job
        sign = "-" if name == "root" else sign  # equal numbers differ by 0
        undo = {"+": "-", "-": "+", "*": "/", "/": "*"}[sign]
        if sign == "/" and 0 in (numbers.get(left), numbers.get(right)):
            raise InputError(f"{name} divides with 0, so no one number is right for humn")
        if right in numbers:
            name, wanted = left, calculate(name, wanted, undo, numbers[right])
        elif left not in numbers:
            raise InputError(f"both sides of {name} wait for humn; this solver needs just one to")
        elif sign in "+*":
            name, wanted = right, calculate(name, wanted, undo, numbers[left])
        else:
            name, wanted = right, calculate(name, numbers[left], sign, wanted)
    return wanted
