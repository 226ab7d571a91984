"""High-Entropy Passphrases.

Technique: sets, sorting.

A passphrase is valid if no word repeats, which is so when the set of its words is as large as the
list. Two words are anagrams exactly when their sorted letters are equal, so sorting each word turns
part 2 into part 1.
"""

from aoc import hookimpl
from aoc.common import lines

Phrases = list[list[str]]


@hookimpl
def parse(text: str) -> Phrases:
    return [phrase.split() for phrase in lines("[a-z]+(?: +[a-z]+)*", text)]


def all_differ(words: list[str]) -> bool:
    """Return whether no word occurs twice."""
    return len(set(words)) == len(words)


@hookimpl
def part1(data: Phrases) -> int:
    return sum(map(all_differ, data))


@hookimpl
def part2(data: Phrases) -> int:
    return sum(all_differ(["".join(sorted(word)) for word in words]) for words in data)
