"""Which of a script's printed values are its answers.

Labelled values count first, then bare ones, then numbers in sentences. Where that leaves a choice,
the reading is a guess, and is marked as not clear.
"""

from typing import NamedTuple

from aoc.solvers.scripts.values import Value, values


class Reading(NamedTuple):
    value: str | None  # None: there is none, which is clear if the part is just not solved
    is_clear: bool = True
    is_spare: bool = False  # a lone value, which is part 1's unless it proves to be part 2's


def read_answers(output: str, only: int | None = None) -> dict[int, Reading]:
    """`only` is the part of a script that solves just one."""
    found = values(output)
    labelled = {part: [value for value in found if value.part == part] for part in (1, 2)}
    rest = [value for value in found if value.part is None]
    if only:
        if labelled[only]:
            return {only: _labelled(labelled[only], rest)}
        if other := labelled[3 - only]:  # a copy of the other part's file may keep its label
            return {only: Reading(_labelled(rest or other, []).value, is_clear=False)}
        return {only: _one(_likeliest(rest, 1), only)}
    if not (labelled[1] or labelled[2]):
        return _both(_likeliest(rest, 2))
    readings = {part: _labelled(own, rest) for part, own in labelled.items() if own}
    if len(readings) == 1 and (bare := [value for value in rest if value.is_plain]):
        readings[1 if 2 in readings else 2] = Reading(bare[-1].text, is_spare=True)
    return readings


def _labelled(own: list[Value], rest: list[Value]) -> Reading:
    """A sample's answer comes before the real one, so the last is the best guess."""
    best = [value for value in own if value.is_plain] or own
    last = best[-1]
    is_alone = len({value.text for value in best}) == 1
    has_rival = not last.is_plain and any(value.is_plain for value in rest)
    return Reading(last.text, is_alone and not has_rival and not last.is_guess)


def _likeliest(found: list[Value], wanted: int) -> list[Value]:
    plain = [value for value in found if value.is_plain and value.text is not None]
    numbers = [value for value in plain if not value.is_word]
    if len(numbers) >= wanted:
        return numbers
    if numbers and len(plain) > len(numbers):  # a word beside a number may be mere talk
        return [value._replace(is_guess=True) for value in plain]
    return plain or [value._replace(is_guess=True) for value in found if value.text is not None]


def _one(found: list[Value], part: int) -> Reading:
    if not found:
        return Reading(None, is_clear=False)
    value = found[0] if len(found) == 2 and part == 1 else found[-1]  # it may print both parts
    return Reading(value.text, len(found) == 1 and not value.is_guess)


def _both(found: list[Value]) -> dict[int, Reading]:
    if not found:
        return {part: Reading(None, is_clear=False) for part in (1, 2)}
    is_clear = len(found) <= 2 and not any(value.is_guess for value in found)
    if len(found) == 1:
        return {1: Reading(found[0].text, is_clear), 2: Reading(found[0].text, is_spare=True)}
    last = found[-1].text
    first = next((value.text for value in reversed(found) if value.text != last), last)
    return {1: Reading(first, is_clear), 2: Reading(last, is_clear)}
