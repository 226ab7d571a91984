"""Cuts for inputs whose records refer to each other by name, so that none can go alone."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from aoc.engine.shrink.drafts import Draft, Pieces, omit, with_lines

WORD = re.compile(r"\w+")
OWN_NAME = slice(0, 1), slice(1, 2), slice(-1, None), slice(0, 2)  # where among a record's words


def mentions(from_lists: bool, draft: Draft) -> Pieces:
    """A name goes with the lines that mention it, or only from the list that such a line has."""
    lines = [line for block in draft if not block.is_map for line in block.lines]
    counts = Counter(word for line in lines for word in set(WORD.findall(line)))
    names = sorted(word for word, count in counts.items() if 1 < count < len(lines))

    def without(indices: set[int]) -> Draft:
        gone = {names[index] for index in indices}

        def unlisted(line: str) -> str:
            line = re.sub(r"(?:, ?| )(\w+)", lambda m: "" if m[1] in gone else m[0], line)
            return re.sub(r"^(\w+), ?", lambda m: "" if m[1] in gone else m[0], line)

        cut = draft
        for b, block in enumerate(draft):
            kept = map(unlisted, block.lines) if from_lists else block.lines
            left = [line for line in kept if gone.isdisjoint(WORD.findall(line))]
            cut = with_lines(cut, b, left or block.lines[:1])
        return cut

    return Pieces(len(names), without)


def bypassed_lines(heir: int, draft: Draft) -> Pieces | None:
    b = max(range(len(draft)), key=lambda b: len(_own_names(draft[b].lines)))
    lines = draft[b].lines
    return _bypass(lines, heir, lambda gone: with_lines(draft, b, omit(lines, gone)))


def bypassed_paragraphs(heir: int, draft: Draft) -> Pieces | None:
    return _bypass([block.lines[0] for block in draft], heir, partial(omit, draft))


def _bypass(records: Sequence[str], heir: int, cut: Callable[[set[int]], Draft]) -> Pieces | None:
    """A record goes, and what referred to it refers to the first or last thing that it did."""
    if not (names := _own_names(records)):
        return None
    known = set(names)
    pattern = re.compile(r"\w+" if " " not in names[0] else "|".join(map(re.escape, names)))
    heirs = {}
    for name, record in zip(names, records):
        others = [word for word in pattern.findall(record) if word != name]
        named = [word for word in others if word in known]
        leaves = [word for word in others[-1:] if not word.isdigit()]  # such as "accept"
        if choice := (named or leaves):
            heirs[name] = choice[heir]
    free = [index for index, name in enumerate(names) if name in heirs]

    def without(indices: set[int]) -> Draft:
        renamed: dict[str, str] = {}

        def latest(name: str) -> str:
            while name in renamed:
                name = renamed[name]
            return name

        for name in (names[free[index]] for index in sorted(indices)):
            if (target := latest(heirs[name])) != name:  # else it is the last of a circle
                renamed[name] = target
        return tuple(
            block._replace(
                lines=tuple(pattern.sub(lambda m: latest(m[0]), line) for line in block.lines)
            )
            for block in cut({index for index in free if names[index] in renamed})
        )

    return Pieces(len(free), without, least=0)


def _own_names(records: Sequence[str]) -> list[str]:
    """Each record's name, if there is a place for one: all differ, and others mention them."""
    words = [WORD.findall(record) for record in records]
    counts = Counter(word for record in words for word in set(record))
    for place in OWN_NAME:
        names = [" ".join(record[place]) for record in words]
        mentioned = sum(all(counts[word] > 1 for word in record[place]) for record in words)
        if all(names) and len(set(names)) == len(names) and 3 * mentioned > len(names):
            return names
    return []


CUTS: list[Callable[[Draft], Pieces | None]] = [
    partial(mentions, False),
    partial(mentions, True),
    *(partial(cut, heir) for cut in (bypassed_lines, bypassed_paragraphs) for heir in (-1, 0)),
]
