"""Facts about the text of a case, such as "a number is negative". They need no run."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations, pairwise

from aoc.engine.shrink.layout import is_rectangle, read_layout
from aoc.engine.shrink.names import WORD
from aoc.engine.why.facts import Fact, Facts
from aoc.engine.why.source import shorten

Found = Iterator[tuple[Hashable, float, str]]  # a key, a weight and words

NUMBER = re.compile(r"(?<![\w)])-\d+|\d+")
TOKEN = re.compile(rf"{NUMBER.pattern}|[A-Za-z]+")
FEW = 12  # kinds of character, word or line; with so few, each kind has a meaning of its own
MOST_FIELDS = 8  # a line with more is a list, in which positions mean nothing
LONGEST_NUMBER = 18  # digits; more are a row of single digits
ORDINALS = "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"


class TextFacts:
    """Knows the whole input, so as to tell its keywords from its names."""

    def __init__(self, whole: str, source: str) -> None:
        layout = read_layout(whole)
        self.has_grid = any(paragraph.is_grid for paragraph in layout)
        letters = set(filter(str.isalpha, whole))
        self.symbols = {each for each in set(whole) if not each.isalnum()} - set(" \n")
        self.symbols |= letters if len(letters) <= FEW else set()
        if re.search(rf"\d{{{LONGEST_NUMBER + 1}}}", whole):
            self.symbols |= set("0123456789")
        # The digits in "2x3" and "R12" are numbers, but not in words of many forms, like "K4T4Q".
        forms = {
            re.sub("[A-Za-z]+", "a", re.sub(r"\d+", "0", word)) for word in WORD.findall(whole)
        }
        self.token = WORD if len(forms) > MOST_FIELDS else TOKEN
        self.word_counts = Counter(self.token.findall(whole))
        often = max(5, self.word_counts.total() // 100)
        common = [w for w, times in self.word_counts.items() if w.isalpha() and times >= often]
        self.keywords = set(common) if len(common) <= 2 * FEW else set()
        shapes = set(map(self._shape, whole.split("\n")))
        self.shapes = shapes if len(shapes) <= min(FEW, whole.count("\n") // 10) else set()
        lines = whole.split("\n")
        self.has_fields = len(lines) > 1 and all(
            len(NUMBER.findall(line)) <= MOST_FIELDS for line in lines
        )
        # The words that the solver looks for: its source has them in quotes, and so has the input.
        quoted = " ".join(re.findall(r"""["'][^"'\n]*["']""", source))
        self.quoted_words = set(WORD.findall(quoted))
        self.sought = {word for word in re.findall("[a-z]{3,}", quoted) if whole.count(word) >= 5}
        self.after_counts: Counter[Hashable] = Counter()
        self.after_counts = Counter(
            key for key, _, _ in self._after_keywords(self.token.findall(whole))
        )
        self.is_small_alphabet = len(set(whole)) <= FEW

    def of(self, text: str) -> Facts:
        facts: Facts = {}
        for key, weight, words in self._find(text):
            if key not in facts:
                facts[key] = Fact(key[0] if isinstance(key, tuple) else str(key), weight, words)
        return facts

    def _find(self, text: str) -> Found:
        if "\n" in text:
            yield "lines", 15, "there are several lines"
        for symbol in sorted(self.symbols.intersection(text)):
            yield (
                ("symbol", symbol),
                6 if self.has_grid or len(self.symbols) <= FEW else 1,
                f"there is a `{symbol}`",
            )
        for paragraph in text.split("\n\n"):
            lines = paragraph.split("\n")
            if self.has_grid and is_rectangle(lines) and " " not in paragraph:
                yield from self._in_grid(lines)
                continue
            for line in lines:
                yield from self._in_line(line)
                yield from _numbers_in_line(self.token.findall(line), self.has_fields)
            yield from self._across_lines(lines)

    def _in_line(self, line: str) -> Found:
        tokens = self.token.findall(line)
        if (shape := self._shape(line)) in self.shapes:
            yield ("shape", shape), 6, f"a line has the form of `{shorten(line)}`"
        for word in sorted(self.keywords.intersection(tokens)):
            yield ("keyword", word), 6, f"there is the word `{word}`"
        for token, times in Counter(tokens).items():
            if times > 1 and token not in self.keywords:
                yield ("twice in a line", token.isalpha()), 5, f"`{token}` is twice in one line"
        for one, other in pairwise(tokens):
            if one == other:
                yield "twice in a row", 4, f"`{one}` is twice in a row"
        for run in re.finditer(r"([^\s\d])\1{2,}", line):
            length = min(len(run[0]), 5)
            yield (
                ("run", length),
                length,
                f"a character is repeated {len(run[0])} times (`{run[0]}`)",
            )
        if self.is_small_alphabet and not re.search(r"\d", line):
            for pair in sorted(set(pairwise(line))):
                yield ("pair", pair), 1, f"`{pair[1]}` follows `{pair[0]}`"
        for match in re.finditer(r"(?=([^\w\s]{2}))", line):
            yield ("signs", match[1]), 2, f"there is a `{match[1]}`"
        yield from self._after_keywords(tokens)
        yield from self._overlaps(line)

    def _after_keywords(self, tokens: Sequence[str]) -> Found:
        """Classify what follows each keyword, such as the amount of a move."""
        for keyword, token in pairwise(tokens):
            if keyword in self.keywords and token not in self.keywords:
                sign = "-" if token.startswith("-") else "0" if token[0].isdigit() else "a"
                key = "after", keyword, sign, len(token)
                weight = 5 if self.after_counts[key] < self.word_counts[keyword] / 10 else 2
                yield key, weight, f"`{keyword}` is followed by something like `{token}`"

    def _overlaps(self, line: str) -> Found:
        present = sorted(word for word in self.sought if word in line)
        for one in present:
            if line.count(one) > 1:
                yield "sought twice", 4, f"`{one}` is twice in one line"
            for other in present:
                if one[-1] == other[0] and (both := one + other[1:]) in line:
                    yield ("overlap", both), 8, f"`{one}` and `{other}` share a letter in `{both}`"

    def _across_lines(self, lines: Sequence[str]) -> Found:
        for line, times in Counter(lines).items():
            if times > 1:
                yield "same line", 10, f"the line `{shorten(line)}` appears twice"
        rows = [self.token.findall(line) for line in dict.fromkeys(lines)]
        for field in 0, 1, -1:
            column = Counter(row[field] for row in rows if len(row) > max(field, 0))
            for token, times in column.items():
                if times > 1 and token not in self.keywords:
                    weight = 8 if self.word_counts[token] <= 5 else 2
                    where = "last" if field < 0 else ORDINALS[field]
                    yield ("same field", field), weight, f"`{token}` comes {where} in two lines"

    def _in_grid(self, rows: Sequence[str]) -> Found:
        columns = ["".join(column) for column in zip(*rows)]
        if len(rows) != len(columns):
            yield ("taller", len(rows) > len(columns)), 10, "the grid is not square"
        if len(columns) > 10:
            yield "wide", 2, "the grid has more than ten columns"
        edges = {"top": rows[0], "bottom": rows[-1], "left": columns[0], "right": columns[-1]}
        for side, edge in edges.items():
            for tile in sorted(set(edge)):
                yield ("edge", side, self._tile(tile)), 2, f"`{tile}` is on the {side} edge"
        for where, lines in ("beside", rows), ("above", columns):
            for one, other in sorted({pair for line in lines for pair in pairwise(line)}):
                key = where, self._tile(one), self._tile(other), one == other
                yield key, 1, f"`{one}` is {where} `{other}`"
        numbers = Counter(re.findall(r"(?<!\d)\d{2,4}(?!\d)", " ".join(rows)))
        for number, times in numbers.items():
            if times > 1:
                yield "same number", 8, f"the number {number} appears twice"

    def _tile(self, tile: str) -> str:
        """Return what stands for a tile. If a grid has many kinds of tile, they are grouped."""
        if self.is_small_alphabet and not tile.isdigit():
            return tile
        return "0" if tile.isdigit() else "a" if tile.isalpha() else "." if tile == "." else "#"

    def _shape(self, line: str) -> str:
        """Return a line with its words and numbers blanked out, and its lists cut to one item."""
        blanked = re.sub(" +", " ", self.token.sub("a", line[:200])).strip()
        return re.sub(r"(.{1,6}?)\1+", r"\1", blanked)


def _numbers_in_line(tokens: Sequence[str], has_fields: bool) -> Found:
    texts = [text for text in tokens if NUMBER.fullmatch(text) and len(text) <= LONGEST_NUMBER]
    for field, text in enumerate(texts):
        which = f"a line's {ORDINALS[field]} number" if has_fields and texts[1:] else "a number"
        place = field if has_fields else None
        digits = len(text.lstrip("-"))
        yield ("digits", digits), 3, f"a number has {digits} digit{'s' * (digits > 1)} ({text})"
        if int(text) < 0:
            yield "negative", 8, f"a number is negative ({text})"
            yield ("negative", place), 1, f"{which} is negative ({text})"
        elif int(text) == 0:
            yield ("zero", place), 3, f"{which} is 0"
        elif text[0] == "0":
            yield "leading zero", 3, f"a number starts with 0 ({text})"
        elif text[-1] == "0":
            yield ("round", min(len(text) - len(text.rstrip("0")), 2)), 1, f"{text} is round"
    if has_fields and 2 <= len(texts) <= 4:
        for (i, one), (j, other) in combinations(enumerate(texts), 2):
            order = (int(one) > int(other)) - (int(one) < int(other))
            relation = ("equals", "is greater than", "is less than")[order]
            words = f"a line's {ORDINALS[i]} number {relation} its {ORDINALS[j]} ({one}, {other})"
            yield ("order", i, j, order), 2 if order else 4, words
            if (one < other) != (int(one) < int(other)) and "-" not in one + other:
                yield "text order", 3, f"{one} and {other} sort differently as text"
