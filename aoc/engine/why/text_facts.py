"""Find facts about the text of a case, such as "a number is negative", without any run."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations, pairwise

from aoc.engine.shrink.layout import is_rectangle
from aoc.engine.why.facts import Fact, Facts
from aoc.engine.why.source import shorten
from aoc.engine.why.vocabulary import FEW, Vocabulary

Found = Iterator[tuple[Hashable, float, str]]  # a key, a weight and words

ORDINALS = "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"


class TextFacts:
    def __init__(self, whole: str, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.after_counts = Counter(
            key for key, _ in self._after_keywords(vocabulary.tokens(whole))
        )

    def of(self, text: str) -> Facts:
        """Return the facts about a text. A key's first item, or the key itself, is its kind."""
        facts: Facts = {}
        for key, weight, words in self._find(text):
            if key not in facts:
                facts[key] = Fact(key[0] if isinstance(key, tuple) else str(key), weight, words)
        return facts

    def _find(self, text: str) -> Found:
        vocabulary = self.vocabulary
        if "\n" in text:
            yield "lines", 15, "there are several lines"
        for symbol in sorted(vocabulary.symbols.intersection(text)):
            yield (
                ("symbol", symbol),
                6 if vocabulary.has_grid or len(vocabulary.symbols) <= FEW else 1,
                f"there is a `{symbol}`",
            )
        for paragraph in text.split("\n\n"):
            lines = paragraph.split("\n")
            if vocabulary.has_grid and is_rectangle(lines) and " " not in paragraph:
                yield from self._in_grid(lines)
                continue
            for line in lines:
                yield from self._in_line(line)
                yield from _numbers_in_line(vocabulary.numbers(line), vocabulary.has_fields)
            yield from self._across_lines(lines)

    def _in_line(self, line: str) -> Found:
        vocabulary = self.vocabulary
        tokens = vocabulary.tokens(line)
        if (shape := vocabulary.shape(line)) in vocabulary.shapes:
            yield ("shape", shape), 6, f"a line has the form of `{shorten(line)}`"
        for word in sorted(vocabulary.keywords.intersection(tokens)):
            yield ("keyword", word), 6, f"there is the word `{word}`"
        for token, times in Counter(tokens).items():
            if times > 1 and token not in vocabulary.keywords:
                yield ("twice in a line", token.isalpha()), 5, f"`{token}` is repeated in one line"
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
        if vocabulary.has_few_characters and not re.search(r"\d", line):
            for pair in sorted(set(pairwise(line))):
                yield ("pair", pair), 1, f"`{pair[1]}` follows `{pair[0]}`"
        for match in re.finditer(r"(?=([^\w\s]{2}))", line):
            yield ("signs", match[1]), 2, f"there is a `{match[1]}`"
        for key, (keyword, token) in self._after_keywords(tokens):
            is_rare = self.after_counts[key] < vocabulary.counts[keyword] / 10
            yield key, 5 if is_rare else 2, f"`{keyword}` is followed by {_describe_token(token)}"
        yield from self._overlaps(line)

    def _after_keywords(self, tokens: Sequence[str]) -> Iterator[tuple[Hashable, tuple[str, str]]]:
        """Yield a key for the kind of thing that follows each keyword, with the two tokens."""
        keywords = self.vocabulary.keywords
        for keyword, token in pairwise(tokens):
            if keyword in keywords and token not in keywords:
                sign = "-" if token.startswith("-") else "0" if token[0].isdigit() else "a"
                yield ("after", keyword, sign, len(token)), (keyword, token)

    def _overlaps(self, line: str) -> Found:
        present = sorted(word for word in self.vocabulary.sought if word in line)
        for one in present:
            if line.count(one) > 1:
                yield "sought twice", 4, f"`{one}` is repeated in one line"
            for other in present:
                if one[-1] == other[0] and (both := one + other[1:]) in line:
                    yield ("overlap", both), 8, f"`{one}` and `{other}` share a letter in `{both}`"

    def _across_lines(self, lines: Sequence[str]) -> Found:
        for line, times in Counter(lines).items():
            if times > 1:
                yield (
                    "same line",
                    10,
                    f"the line `{shorten(line)}` appears {_describe_times(times)}",
                )
        rows = [self.vocabulary.tokens(line) for line in dict.fromkeys(lines)]
        for field in 0, 1, -1:
            column = Counter(row[field] for row in rows if len(row) > max(field, 0))
            for token, times in column.items():
                if times > 1 and token not in self.vocabulary.keywords:
                    weight = 8 if self.vocabulary.counts[token] <= 5 else 2
                    where = "last" if field < 0 else ORDINALS[field]
                    yield (
                        ("same field", field),
                        weight,
                        f"two lines have the same {where} item ({token})",
                    )

    def _in_grid(self, rows: Sequence[str]) -> Found:
        group = self.vocabulary.tile_group
        columns = ["".join(column) for column in zip(*rows)]
        if len(rows) != len(columns):
            yield ("taller", len(rows) > len(columns)), 10, "the grid is not square"
        if len(columns) > 10:
            yield "wide", 2, "the grid has more than ten columns"
        edges = {"top": rows[0], "bottom": rows[-1], "left": columns[0], "right": columns[-1]}
        for side, edge in edges.items():
            for tile in sorted(set(edge)):
                yield ("edge", side, group(tile)), 2, f"`{tile}` is on the {side} edge"
        for where, lines in ("beside", rows), ("above", columns):
            for one, other in sorted({pair for line in lines for pair in pairwise(line)}):
                key = where, group(one), group(other), one == other
                yield key, 1, f"`{one}` is {where} `{other}`"
        numbers = Counter(re.findall(r"(?<!\d)\d{2,4}(?!\d)", " ".join(rows)))
        for number, times in numbers.items():
            if times > 1:
                yield "same number", 8, f"the number {number} appears {_describe_times(times)}"


def _describe_times(times: int) -> str:
    return "twice" if times == 2 else f"{times} times"


def _describe_token(token: str) -> str:
    """Return words such as "a 2-digit number (17)"."""
    if token.isdigit():
        return f"a {len(token)}-digit number ({token})"
    if token.startswith("-"):
        return f"a negative {len(token) - 1}-digit number ({token})"
    return f"a {len(token)}-character word ({token})"


def _numbers_in_line(texts: Sequence[str], has_fields: bool) -> Found:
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
