"""Record what happens at chosen expressions of a solver, using `sys.settrace`.

`settings["sites"]` lists the expressions of each file. Just before Python runs one, its operands
are evaluated again, and classified: a comparison as "equal", an index as "negative", and so on.
The report has the first instance of each class at each site.
"""

from __future__ import annotations

import dis
import reprlib
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from time import monotonic
from types import CodeType, FrameType
from typing import Any

OPERATIONS = "COMPARE_OP", "CONTAINS_OP", "BINARY_", "STORE_SUBSCR", "CALL"
SEQUENCES = list, tuple, str
CONTAINERS = (*SEQUENCES, set, frozenset, dict)
NUMBERS = int, float
OUTCOMES = "less", "equal", "greater", "different", "present", "absent"
SMALL_TABLE = 16  # entries
LONG = 200  # items; a longer container is not searched


def comparison(left: Any, right: Any) -> Iterator[str]:
    if type(left) in NUMBERS and type(right) in NUMBERS:
        yield "less" if left < right else "greater" if left > right else "equal"
    elif type(left) in CONTAINERS or left is None:
        yield "equal" if left == right else "different"


def ordering(left: Any, right: Any) -> Iterator[str]:
    yield from comparison(left, right)
    if isinstance(left, str) and (left < right) != (int(left) < int(right)):
        yield "digits as text"


def membership(item: Any, container: Any) -> Iterator[str]:
    if isinstance(container, CONTAINERS):
        yield "present" if item in container else "absent"
    is_list_of_numbers = isinstance(container, str) and item.isdigit() and " " in container
    if is_list_of_numbers and item in container and item not in container.split():
        yield "part of a word"


def index(container: Any, key: Any) -> Iterator[str]:
    if isinstance(container, SEQUENCES) and type(key) is int:
        yield "negative index" if key < 0 else "last index" if key == len(container) - 1 else ""


def lookup(container: Any, key: Any) -> Iterator[str]:
    """Classify an index into a table in the source, in which any entry may have a typo."""
    if isinstance(container, CONTAINERS) and len(container) <= SMALL_TABLE:
        yield f"entry {key!r}"


def slice_bound(container: Any, bound: Any) -> Iterator[str]:
    if isinstance(container, SEQUENCES):
        yield "negative index" if bound < 0 else "past the end" if bound > len(container) else ""


def store(container: Any, key: Any) -> Iterator[str]:
    if isinstance(container, (dict, set)) and key in container:
        yield "stored again"
    yield from index(container, key)


def search(container: Any, item: Any) -> Iterator[str]:
    if isinstance(container, SEQUENCES) and len(container) < LONG:
        times = container.count(item)
        yield "found twice" if times > 1 else "" if times else "absent"


def division(left: Any, right: Any) -> Iterator[str]:
    if type(left) is int and type(right) is int:
        yield "negative dividend" if left < 0 else ""
        yield "remainder" if left % right else "no remainder"
        yield "large quotient" if abs(left) >= 2 * abs(right) else ""


def lengths(left: Any, right: Any) -> Iterator[str]:
    yield "same length" if len(left) == len(right) else "different lengths"


def value(thing: Any) -> Iterator[str]:
    if thing is None:
        yield "none"
    elif type(thing) is bool:
        yield "true" if thing else "false"
    elif type(thing) in NUMBERS:
        yield "negative" if thing < 0 else "positive" if thing else "zero"
        yield "two digits" if abs(thing) >= 10 else ""
        yield "three digits" if abs(thing) >= 100 else ""
    elif isinstance(thing, CONTAINERS):
        yield ("empty", "one item", "two items", "more items")[min(len(thing), 3)]
        if type(thing) is list and len(thing) < LONG and len(set(thing)) < len(thing):
            yield "duplicates"


def reached() -> Iterator[str]:
    yield "reached"


@lru_cache(maxsize=None)  # noqa: UP033 - a script may run on an older Python
def _compile(operands: str) -> CodeType:
    return compile(operands, "<operands>", "eval")


