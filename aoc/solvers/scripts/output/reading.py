"""Choose the value that answers each part, and decide whether that choice is certain.

The likeliest value is always chosen, so that there is something to show. The choice is certain
only if the value has a full label, or if nothing else was printed. places.py then corrects the
choice from earlier runs whose answers were known.
"""

from collections import Counter
from itertools import groupby
from typing import NamedTuple

from aoc.solvers.scripts.output import phrases
from aoc.solvers.scripts.output.phrases import ALONE, CALLED_ANSWER, INTRODUCED, MENTIONED
from aoc.solvers.scripts.output.values import Output, Value, parse

FIRST, LAST = 3, 5  # of many similar values, only the first 3 and the last 5 can be the answer
LOOP = 3  # this many lines that differ only in their values are probably a loop's debug output


class Reading(NamedTuple):
    """The value that was chosen as the answer to one part."""

    value: Value | None = None  # None if the part is not solved
    is_certain: bool = False
    candidates: tuple[Value, ...] = ()  # the values that could be the answer, the likeliest first

    @property
    def text(self) -> str | None:
        return self.value.text if self.value else None

    @property
    def is_labelled(self) -> bool:
        return self.is_certain and self.value is not None and self.value.part is not None


class Readings(NamedTuple):
    """The choices for both parts, from one run."""

    parts: dict[int, Reading]
    values: list[Value]  # all that were printed

    def unlabelled(self) -> dict[int, Reading]:
        """Return the readings of values that were printed, but not with a certain label."""
        return {
            part: reading
            for part, reading in self.parts.items()
            if reading.value in self.values and not reading.is_labelled
        }

    def trusting_only_labels(self) -> "Readings":
        """Return a copy in which a printed value is certain only if it has a label."""
        doubted = {part: r._replace(is_certain=False) for part, r in self.unlabelled().items()}
        return self._replace(parts=self.parts | doubted)


def read_run(printed: str, logged: str, returned: str, day: int, only: int | None) -> Readings:
    """Read a run's standard output, its standard error, and what it returned or gave to aocd.

    `only` is the one part that the script solves, if the file's name or its table says so.
    """
    readings = read_output(printed, day, only)
    log = read_output(logged, day, only) if logged else readings
    if not readings.values:
        readings = log.trusting_only_labels()  # standard error is the usual place for debug output
    parts = dict(readings.parts)
    for part, reading in parts.items():
        if not reading.is_labelled and log.parts[part].is_labelled:
            agrees = reading.text == log.parts[part].text
            parts[part] = reading._replace(is_certain=agrees) if reading.value else log.parts[part]
    if returned.startswith("Part") or not all(reading.is_certain for reading in parts.values()):
        returned_parts = read_output(returned, day, only).parts
        parts |= {part: reading for part, reading in returned_parts.items() if reading.value}
    return Readings(parts, readings.values)


def read_output(text: str, day: int, only: int | None = None) -> Readings:
    output = parse(text, day)
    values = _without_stray_labels(output.values)
    labelled_parts = {value.part for value in values} - {None}
    if only and len(labelled_parts) < 2:
        parts = {only: _read_only_part(output, values, only), 3 - only: Reading()}
    elif labelled_parts:
        parts = {part: _read_labelled(output, values, part) for part in (1, 2)}
    else:
        parts = _read_in_order(output, values)
    for part, reading in parts.items():
        if not reading.is_labelled:
            other = parts[3 - part]
            rest = [value for value in values if not (other.is_certain and value.part == 3 - part)]
            parts[part] = reading._replace(candidates=_candidates(rest, reading.value))
    return Readings(parts, values)


def guess(values: list[Value], wanted: int) -> list[Value]:
    """Return the one or two values that look most like answers, in the order of the output."""
    values = [value for value in values if value.text and value.rank > MENTIONED]
    counts = Counter(value.form for value in values)
    values = [v for v in values if v.rank == ALONE or counts[v.form] < LOOP] or values
    values = [v for v in values if v.rank == ALONE or not _is_word(v)] or values
    alone = [value for value in values if value.rank == ALONE]
    called = [value for value in values if value.rank == CALLED_ANSWER]
    if called and (len(called) >= wanted or len(alone) == len(values) - len(called) == 1):
        best = called
    elif len(alone) >= wanted:
        numbers = [value for value in alone if not _is_word(value)]
        best = numbers if len(numbers) >= wanted else alone
    else:
        introduced = [value for value in values if value.rank >= INTRODUCED]
        best = introduced if len(introduced) >= wanted else values
    if wanted == 2 and _alternates_with_examples(best):
        return best[1::2]
    # An answer may be printed twice.
    return [list(same)[-1] for _, same in groupby(best, key=lambda value: value.text)][-wanted:]


