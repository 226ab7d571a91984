"""Group a repository's scripts into tables for `[[tool.aoc.scripts]]`."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from aoc import events
from aoc.scaffold.discovery.calls import Call, find_call
from aoc.scaffold.discovery.paths import Guess, guess, year_in
from aoc.solvers.scripts.config.patterns import matches, without_part
from aoc.solvers.scripts.config.tables import ARGUMENTS
from aoc.solvers.scripts.languages import UNKNOWN, is_program, language_of
from aoc.solvers.scripts.script import source_text
from aoc.solvers.scripts.stage.selection import walk

OTHER_LANGUAGES = re.compile(
    r"\.(pl|php|lua|jl|kts?|scala|clj|hs|ml|fsx?|cs|swift|zig|nim|d|dart|exs?|erl|ts|r|R"
    r"|sh|awk|rkt|lisp|vim|ipynb|cr|raku)"
)
NOT_A_SOLUTION = re.compile(
    r"(?i)(?<![a-z])(tests?|spec|conftest|templates?|skeleton|bench\w*|vis|viz|visuali[sz]\w*"
    r"|anim\w*|plot\w*|draw|render|utils?|helpers?|tools|setup|gen|generat(e|or)|download|fetch)"
    r"(?![a-z])"
)
MAIN_NAME = re.compile(r"(?i)/(main|solutions?|solve|index|(day)?[-_ ]?\{day\})\.\w+$")
MIN_DAYS = 3  # a file name pattern is taken as the player's convention if this many days share it


class Table(NamedTuple):
    """One table to write to pyproject.toml. A key whose value is None is not written."""

    path: str
    year: int | None
    days: list[int] | None = None
    call: str | None = None
    argument: str | None = None
    parse: str | None = None
    guessed: bool | None = None
    template: str | None = None


class Pattern(NamedTuple):
    path: str
    year: int | None  # set only if the path has no {year}


class Layout(NamedTuple):
    tables: list[Table]  # in order of preference, as the first match is a day's default
    left_out: dict[str, list[str]]  # the files that are not declared, grouped by the reason


def find_layout(root: Path, year: int | None = None) -> Layout:
    """Return the tables for a repository. `year` is for the files whose paths have none."""
    sources = [
        path
        for path in walk(root)
        if language_of(path) is not UNKNOWN or OTHER_LANGUAGES.fullmatch(path.suffix)
        if not path.is_relative_to(root / "plugins")
    ]
    scripts: dict[Path, Guess] = {}
    left_out = defaultdict(list)
    for path, found in _guesses(root, sources, year or _year_of_repository(root)).items():
        name = path.relative_to(root).as_posix()
        if reason := _reason_to_leave_out(path, name, found):
            left_out[reason].append(name.encode(errors="replace").decode())
        else:
            scripts[path] = found
    groups = dict(_groups(root, scripts))
    days = {pattern: len({scripts[p][:2] for p in paths}) for pattern, paths in groups.items()}
    tables = [
        table
        for pattern in sorted(groups, key=lambda pattern: _sort_key(pattern, days))
        for table in _tables(pattern, {path: scripts[path] for path in groups[pattern]})
    ]
    return Layout(_with_template(tables, root, sources), dict(left_out))


def _guesses(root: Path, sources: list[Path], year: int | None) -> dict[Path, Guess]:
    """Return the files that seem to be for a day, each with what its path says.

    The 1 in a name like `sonar_sweep_1.py` is taken for a day only if several days are named so.
    """
    found = {path: g for path in sources if (g := guess(root, path, year))}
    days = defaultdict(set)
    for each in found.values():
        days[each.loose_pattern].add(each.day)
    return {
        path: each
        for path, each in found.items()
        if not each.follows_title or len(days[each.loose_pattern]) >= MIN_DAYS
    }


def _reason_to_leave_out(path: Path, name: str, found: Guess) -> str | None:
    """Return the reason why a file is not declared, if there is one."""
    untitled = re.sub(r"(\{day\})[^/]*/", r"\1/", found.pattern)  # ignore the folder's title
    if NOT_A_SOLUTION.search(untitled) or not path.is_file():
        return "tests, templates, pictures and helpers"
    if name.encode(errors="replace").decode() != name:
        return "files whose names are not UTF-8"
    if language_of(path) is UNKNOWN:
        return f"{path.suffix} files, which need a table with a `command`"
    if not (is_program(path) or find_call(path, found.day)):
        return "files that are not programs, or print nothing"
    if found.year is None:
        return "files with no known year, which need `aoc init --year YEAR`"
    if not events.exists(found.year, found.day) or re.search(r"[*{}\\]", name):
        return "files for a day that does not exist, or with *, {, } or \\ in their paths"
    return None


def _groups(root: Path, scripts: dict[Path, Guess]) -> Iterator[tuple[Pattern, list[Path]]]:
    """Yield each pattern for a table's `path`, with the files that it is for.

    Files that differ in their titles, such as `01_fuel.py` and `02_alarm.py`, share the pattern
    `{day}*.py`, unless that would match other files too.
    """
    exact = {path: _pattern(found.pattern, found) for path, found in scripts.items()}
    days = defaultdict(set)
    for path, found in scripts.items():
        days[exact[path]].add((found.year, found.day))
    families = defaultdict(list)
    for path, found in scripts.items():
        is_common = len(days[exact[path]]) >= MIN_DAYS
        families[exact[path] if is_common else _pattern(found.loose_pattern, found)].append(path)

    for family, members in families.items():
        patterns = dict.fromkeys(exact[path] for path in members)
        known = {"year": family.year} if family.year else {}
        matched = {match.path for match in matches(root, family.path, known)}
        if "{part}" not in family.path and family.path.endswith(f"/*{members[0].suffix}"):
            folders = {path.parent for path in members if is_program(path)}
            # A run skips the libraries that are beside a day's program.
            matched = {p for p in matched if p.parent not in folders or is_program(p)}
        places = {scripts[path][:3] for path in members}  # each is a year, a day and a part
        if len(patterns) > 1 and matched == set(members) and len(places) == len(members):
            yield family, members
        else:
            for pattern in patterns:
                yield pattern, [path for path in members if exact[path] == pattern]


def _pattern(path: str, found: Guess) -> Pattern:
    return Pattern(path, None if "{year}" in path else found.year)


def _tables(pattern: Pattern, scripts: dict[Path, Guess]) -> Iterator[Table]:
    """Yield the tables for one pattern.

    Days that need another `call`, `argument` or `parse` than most days get tables with a `days`
    key. The table for all the other days comes last.
    """
    calls: dict[tuple[int | None, int], Call | None] = {}
    for path, found in scripts.items():
        calls.setdefault((found.year, found.day), find_call(path, found.day))
    shown = [call.argument for call in calls.values() if call]
    usual_argument = max(["text", "lines", "path"], key=shown.count)
    keys = {date: _call_keys(call, usual_argument) if call else {} for date, call in calls.items()}
    usual = max(keys.values(), key=list(keys.values()).count)
    exceptions = defaultdict(list)
    for (year, day), own in sorted(keys.items()):
        if own != usual:
            exceptions[year, tuple(own.items())].append(day)
    for (year, items), days in exceptions.items():
        yield Table(pattern.path, year, days, **dict(items))
    yield Table(*pattern, **usual)


def _call_keys(call: Call, usual_argument: str) -> dict[str, Any]:
    """Return a table's keys for a call. An argument that the source does not show is a guess.

    Such a function may expect numbers that a test has parsed, and be wrong on text without a crash.
    """
    if call.argument in ARGUMENTS:
        return call._asdict()
    argument = "lines" if call.argument == "list" else usual_argument
    return call._asdict() | {"argument": argument, "guessed": True}


def _with_template(tables: list[Table], root: Path, sources: list[Path]) -> list[Table]:
    """Set `template` in the main table, if the repository has just one template in its language."""
    main = next((table for table in tables if not table.days), None)
    templates = [
        path.relative_to(root).as_posix()
        for path in sources
        if main and main.path.endswith(path.suffix)
        if re.fullmatch(r"(?i)[a-z_-]*(template|skeleton)", path.stem)
    ]
    if len(templates) != 1 or not templates[0].isprintable():
        return tables
    return [table._replace(template=templates[0]) if table is main else table for table in tables]


def _sort_key(pattern: Pattern, days: dict[Pattern, int]) -> tuple[object, ...]:
    """Return the key by which tables are sorted. The first table for a day gives its default.

    Patterns that several days share come first. Among those, Python comes first, and then the
    pattern with the most days. `day{day}_part{part}.py` comes before `day{day}.py`, because
    the files of the second pattern are then probably just part 1.
    """
    path = pattern.path
    weight = days[pattern]
    if "{part}" in path:
        weight += days.get(pattern._replace(path=without_part(path)), weight)
    is_main = bool(MAIN_NAME.search(f"/{path}"))
    is_preferred = language_of(Path(path)).is_preferred
    return weight < MIN_DAYS, not is_preferred, -weight, not is_main, len(path), path


def _year_of_repository(root: Path) -> int | None:
    """Return the year that the repository's folder name, Git URL or README gives, if only one."""
    texts = [root.name]
    if (config := root / ".git" / "config").is_file():
        texts += re.findall(r"url = .*[/:](.*)", source_text(config))
    for readme in filter(Path.is_file, sorted(root.glob("[Rr][Ee][Aa][Dd][Mm][Ee]*"))):
        text = source_text(readme)
        texts += [text.strip().partition("\n")[0], text]
    return next(filter(None, map(year_in, texts)), None)
