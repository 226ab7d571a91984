"""Passport Processing.

Technique: parsing, regular expressions.

Passports are separated by empty lines, and each becomes a dict of its fields. Part 1 only asks
whether the seven required keys are there. For part 2, each of them has a regular expression, with
even the ranges of numbers spelt out digit by digit. A value must match from its start to its end,
so that a tenth digit cannot slip through.
"""

import re

from aoc import InputError, hookimpl
from aoc.common import lines, paragraphs

Passport = dict[str, str]

RULES = {
    "byr": "19[2-9][0-9]|200[0-2]",
    "iyr": "201[0-9]|2020",
    "eyr": "202[0-9]|2030",
    "hgt": "(1[5-8][0-9]|19[0-3])cm|(59|6[0-9]|7[0-6])in",
    "hcl": "#[0-9a-f]{6}",
    "ecl": "amb|blu|brn|gry|grn|hzl|oth",
    "pid": "[0-9]{9}",
}
FIELD = rf"(?:{'|'.join(RULES)}|cid):[^\s:]+"


@hookimpl
def parse(text: str) -> list[Passport]:
    lines(f"(?:{FIELD}(?: +{FIELD})*)?", text)
    passports = []
    for number, paragraph in enumerate(paragraphs(text), 1):
        fields = paragraph.split()
        passports.append(dict(field.split(":") for field in fields))
        if not fields or len(passports[-1]) < len(fields):
            raise InputError(f"passport {number} is empty, or has a field twice")
    return passports


@hookimpl
def part1(data: list[Passport]) -> int:
    return sum(passport.keys() >= RULES.keys() for passport in data)


@hookimpl
def part2(data: list[Passport]) -> int:
    return sum(
        all(re.fullmatch(rule, passport.get(key, "")) for key, rule in RULES.items())
        for passport in data
    )
