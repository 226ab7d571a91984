"""Learn what an input is made of, so as to tell its keywords and symbols from its names."""

import re
from collections import Counter
from string import digits

from aoc.engine.shrink.layout import has_grid, line_form, read_layout
from aoc.engine.shrink.names import WORD

NUMBER = re.compile(r"(?<![\w)])-\d+|\d+")
NUMBER_OR_LETTERS = re.compile(rf"{NUMBER.pattern}|[A-Za-z]+")
FEW = 12  # kinds of character, word or line; with so few, each kind has a meaning of its own
OFTEN = 5  # times
MOST_FIELDS = 8  # a line with more is a list, in which positions mean nothing
LONGEST_NUMBER = 18  # digits; more are a row of single digits


class Vocabulary:
    def __init__(self, whole: str, solver_source: str) -> None:
        lines = whole.split("\n")
        self.has_grid = has_grid(read_layout(whole))
        self.has_few_characters = len(set(whole)) <= FEW
        self.has_fields = len(lines) > 1 and max(map(_count_numbers, lines)) <= MOST_FIELDS
        self.symbols = _symbols(whole)

        self.token_pattern = WORD if _has_mixed_words(whole) else NUMBER_OR_LETTERS
        self.counts = Counter(self.tokens(whole))
        often = max(OFTEN, self.counts.total() // 100)
        common = {word for word, times in self.counts.items() if word.isalpha() and times >= often}
        self.keywords = common if len(common) <= 2 * FEW else set()
        # If all mixed words have one length, "24956" is one that happens to have no letter.
        lengths = {len(word) for word in self.counts if not word.isdigit()}
        is_one_length = self.token_pattern is WORD and len(lengths) == 1
        self.word_length = lengths.pop() if is_one_length else None

        shapes = set(map(self.shape, lines))
        self.shapes = shapes if len(shapes) <= min(FEW, len(lines) // 10) else set()

        quoted = " ".join(re.findall(r"""["'][^"'\n]*["']""", solver_source))
        self.quoted_words = set(WORD.findall(quoted))  # in the solver's strings
        # Words for which the solver may search inside longer ones.
        self.sought = {w for w in re.findall("[a-z]{3,}", quoted) if whole.count(w) >= OFTEN}

    def tokens(self, text: str) -> list[str]:
        """Return the words and the numbers of a text."""
        return self.token_pattern.findall(text)

    def numbers(self, text: str) -> list[str]:
        numbers = filter(NUMBER.fullmatch, self.tokens(text))
        return [each for each in numbers if LONGEST_NUMBER >= len(each) != self.word_length]

    def shape(self, line: str) -> str:
        return line_form(line[:200], self.token_pattern)

    def tile_group(self, tile: str) -> str:
        """Return the tile itself, or what stands for its group if a grid has many kinds of tile."""
        if self.has_few_characters and not tile.isdigit():
            return tile
        return "0" if tile.isdigit() else "a" if tile.isalpha() else "." if tile == "." else "#"


def _count_numbers(line: str) -> int:
    return len(NUMBER.findall(line))


def _symbols(text: str) -> set[str]:
    """Return the characters that each mean something, unlike the letters of a name."""
    symbols = {each for each in set(text) if not each.isalnum() and not each.isspace()}
    if len(letters := set(filter(str.isalpha, text))) <= FEW:
        symbols |= letters
    if re.search(rf"\d{{{LONGEST_NUMBER + 1}}}", text):
        symbols |= set(digits)
    return symbols


def _has_mixed_words(text: str) -> bool:
    """Tell words like "K4T4Q", which have many forms, from "2x3" or "R12", which hold numbers."""
    forms = {re.sub("[A-Za-z]+", "a", re.sub(r"\d+", "0", word)) for word in WORD.findall(text)}
    return len(forms) > MOST_FIELDS
