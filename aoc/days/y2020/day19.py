"""Monster Messages: search over how much of a message is read, and which rules are still to match.

Every rule takes at least a letter, so the search ends even when rules loop. Most rules match only a
few words. Those are listed beforehand, and a look-up takes the place of all the rules below them.
"""

from collections.abc import Iterator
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
    """The words, up to that length, of each rule that has few of them."""
    words, left = letters.copy(), rules.copy()
    while ready := [name for name in left if all(words.keys() >= {*o} for o in left[name])]:
        for name in ready:
            options = [[words[rule] for rule in option] for option in left.pop(name)]
            if sum(prod(map(len, option)) for option in options) <= MAX_WORDS:
                joined = ("".join(parts) for option in options for parts in product(*option))
                words[name] = {word for word in joined if len(word) <= longest}
    return words


def count_matches(letters: Words, rules: Rules, messages: list[str]) -> int:
    named = {0} | {rule for options in rules.values() for option in options for rule in option}
    if missing := named - letters.keys() - rules.keys():
        raise InputError(f"there is no rule {min(missing)}")
    words = list_words(letters, rules, max(map(len, messages)))
    lengths = {name: set(map(len, listed)) for name, listed in words.items()}

    def matches(message: str) -> bool:
        def moves(state: State) -> Iterator[State]:
            read, pending = state
            if not 0 < len(pending) <= len(message) - read:
                return
            rule, rest = pending[0], pending[1:]
            if rule in words:
                for end in (read + length for length in lengths[rule]):
                    if end <= len(message) and message[read:end] in words[rule]:
                        yield end, rest
            else:
                yield from ((read, (*option, *rest)) for option in rules[rule])

        start: State = 0, (0,)
        searched = 0
        for layer in layers([start], moves):
            if (len(message), ()) in layer:
                return True
            if (searched := searched + len(layer)) > MAX_STATES:
                raise InputError(f"the rules read {message[:40]} in too many ways")
        return False

    return sum(map(matches, messages))


@hookimpl
def part1(data: Transmission) -> int:
    return count_matches(*data)


@hookimpl
def part2(data: Transmission) -> int:
    if not LOOPS.keys() <= data.rules.keys():
        raise InputError("there must be rules 8 and 11, made of other rules, to replace")
    return count_matches(data.letters, data.rules | LOOPS, data.messages)
