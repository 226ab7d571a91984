"""Custom Customs.

Technique: sets.

Each line is the set of questions to which one person said yes, and empty lines separate the groups.
The questions that anyone in a group answered are the union of its sets, and those that everyone
answered are their intersection.
"""

from aoc import InputError, hookimpl
from aoc.common import lines, paragraphs

Groups = list[list[set[str]]]


@hookimpl
def parse(text: str) -> Groups:
    for number, answers in enumerate(lines("[a-z]*", text), 1):
        if len(set(answers)) < len(answers):
            raise InputError(f"line {number}: a question is answered twice")
    groups = [list(map(set, paragraph.split())) for paragraph in paragraphs(text)]
    if not groups[0]:
        raise InputError("the first group is empty")
    return groups


@hookimpl
def part1(data: Groups) -> int:
    return sum(len(set.union(*group)) for group in data)


@hookimpl
def part2(data: Groups) -> int:
    return sum(len(set.intersection(*group)) for group in data)
