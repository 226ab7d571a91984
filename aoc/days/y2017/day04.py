"""High-Entropy Passphrases: a set drops repeated words, and sorting makes anagrams repeat."""

from aoc import hookimpl
from aoc.common import lines

Phrases = list[list[str]]


@hookimpl
def parse(text: str) -> Phrases:
    return [phrase.split() for phrase in lines("[a-z]+(?: +[a-z]+)*", text)]


def all_differ(words: list[str]) -> bool:
    return len(set(words)) == len(words)


@hookimpl
def part1(data: Phrases) -> int:
    return sum(map(all_differ, data))


@hookimpl
def part2(data: Phrases) -> int:
    return sum(all_differ(["".join(sorted(word)) for word in words]) for words in data)
