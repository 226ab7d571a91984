"""Learn where in its output a script prints each answer, from runs whose answers are known.

If an example prints "Sum is 13" and its answer is 13, then 5013 is the answer in "Sum is 5013".
Each such run is stored with a digest of the script and its helpers, so an edit discards it.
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
    """A position in a script's output, which can be found again in the output for another input."""

    form: str  # see Value.form
    before: int  # how many values of that form were printed before it
    after: int


class KnownRun(NamedTuple):
    """A record of where one run printed an answer that was already known."""

    places: list[Place]  # every place that held the answer
    is_proof: bool  # False if the places may have held the answer by chance
    answer: str


def correct_from_known_answers(
    readings: Readings, script: Script, version: str, case: Case
) -> dict[int, Reading]:
    """Return the readings, corrected by the answers known for this input and for earlier ones.

    If this input's answer is known, also store where it was printed, for later runs.
    """
    folder = cache_folder() / "answer-places" / digest(script.path, script.part)
    known = {**case.known, **{part: text for part, text in case.expected.items() if text}}
    if case.source == "puzzle":
        readings = _doubt_input_sizes(readings, case.text)
    located: dict[int, Reading] = {}
    for part, reading in readings.parts.items():
        if reading.is_labelled:
            continue
        if part in known:
            known_run = _record(readings, part, case, known)
            _save(folder / f"{part}-{digest(case.text)}.json", version, known_run)
            if right := [value for value in reading.candidates if value.text == known[part]]:
                located[part] = reading._replace(value=right[0], is_certain=True)
            continue
        known_runs = _load(folder, part, version)
        if found := _read_at_places(known_runs, reading, readings.values):
            # The answer to another input probably comes from an example inside the script.
            is_repeat = case.source == "puzzle" and found.text in [run.answer for run in known_runs]
            located[part] = found._replace(is_certain=False) if is_repeat else found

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
    if _common_debug_numbers(text).isdisjoint(texts):
        return readings
    return readings.trusting_only_labels()


def _record(readings: Readings, part: int, case: Case, known: Mapping[int, str]) -> KnownRun:
    """Return a record of where this run printed the known answer to a part."""
    reading, answer, places = readings.parts[part], known[part], []
    if answer not in (value.text for value in reading.candidates):
        return KnownRun([], is_proof=False, answer=answer)
    for value in readings.values:  # a later run needs the same value at all of these places
        if value.text == answer:
            alike = [other for other in readings.values if other.form == value.form and other.text]
            before = alike.index(value)
            places.append(Place(value.form, before, len(alike) - before - 1))
    if answer in _common_debug_numbers(case.text) or answer == known.get(3 - part):
        return KnownRun(places, is_proof=False, answer=answer)
    # A digit, a number from the input, or the answer of a guessed example is weak evidence.
    # It proves only a value that we would have chosen anyway.
    is_weak = len(answer) == 1 or answer in re.findall(r"\w+", case.text) or part in case.guessed
    is_chosen = any(other.text == answer for other in readings.parts.values())
    return KnownRun(places, is_proof=is_chosen or not is_weak, answer=answer)


def _common_debug_numbers(text: str) -> set[str]:
    """Return the numbers that any debug line about this input is likely to hold."""
    lines = text.split("\n")
    sizes = [lines, list(filter(None, lines)), lines[0], text, text.split(), text.split("\n\n")]
    return {str(number) for number in (-1, 0, 1, *map(len, sizes))}


def _read_at_places(
    known_runs: list[KnownRun], reading: Reading, values: list[Value]
) -> Reading | None:
    """Read the answer from where earlier runs printed theirs. Return None if that is unknown."""
    if not known_runs or not all(known_run.places for known_run in known_runs):
        return None
    found = [_look_up(known_run, values) for known_run in known_runs]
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


def _look_up(known_run: KnownRun, values: list[Value]) -> tuple[list[Value], bool]:
    """Return this output's values at an earlier run's places, and whether they are certain.

    If a line such as "Sum is #" is now printed more or fewer times, we cannot be sure which one
    is meant. We count from the nearer end of the output, and the result is not certain.
    """
    found, has_exact_place = [], False
    for form, before, after in known_run.places:
        alike = [value for value in values if value.form == form and value.text]
        if len(alike) > min(before, after):
            found.append(alike[before if before < after else -1 - after])
        has_exact_place |= len(alike) == before + 1 + after
    return found, known_run.is_proof and has_exact_place and len(found) == len(known_run.places)


def _guess_again(reading: Reading, part: int, other: Reading) -> Reading:
    """Return a new guess for a part, after the other part was found where we did not expect it."""
    assert other.value
    position = other.value.line, other.value.form
    values = sorted(reading.candidates, key=lambda value: (value.line, value.form))
    earlier = [value for value in values if (value.line, value.form) < position]
    later = [value for value in values if (value.line, value.form) > position]
    chosen = guess(earlier if part == 1 else later, 1) if reading.value else []
    return Reading(chosen[0] if chosen else None, False, reading.candidates)


def _save(path: Path, version: str, known_run: KnownRun) -> None:
    with suppress(OSError):  # with no cache, nothing is learnt
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps([version, *known_run]), encoding="utf-8")


def _load(folder: Path, part: int, version: str) -> list[KnownRun]:
    try:
        paths = sorted(path for path in folder.iterdir() if path.name.startswith(f"{part}-"))
        stored = [json.loads(path.read_bytes()) for path in paths]
    except (OSError, ValueError):  # there are none, or another run is just writing one
        return []
    return [
        KnownRun([Place(*place) for place in places], proof, answer)
        for saved_version, places, proof, answer in stored
        if saved_version == version
    ]
