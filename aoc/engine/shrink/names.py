"""Cuts for inputs whose records refer to each other by name, so that none can be removed alone."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from aoc.engine.shrink.layout import Layout, Pieces, omit, with_lines

WORD = re.compile(r"\w+")
NAME = re.compile(r"\w+(?:-[A-Za-z]+)*")  # changing a part of "a-to-b" would invent a name
NAME_POSITIONS = slice(0, 1), slice(1, 2), slice(-1, None), slice(0, 2)  # among a record's words


def _mentions(keep_lists: bool, layout: Layout) -> Pieces:
    """Remove a name together with the lines that mention it.

    With `keep_lists`, a line that has the name in a list stays, and only loses that item.
    """
    lines = [line for paragraph in layout if not paragraph.is_grid for line in paragraph.lines]
    counts = Counter(word for line in lines for word in set(WORD.findall(line)))
    names = sorted(word for word, count in counts.items() if 1 < count < len(lines))

    def without(indices: set[int]) -> Layout:
        removed = {names[index] for index in indices}

        def mentions(line: str) -> bool:
            return not removed.isdisjoint(_words(line))

        def shorten_list(line: str) -> str:
            line = re.sub(r"(?:, ?| )(\w+)", lambda m: "" if m[1] in removed else m[0], line)
            return re.sub(r"^(\w+), ?", lambda m: "" if m[1] in removed else m[0], line)

        result = layout
        for index, paragraph in enumerate(layout):
            lines = [
                shorten_list(line) if keep_lists and mentions(line) else line
                for line in paragraph.lines
            ]
            kept = [line for line in lines if not mentions(line)]
            result = with_lines(result, index, kept or paragraph.lines[:1])
        return result

    return Pieces(len(names), without)


@lru_cache(maxsize=10_000)  # a search asks about the same lines again and again
def _words(line: str) -> list[str]:
    return WORD.findall(line)


def _bypass_lines(which: int, layout: Layout) -> Pieces | None:
    index = max(range(len(layout)), key=lambda index: len(record_names(layout[index].lines)))
    lines = layout[index].lines
    return _bypass(lines, which, lambda removed: with_lines(layout, index, omit(lines, removed)))


def _bypass_paragraphs(which: int, layout: Layout) -> Pieces | None:
    return _bypass([paragraph.lines[0] for paragraph in layout], which, partial(omit, layout))


def _bypass(
    records: Sequence[str], which: int, remove: Callable[[set[int]], Layout]
) -> Pieces | None:
    """Remove a record, and point the references to it at something that it referred to.

    So `a -> b` and `b -> c` become `a -> c`. `which` is 0 to take the record's first reference,
    and -1 to take its last.
    """
    if not (names := record_names(records)):
        return None
    known = set(names)
    pattern = re.compile("|".join(map(re.escape, names))) if " " in names[0] else NAME
    successors = {}
    for name, record in zip(names, records):
        others = [word for word in pattern.findall(record) if word != name]
        references = [word for word in others if word in known]
        endings = [word for word in others[-1:] if not word.isdigit()]  # such as "accept"
        if choices := (references or endings):
            successors[name] = choices[which]
    removable = [index for index, name in enumerate(names) if name in successors]

    def without(indices: set[int]) -> Layout:
        renamed: dict[str, str] = {}

        def new_name(name: str) -> str:
            while name in renamed:
                name = renamed[name]
            return name

        def rename(line: str) -> str:
            return pattern.sub(lambda match: new_name(match[0]), line)

        for name in (names[removable[index]] for index in sorted(indices)):
            if (target := new_name(successors[name])) != name:  # the last of a cycle must stay
                renamed[name] = target
        kept = remove({index for index in removable if names[index] in renamed})
        return tuple(each._replace(lines=tuple(map(rename, each.lines))) for each in kept)

    return Pieces(len(removable), without, least=0)


def record_names(records: Sequence[str]) -> list[str]:
    """Return each record's own name, or an empty list if the records have no names.

    Names are at the same position in every record, all differ, and are mentioned by other records.
    """
    words = [NAME.findall(record) for record in records]
    counts = Counter(word for record in words for word in set(record))
    for position in NAME_POSITIONS:
        names = [" ".join(record[position]) for record in words]
        mentioned = sum(all(counts[word] > 1 for word in record[position]) for record in words)
        if all(names) and len(set(names)) == len(names) and 3 * mentioned > len(names):
            return names
    return []


CUTS: list[Callable[[Layout], Pieces | None]] = [
    partial(_mentions, False),
    partial(_mentions, True),
    *(partial(cut, which) for cut in (_bypass_lines, _bypass_paragraphs) for which in (-1, 0)),
]
