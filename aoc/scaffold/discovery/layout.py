"""Finding a repository's scripts by their paths, as tables for `[[tool.aoc.scripts]]`."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from aoc import events
from aoc.scaffold.discovery.paths import Guess, guess, year_in
from aoc.solvers.scripts.config.patterns import matches, without_part
from aoc.solvers.scripts.languages import UNKNOWN, language_of
from aoc.solvers.scripts.script import source_text
from aoc.solvers.scripts.stage.selection import walk

OTHER_LANGUAGES = re.compile(
    r"\.(pl|php|lua|jl|kts?|scala|clj|hs|ml|fsx?|cs|swift|zig|nim|d|dart|exs?|erl|ts|r|R"
    r"|sh|awk|rkt|lisp|vim|ipynb|cr|raku)"
)
NO_SOLUTION = re.compile(
    r"(?i)(?<![a-z])(tests?|spec|conftest|templates?|skeleton|bench\w*|vis|viz|visuali[sz]\w*"
    r"|anim\w*|plot\w*|draw|render|utils?|helpers?|tools|setup|gen|generat(e|or)|download|fetch)"
    r"(?![a-z])"
)
MAIN_NAME = re.compile(r"(?i)/(main|solutions?|solve|index|(day)?[-_ ]?\{day\})\.\w+$")
HABIT = 3  # days


class Table(NamedTuple):
    path: str
    year: int | None  # if the path has none


class Layout(NamedTuple):
    tables: list[Table]  # the one that gives most days their default first
    left_out: dict[str, list[str]]  # the files for each reason


def find_layout(root: Path, year: int | None = None) -> Layout:
    """`year` is for the files whose paths have none."""
    year = year or _year_of_repository(root)
    scripts: dict[Path, Guess] = {}
    left_out = defaultdict(list)
    for path in walk(root):
        name = path.relative_to(root).as_posix()
        is_source = language_of(path) is not UNKNOWN or OTHER_LANGUAGES.fullmatch(path.suffix)
        if not is_source or name.startswith("plugins/") or not (found := guess(root, name, year)):
            continue
        if reason := _objection(path, name, found):
            left_out[reason].append(name)
        else:
            scripts[path] = found
    tables = dict(_tables(root, scripts))
    return Layout(sorted(tables, key=lambda table: _rank(table, tables)), dict(left_out))


def _objection(path: Path, name: str, found: Guess) -> str | None:
    untitled = re.sub(r"(\{day\})[^/]*/", r"\1/", found.pattern)  # a day's folder can say anything
    if NO_SOLUTION.search(untitled) or not path.is_file():
        return "tests, templates, pictures and helpers"
    if language_of(path) is UNKNOWN:
        return f"{path.suffix} files, which need a table with a `command`"
    if not re.search(language_of(path).program_pattern, source_text(path)):
        return "files that are no program, or print nothing"
    if found.year is None:
        return "files of no known year, which `aoc init --year YEAR` takes"
    if not events.exists(found.year, found.day) or re.search(r"[*{}]", name):
        return "files of no day that a table can name"
    return None


def _tables(root: Path, scripts: dict[Path, Guess]) -> Iterator[tuple[Table, int]]:
    """Each with its number of days. A * stands for the days' titles, if it matches nothing else."""
    families: dict[Table, dict[Path, Guess]] = defaultdict(dict)
    shared = _days_by_table(scripts)
    for path, found in scripts.items():
        exact = _table(found.pattern, found)
        is_common = shared[exact] >= HABIT
        families[exact if is_common else _table(found.loose_pattern, found)][path] = found
    for family, members in families.items():
        exact_tables = _days_by_table(members)
        known = {"year": family.year} if family.year else {}
        matched = {match.path for match in matches(root, family.path, known)}
        places = {(found.year, found.day, found.part) for found in members.values()}
        if len(exact_tables) > 1 and matched == members.keys() and len(places) == len(members):
            yield family, len({place[:2] for place in places})
        else:
            yield from exact_tables.items()


def _table(pattern: str, found: Guess) -> Table:
    return Table(pattern, None if "{year}" in pattern else found.year)


def _days_by_table(scripts: dict[Path, Guess]) -> dict[Table, int]:
    days = defaultdict(set)
    for found in scripts.values():
        days[_table(found.pattern, found)].add((found.year, found.day))
    return {table: len(own) for table, own in days.items()}


def _rank(table: Table, days: dict[Table, int]) -> tuple[object, ...]:
    """Python wins, and then the habit of most days. A file a part wins over its own part 1."""
    path = table.path
    weight = days[table]
    if "{part}" in path:
        weight += days.get(table._replace(path=without_part(path)), weight)
    is_main = bool(MAIN_NAME.search(f"/{path}"))
    return (
        weight < HABIT,
        not language_of(Path(path)).is_preferred,
        -weight,
        not is_main,
        len(path),
        path,
    )


def _year_of_repository(root: Path) -> int | None:
    """From its folder's name, its address, or the one year that its README begins with."""
    texts = [root.name]
    if (config := root / ".git" / "config").is_file():
        texts += re.findall(r"url = .*[/:](.*)", source_text(config))
    for readme in filter(Path.is_file, sorted(root.glob("[Rr][Ee][Aa][Dd][Mm][Ee]*"))):
        text = source_text(readme)
        texts += [text.strip().partition("\n")[0], text]
    return next(filter(None, map(year_in, texts)), None)