class Tracer:
    def __init__(self, settings: dict[str, Any], players_file: Callable[[str], str | None]) -> None:
        self.sites, self.players_file = settings["sites"], players_file
        # Operands are looked at for that long, and lines, which cost less, for as long again.
        self.deadline = monotonic() + settings["seconds"]
        self.last_deadline = self.deadline + settings["seconds"]
        self.is_complete = True
        self.tracers: dict[CodeType, Any] = {}
        self.lines: set[tuple[str, int]] = set()
        self.seen: dict[tuple[int, str], list[str]] = {}  # the operands, by site and class
        self.latest: tuple[int, str] | None = None  # the site and class of the last comparison
        self.pairs: set[tuple[int, str, int, str]] = set()  # of comparisons, one after the other

    def on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        code = frame.f_code
        if code not in self.tracers:
            file = self.players_file(code.co_filename)
            self.tracers[code] = self._tracer(code, file) if file and file in self.sites else None
        if self.tracers[code]:
            frame.f_trace = self.tracers[code]  # Python 3.13 wants this set first
            frame.f_trace_opcodes = self.is_complete and any(self.sites.values())
        return self.tracers[code]

    def _tracer(self, code: CodeType, file: str) -> Any:
        sites_at = _sites_by_offset(code, self.sites[file])

        def on_event(frame: FrameType, event: str, argument: object) -> Any:
            if event == "opcode":
                if frame.f_lasti in sites_at:
                    self._observe(frame, sites_at[frame.f_lasti])
            elif event == "line":
                self.lines.add((file, frame.f_lineno))
                if monotonic() > self.deadline:
                    self.is_complete = frame.f_trace_opcodes = False
                    if monotonic() > self.last_deadline:
                        sys.settrace(None)
            return on_event

        return on_event

    def _observe(self, frame: FrameType, sites: list[dict[str, Any]]) -> None:
        variables = frame.f_locals
        for site in sites:
            number = site["number"]
            try:
                operands = eval(_compile(site["operands"]), frame.f_globals, variables)
                for found in globals()[site["check"]](*operands):
                    if found and (number, found) not in self.seen:
                        self.seen[number, found] = [reprlib.repr(each) for each in operands]
                    if site["is_condition"] and found in OUTCOMES:
                        if self.latest:
                            self.pairs.add((*self.latest, number, found))
                        self.latest = number, found
            except Exception:  # the check does not apply to these values
                continue


def _sites_by_offset(code: CodeType, sites: list[dict[str, Any]]) -> dict[int, list[Any]]:
    """Match instructions to sites by their source positions, which need Python 3.11."""
    by_span: dict[tuple[int, ...], list[dict[str, Any]]] = {}
    for site in sites:
        by_span.setdefault(tuple(site["span"]), []).append(site)
    found = {}
    operations: Counter[tuple[int, ...]] = Counter()
    for instruction in dis.get_instructions(code):
        span = tuple(getattr(instruction, "positions", ()))
        here = [site for site in by_span.get(span, []) if site["check"] == "reached"]
        checks = [site for site in by_span.get(span, []) if site["check"] != "reached"]
        if instruction.opname.startswith("LOAD"):
            here += [site for site in checks if site["check"] == "value"]
        elif checks and instruction.opname.startswith(OPERATIONS):
            # `a < b < c` has two instructions, and a while loop's test is compiled twice.
            link = operations[span] % (1 + max(site["link"] for site in checks))
            here += [site for site in checks if site["link"] == link]
            operations[span] += 1
        if here:
            found[instruction.offset] = here
    return found


def start(
    settings: dict[str, Any],
    players_file: Callable[[str], str | None],
    report: Callable[[object], None],
) -> Callable[[], None]:
    tracer, before = Tracer(settings, players_file), sys.gettrace()
    sys._getframe().f_trace_opcodes = True  # Python 3.12 sends no opcode events without this
    sys.settrace(tracer.on_call)

    def stop() -> None:
        sys.settrace(before)
        seen = [[*key, operands] for key, operands in tracer.seen.items()]
        found = {"lines": sorted(tracer.lines), "seen": seen, "pairs": sorted(tracer.pairs)}
        report({"is_complete": tracer.is_complete, **found})

    return stop
