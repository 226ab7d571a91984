"""Mull It Over: a regular expression finds the products, and another cuts out what is disabled."""

import re

from aoc import InputError, hookimpl

MUL = re.compile(r"mul\(([0-9]{1,3}),([0-9]{1,3})\)")
DISABLED = re.compile(r"don't\(\).*?(?:do\(\)|\Z)", re.DOTALL)


@hookimpl
def parse(text: str) -> str:
    if not MUL.search(text):
        raise InputError("the memory holds no instruction like mul(2,3)")
    return text


def total(memory: str) -> int:
    return sum(int(a) * int(b) for a, b in MUL.findall(memory))


@hookimpl
def part1(data: str) -> int:
    return total(data)


@hookimpl
def part2(data: str) -> int:
    return sum(map(total, DISABLED.split(data)))
