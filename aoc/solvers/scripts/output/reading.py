"""Which of a script's printed values are its answers.

Labelled values count first, then bare ones. Where that leaves a choice, the reading is not clear.
"""

from typing import NamedTuple

from aoc.solvers.scripts.output.values import Value, values

FIRST, LAST = 3, 5  # of many values, those that may be answers


class Reading(NamedTuple):
    answer: str | None = None
    is_clear: bool = True  # with no answer: the part is just not solved
    candidates: tuple[str, ...] = ()  # what the answer could be


UNCLEAR = Reading(is_clear=False)


def read_run(printed: str, logged: str, submitted: str, only: int | None) -> dict[int, Reading]:
    """What it gave to aocd counts first, if its part is known; a log counts last."""
    readings = read_answers(printed, only)
    if logged and not any(reading.candidates for reading in readings.values()):
        readings = read_answers(logged, only)
    if submitted.startswith("Part") or not all(reading.answer for reading in readings.values()):
        sent = read_answers(submitted, only)
        readings |= {part: reading for part, reading in sent.items() if reading.answer}
    return readings


def read_answers(output: str, only: int | None = None) -> dict[int, Reading]:
    """`only` is the part that the script's name gives it."""
    found = values(output)
    labels = {value.part for value in found} - {None}
    if only and len(labels) < 2:
        readings = {only: _only(found, only), 3 - only: Reading()}
    elif labels:
        readings = {part: _labelled(found, part) for part in (1, 2)}
    else:
        readings = _in_order(_bare(found, 2))
    for part, reading in readings.items():
        taken = 3 - part if readings[3 - part].answer else 0
        rest = [value for value in found if value.part != taken]
        readings[part] = reading._replace(candidates=_candidates(rest))
    return readings


def _only(found: list[Value], part: int) -> Reading:
    """A copy of the other part's file may keep its label, which is not trusted."""
    if any(value.part == part for value in found):
        return _labelled(found, part)
    bare = _bare(found, 1)
    return Reading(bare[0].text) if len(bare) == 1 and not bare[0].part else UNCLEAR


def _labelled(found: list[Value], part: int) -> Reading:
    own = [value for value in found if value.part == part]
    if not any(value.text for value in own):
        own = [value for value in found if value.is_drawn and not value.part][-1:] or own
    if not own:  # a bare value on its side of the other part's may be its answer
        edge = found[0 if part == 1 else -1]
        return UNCLEAR if edge.is_plain and edge.part is None else Reading()
    plain = [value for value in own if value.is_plain]
    if not plain and any(value.is_plain and value.part is None for value in found):
        return UNCLEAR
    best = plain or own
    if len({value.text for value in best}) > 1 or best[-1].is_guess:
        return UNCLEAR
    return Reading(best[-1].text)


def _bare(found: list[Value], wanted: int) -> list[Value]:
    """The values that stand alone. A word beside a number may be mere talk."""
    plain = [value for value in found if value.is_plain and value.text is not None]
    numbers = [value for value in plain if not value.is_word]
    if len(numbers) >= wanted:
        plain = numbers
    is_mixed = 0 < len(numbers) < len(plain)
    return [] if is_mixed or any(value.is_guess for value in plain) else plain


def _in_order(bare: list[Value]) -> dict[int, Reading]:
    if len(bare) not in (1, 2):
        return {1: UNCLEAR, 2: UNCLEAR}
    return {1: Reading(bare[0].text), 2: Reading(bare[1].text if bare[1:] else None)}


def _candidates(found: list[Value]) -> tuple[str, ...]:
    """Only a few, or a counter that is printed at each step would hit any answer."""
    kinds: dict[tuple[int | None, bool], list[str]] = {}
    for value in found:
        if value.text:
            kinds.setdefault((value.part, value.is_plain), []).append(value.text)
    ends = (text for texts in kinds.values() for text in texts[:FIRST] + texts[-LAST:])
    return tuple(dict.fromkeys(ends))
