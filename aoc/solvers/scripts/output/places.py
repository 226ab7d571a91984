"""Learning where in its output a script prints each answer, from runs whose answers are known.

What is learnt is stored with a digest of the script and its helpers, so an edit discards it.
"""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from aoc.model import Case
from aoc.solvers.scripts.output.reading import Reading, Readings, guess
from aoc.solvers.scripts.output.values import Value
from aoc.solvers.scripts.script import Script, cache_folder, digest


class Place(NamedTuple):
    form: str  # as in Value
    before: int  # how many values of that form were printed before it
    after: int


class Lesson(NamedTuple):
    """What one run with a known answer showed."""

    places: list[Place]  # those that held the answer
    is_proof: bool  # False if they may have held it by chance
    answer: str


def read_with_lessons(
    readings: Readings, script: Script, version: str, case: Case
) -> dict[int, Reading]:
    """Return the readings, corrected by the answers known for this input and for earlier ones."""
    folder = cache_folder() / "answer-places" / digest(script.path, script.part)
    known = {**case.known, **{part: text for part, text in case.expected.items() if text}}
    if case.source == "puzzle":
        readings = _doubt_input_sizes(readings, case.text)
    located: dict[int, Reading] = {}
    for part, reading in readings.parts.items():
        if reading.is_labelled:
            continue
        if part in known:
            lesson = _learn(readings, part, case, known)
            _save(folder / f"{part}-{digest(case.text)}.json", version, lesson)
            if right := [value for value in reading.candidates if value.text == known[part]]:
                located[part] = reading._replace(value=right[0], is_certain=True)
            continue
        lessons = _load(folder, part, version)
        if taught := _apply(lessons, reading, readings.values):
            # The answer to another input probably comes from an example inside the script.
            is_repeat = case.source == "puzzle" and any(taught.text == e.answer for e in lessons)
            located[part] = taught._replace(is_certain=False) if is_repeat else taught

    parts = readings.parts | located
    for part, reading in located.items():
        other = parts[3 - part]
        has_moved = reading.value != readings.parts[part].value
        if has_moved and 3 - part not in located and not other.is_labelled:
            parts[3 - part] = _guess_again(other, 3 - part, reading)
    return parts


def _doubt_input_sizes(readings: Readings, text: str) -> Readings:
    """Mark the unlabelled values as not certain if one of them could be the input's size.

    Such a value probably comes from a debug line, as in `print(len(lines))`.
    """
    texts = (reading.text for reading in readings.unlabelled().values())
    return readings if _counts(text).isdisjoint(texts) else readings.trusting_only_labels()


def _learn(readings: Readings, part: int, case: Case, known: Mapping[int, str]) -> Lesson:
    reading, answer, places = readings.parts[part], known[part], []
    if answer not in (value.text for value in reading.candidates):
        return Lesson([], is_proof=False, answer=answer)
    for value in readings.values:  # every place that held it must agree later
        if value.text == answer:
            alike = [other for other in readings.values if other.form == value.form and other.text]
            before = alike.index(value)
            places.append(Place(value.form, before, len(alike) - before - 1))
    if answer in _counts(case.text) or answer == known.get(3 - part):
        return Lesson(places, is_proof=False, answer=answer)
    # A digit, a number from the input, or the answer of a guessed example is weak evidence.
    # It proves only a value that we would have chosen anyway.
    is_weak = len(answer) == 1 or answer in re.findall(r"\w+", case.text) or part in case.guessed
    is_chosen = any(other.text == answer for other in readings.parts.values())
    return Lesson(places, is_proof=is_chosen or not is_weak, answer=answer)


def _counts(text: str) -> set[str]:
    """Return the numbers that any debug line about this input is likely to hold."""
    lines = text.split("\n")
    sizes = [lines, list(filter(None, lines)), lines[0], text, text.split(), text.split("\n\n")]
    return {str(number) for number in (-1, 0, 1, *map(len, sizes))}


def _apply(lessons: list[Lesson], reading: Reading, values: list[Value]) -> Reading | None:
    """Return the reading that the lessons give for this output, if they give any."""
    if not lessons or not all(lesson.places for lesson in lessons):
        return None
    found = [_look_up(lesson, values) for lesson in lessons]
    agreed = [
        value
        for value in found[0][0]
        if all(value.text in (other.text for other in others) for others, _ in found)
    ]
    if not agreed:
        return reading._replace(is_certain=False) if reading.value else None
    has_proof = any(proof for _, proof in found)
    is_proven = has_proof and len({value.text for value in agreed}) == 1
    if reading.value in agreed:  # if places that held the answer now differ, none is certain
        return reading._replace(is_certain=is_proven if has_proof else reading.is_certain)
    return reading._replace(value=agreed[0], is_certain=is_proven)


def _look_up(lesson: Lesson, values: list[Value]) -> tuple[list[Value], bool]:
    """Return the values at a lesson's places, and whether the lesson proves them.

    Where a form is printed more or less often than it was, we cannot tell for sure which of its
    values is at the same place. It is counted from the nearer end, and proves nothing by itself.
    """
    found, has_exact_place = [], False
    for form, before, after in lesson.places:
        alike = [value for value in values if value.form == form and value.text]
        if len(alike) > min(before, after):
            found.append(alike[before if before < after else -1 - after])
        has_exact_place |= len(alike) == before + 1 + after
    return found, lesson.is_proof and has_exact_place and len(found) == len(lesson.places)


def _guess_again(reading: Reading, part: int, other: Reading) -> Reading:
    """Return a new guess for a part, after the other part was found where we did not expect it."""
    assert other.value
    position = other.value.line, other.value.form
    values = sorted(reading.candidates, key=lambda value: (value.line, value.form))
    earlier = [value for value in values if (value.line, value.form) < position]
    later = [value for value in values if (value.line, value.form) > position]
    chosen = guess(earlier if part == 1 else later, 1) if reading.value else []
    return Reading(chosen[0] if chosen else None, False, reading.candidates)


def _save(path: Path, version: str, lesson: Lesson) -> None:
    with suppress(OSError):  # with no cache, nothing is learnt
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps([version, *lesson]), encoding="utf-8")


def _load(folder: Path, part: int, version: str) -> list[Lesson]:
    try:
        paths = sorted(path for path in folder.iterdir() if path.name.startswith(f"{part}-"))
        stored = [json.loads(path.read_bytes()) for path in paths]
    except (OSError, ValueError):  # there are none, or another run is just writing one
        return []
    return [
        Lesson([Place(*place) for place in places], proof, answer)
        for own, places, proof, answer in stored
        if own == version
    ]
