"""Guess the year, day and part that a path names."""

import re
from pathlib import Path
from typing import NamedTuple

from aoc.solvers.scripts.config.patterns import DAY_WORD, PARTS, number

YEAR = r"(?<!\d)20(?:1[5-9]|[2-9]\d)(?=\D|$|(?:12)?[0-2]\d(?!\d))"
SHORT_YEAR = r"(?i)(?<![a-z])(?:aoc|advent(?:.?of.?code)?|year|y)[-_ ']?(1[5-9]|[23]\d)(?!\d)"
NUMBER = r"(0?[1-9]|1\d|2[0-5])(?!\d)"
DAY_AND_PART = r"(0[1-9]|1\d|2[0-5])(?=[12]$)"  # as in 051.py
WORDS_BEFORE_DAY = "aoc|advent|adventofcode|problem|puzzle|solution|solve|sol|ex|p|q|a"
DECEMBER = r"\{year\}(?:-12-|_12_|12(?=\d\d))"
DAYS = [  # the ways in which a path may give the day, the most reliable first
    rf"(?i)(?:day|(?<![a-z])(?:d|dec|december)|{DECEMBER}|(?<=aoc\d\d)[-_])[-_ .]*{NUMBER}",
    rf"(?i)(?:^|/|\{{year\}}[-_ .]?){NUMBER}",
    rf"(?i)(?<![a-z])(?:{WORDS_BEFORE_DAY})[-_ ]?{NUMBER}",
    rf"(?i:^|/|day[-_ ]?){DAY_AND_PART}",
    rf"(?i:day)[-_ ]?({DAY_WORD})",
]
DAY_TWICE = r"(?i)^(0[1-9]|1\d|2[0-5])/aoc\1(?![-_]\d\d)"  # 17/aoc17-1.py is for day 17
AFTER_TITLE = rf"(?i)[a-z][-_ ]?{NUMBER}"  # as in sonar_sweep_1.py
ANY_PART = "|".join(PARTS)
NAMED_PART = rf"(?i)(?:part|(?<![a-z])(?:pt|p|star|task))[-_ ]?({ANY_PART})(?![a-z\d])"
LAST_PART = rf"(?i)((?<![v\d])[12]|(?<![a-z\d])(?:{ANY_PART}))$"
FOLDER_PART = r"(?i)^[-_]?([ab])/"
BOTH_PARTS = r"(?i)(?<!\d)1[-_ &+]*(and)?[-_ ]*(part|p)?2"


class Guess(NamedTuple):
    year: int | None
    day: int
    part: int | None
    pattern: str  # the path, with placeholders
    loose_pattern: str  # the same, with * in place of what may be the day's title
    follows_title: bool  # as in sonar_sweep_1.py, where the number may not be a day at all


def year_in(text: str) -> int | None:
    """Return the year in a name or a text, or None if there is none or there are several."""
    years = set(re.findall(YEAR, text)) or {f"20{y}" for y in re.findall(SHORT_YEAR, text)}
    return int(years.pop()) if len(years) == 1 else None


def guess(root: Path, path: Path, usual_year: int | None) -> Guess | None:
    """Return the year, day, part and pattern of a file's path, or None if the path has no day."""
    stem = path.relative_to(root).as_posix().removesuffix(path.suffix)
    is_day_twice = usual_year and re.search(DAY_TWICE, stem)
    year = None if is_day_twice else year_in(stem)
    stem = re.sub(YEAR, "{year}", stem) if year else stem
    start = 0
    if not year and (short := re.match(r"(1[5-9]|2\d)/(?=.*(?i:day|\d\d))", stem)):
        has_later_day = re.search(r"(?i)day\D?\d|/\d\d(/|$)", stem[2:])
        if has_later_day and not usual_year:  # as in 21/day05
            year, start = 2000 + int(short[1]), 2
    elif year and "{year}" not in stem and (short := re.search(SHORT_YEAR, stem)):
        start = short.end()
    elif _has_month_folder(root, path):
        start = stem.index("{year}/12/") + len("{year}/12")
    forms = [rf"^{NUMBER}"] if is_day_twice else [*DAYS, AFTER_TITLE]
    day_matches = (re.compile(form).search(stem, start) for form in forms)
    day_match = next(filter(None, day_matches), None)
    if not day_match:
        return None
    day, head, tail = number(day_match[1]), stem[: day_match.start(1)], stem[day_match.end(1) :]
    head = re.sub(rf"(?i)(^|/|day[-_ ]?)0?{day}(?=/)", r"\1{day}", head)
    tail, part = _with_part(_with_day(tail, day, path), NAMED_PART, LAST_PART, FOLDER_PART)
    if not part:
        head, part = _with_part(head, NAMED_PART)
    follows_title = day_match.re.pattern == AFTER_TITLE
    loose_head = re.sub(r"[^/{}]*[^-_ /{}]([-_ ]?)$", r"*\1", head) if follows_title else head
    pattern = f"{head}{{day}}{tail}{path.suffix}"
    loose = f"{loose_head}{{day}}{_loosened(tail)}{path.suffix}"
    return Guess(year or usual_year, day, part, pattern, loose, follows_title)


def _has_month_folder(root: Path, path: Path) -> bool:
    """Return whether the file is in a folder such as 2021/12 where 12 is the month, not a day.

    That is assumed if the year's folder has no other numbered entry.
    """
    for folder in path.relative_to(root).parents:
        if folder.name == "12" and re.fullmatch(YEAR, folder.parent.name):
            return [other.name for other in (root / folder.parent).glob("[0-9]*")] == ["12"]
    return False


def _with_part(text: str, *forms: str) -> tuple[str, int | None]:
    """Return the text with `{part}` in place of the first mark of a part, and that part."""
    mark = next(filter(None, (re.search(form, text) for form in forms)), None)
    if not mark or re.search(BOTH_PARTS, text):
        return text, None
    return text[: mark.start(1)] + "{part}" + text[mark.end(1) :], PARTS[mark[1].lower()]


def _with_day(text: str, day: int, path: Path) -> str:
    """Put `{day}` where the rest of a path repeats the day, as `05/day05.py` does.

    `day1/1.py` is left alone if there is a `2.py` beside it, because the 1 is then a part.
    """
    if day <= 2 and path.stem.isdigit():
        other = path.stem.replace(str(day), str(3 - day))
        if path.with_stem(other).exists():
            return text
    lead = r"(?:day|(?<![a-z])d|aoc|\{year\})[-_ ]?|/" + (r"|(?<!\d)" if day > 2 else r"|(?=0)")
    return re.sub(rf"(?i)({lead})(?<!\d)0?{day}(?!\d)", r"\1{day}", text, count=2)


def _loosened(tail: str) -> str:
    """Put * for what may be a title in the piece of a path that follows the day.

    For example, `_fuel/rocket` becomes `*/*`, and `_fuel/main` becomes `*/main`.
    """
    rest, *inner = tail.split("/")
    if inner and not re.fullmatch(r"(?i)main|solutions?|solve|index|.*\{day\}.*", inner[-1]):
        inner[-1] = _starred(inner[-1])
    return "/".join([_starred(rest), *inner])


def _starred(text: str) -> str:
    """Replace the text with *, but keep the part: `_fuel_part{part}` becomes `*_part{part}`."""
    pieces = re.split(r"(?i)([-_. ]?(?:part|pt|p)?[-_ ]?\{part\})", text)
    pieces[::2] = ["*" if piece else "" for piece in pieces[::2]]
    return "".join(pieces)