def _alternates_with_examples(values: list[Value]) -> bool:
    """Return whether four values go short, long, short, long, as example and real answers do."""
    sizes = [len(value.text or "") for value in values]
    return len(sizes) == 4 and sizes[0] < sizes[1] > sizes[2] < sizes[3]


def _without_stray_labels(values: list[Value]) -> list[Value]:
    """Drop short labels if the output goes on to an answer, as in `1: 10`, `2: 30`, `Sum: 40`."""
    if not values or any(value.has_full_label for value in values):
        return values
    last = values[-1]
    if last.part is None and last.text and last.rank >= CALLED_ANSWER and not last.is_drawn:
        return [v._replace(part=None, rank=MENTIONED) if v.part else v for v in values]
    return values


def _read_only_part(output: Output, values: list[Value], part: int) -> Reading:
    """Read the output of a script that solves only one part.

    A value with the other part's label is shown too, as `part2.py` is often a copy of `part1.py`.
    """
    if any(value.part == part for value in values):
        return _read_labelled(output, values, part)
    answers = [value for value in values if value.text]
    is_certain = _has_only_values(output) and len(answers) == 1 and answers[0].part is None
    return Reading(next(iter(guess(values, 1)), None), is_certain)


def _read_labelled(output: Output, values: list[Value], part: int) -> Reading:
    """Read one part from an output in which some values have labels."""
    own = [value for value in values if value.part == part]
    unlabelled = [value for value in values if value.part is None and value.text]
    if full := [value for value in own if value.has_full_label and value.text]:
        return Reading(full[-1], len({value.text for value in full}) == 1)
    if not any(value.text for value in own):
        own = [value for value in unlabelled if value.is_drawn] or own
    if drawn := [value for value in own if value.is_drawn]:
        return Reading(drawn[-1], len(drawn) == len(own) == 1)
    if not own:  # an unlabelled first value may answer part 1, and an unlabelled last one part 2
        edge = values[0 if part == 1 else -1]
        return Reading(edge if edge in unlabelled and edge.rank >= CALLED_ANSWER else None)
    parts = [value.part for value in values if value.part or (value.text and not value.is_drawn)]
    is_certain = _has_only_values(output) and parts in ([1], [2], [1, 2], [2, 1])
    return Reading(next(iter(guess(own, 1)), None), is_certain)


def _read_in_order(output: Output, values: list[Value]) -> dict[int, Reading]:
    """Read both parts from an output without labels, in which part 1 comes first."""
    answers = [value for value in values if value.text]
    is_certain = _is_only_a_pair(output) or (
        _has_only_values(output)
        and len(answers) <= 2
        and values[:1] == answers[:1]  # after a `None`, the first value may be for part 2
        and len({_is_word(value) for value in answers}) == 1  # in "start, 42", one is a message
    )
    chosen = answers if is_certain else guess(values, 2)
    found = {part: Reading(value, is_certain) for part, value in enumerate(chosen, 1)}
    return {1: Reading(), 2: Reading()} | found


def _is_only_a_pair(output: Output) -> bool:
    """Return whether the whole output is one line such as `42 7` or `(42, 7)`."""
    forms = [value.form for value in output.values]
    is_pair = len(forms) == 2 and forms[1].removeprefix("1|").strip(": ()") in ("# #", "#, #")
    return is_pair and forms[1].startswith("1|") and not output.has_remarks


def _has_only_values(output: Output) -> bool:
    return not output.has_remarks and all(value.rank == ALONE for value in output.values)


def _is_word(value: Value) -> bool:
    return not value.is_drawn and phrases.is_word(value.text or "")


def _candidates(values: list[Value], chosen: Value | None) -> tuple[Value, ...]:
    """Return the values that could be the answer, the likeliest first.

    Only the first and last few of each rank are kept. Otherwise a script that prints a counter
    at every step would match any known answer.
    """
    kinds: dict[tuple[int | None, int], list[Value]] = {}
    for value in values:
        if value.text:
            kinds.setdefault((value.part, value.rank), []).append(value)
    ends = {value for kind in kinds.values() for value in kind[:FIRST] + kind[-LAST:]}
    ordered = sorted(ends, key=lambda value: (value.rank, value.line, value.form), reverse=True)
    return tuple(dict.fromkeys([chosen, *ordered] if chosen else ordered))
