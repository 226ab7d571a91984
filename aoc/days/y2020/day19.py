"""Monster Messages.

Technique: parsing, breadth-first search.

The rules are a grammar, and we count the messages that rule 0 matches in full. Part 2 makes two of
the rules refer to themselves, so they match endlessly many texts.

For each message we search over states that say how many letters have been read, and which rules are
still to be matched. A move replaces the first of those rules by one of its alternatives, or reads a
letter. All alternatives are followed, so we never commit to a wrong one. Every rule takes at least
one letter, so a state with more rules than letters left is hopeless. That ends the search even when
rules loop.

Most rules match only a few words. We list those beforehand, from the letters upward, and then one
look-up in a set takes the place of all the rules below.
"""

from collections.abc import Iterator
from functools import partial
from itertools import product
from math import prod
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import ints, layers, lines, records, sections

Rules = dict[int, list[list[int]]]  # the alternatives, each a sequence of rules
Words = dict[int, set[str]]  # all that a rule matches
State = tuple[int, tuple[int, ...]]  # the letters read, and the rules still to match

SEQUENCE = r"\d+(?: \d+)*"
RULE = rf'(\d+): (?:"([a-z])"|({SEQUENCE}(?: \| {SEQUENCE})*))'
LOOPS = {8: [[42], [42, 8]], 11: [[42, 31], [42, 11, 31]]}
MAX_WORDS = 500
MAX_STATES = 100_000  # for one message


class Transmission(NamedTuple):
    letters: Words
    rules: Rules
    messages: list[str]


@hookimpl
def parse(text: str) -> Transmission:
    grammar, messages = sections(text, 2)
    letters: Words = {}
    rules: Rules = {}
    for number, (name, letter, body) in enumerate(records(RULE, *grammar), 1):
        if int(name) in letters or int(name) in rules:
            raise InputError(f"line {number}: a second rule {name}")
        if letter:
            letters[int(name)] = {letter}
        else:
            rules[int(name)] = [ints(option) for option in body.split("|")]
    return Transmission(letters, rules, lines("[a-z]+", *messages))


def list_words(letters: Words, rules: Rules, longest: int) -> Words:
    """Return the words, up to that length, of each rule that has few of them."""
    words, left = letters.copy(), rules.copy()

    def is_ready(name: int) -> bool:
        return all(rule in words for option in rules[name] for rule in option)

    while ready := [name for name in left if is_ready(name)]:
        for name in ready:
            options = [[words[rule] for rule in option] for option in left.pop(name)]
            if sum(prod(map(len, option)) for option in options) <= MAX_WORDS:
                joined = ("".join(parts) for option in options for parts in product(*option))
                words[name] = {word for word in joined if len(word) <= longest}
    return words


class Grammar:
    """The rules, made ready for matching messages of up to `longest` letters."""

    def __init__(self, letters: Words, rules: Rules, longest: int) -> None:
        used = {rule for options in rules.values() for option in options for rule in option}
        if missing := ({0} | used) - letters.keys() - rules.keys():
            raise InputError(f"there is no rule {min(missing)}")
        self.rules = rules
        self.words = list_words(letters, rules, longest)
        self.lengths = {name: set(map(len, words)) for name, words in self.words.items()}

    def moves(self, message: str, state: State) -> Iterator[State]:
        """Yield the states that come of matching or expanding the first pending rule."""
        read, pending = state
        if not pending or len(pending) > len(message) - read:
            return
        rule, rest = pending[0], pending[1:]
        if rule in self.words:
            for length in self.lengths[rule]:
                end = read + length
                if end <= len(message) and message[read:end] in self.words[rule]:
                    yield end, rest
        else:
            for option in self.rules[rule]:
                yield read, (*option, *rest)

    def matches(self, message: str) -> bool:
        """Return whether rule 0 matches the whole message."""
        start: State = 0, (0,)
        goal: State = len(message), ()
        searched = 0
        for layer in layers([start], partial(self.moves, message)):
            if goal in layer:
                return True
            searched += len(layer)
            if searched > MAX_STATES:
                raise InputError(f"the rules read {message[:40]} in too many ways")
        return False


def count_matches(letters: Words, rules: Rules, messages: list[str]) -> int:
    """Return how many of the messages rule 0 matches."""
    grammar = Grammar(letters, rules, longest=max(map(len, messages)))
    return sum(grammar.matches(message) for message in messages)


@hookimpl
def part1(data: Transmission) -> int:
    return count_matches(*data)


@hookimpl
def part2(data: Transmission) -> int:
    if not LOOPS.keys() <= data.rules.keys():
        raise InputError("there must be rules 8 and 11, made of other rules, to replace")
    return count_matches(data.letters, data.rules | LOOPS, data.messages)
