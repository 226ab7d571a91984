"""The year, day and part that a path seems to name."""

import re
from pathlib import Path
from typing import NamedTuple

from aoc.solvers.scripts.config.patterns import PARTS

YEAR = r"(?<!\d)20(?:1[5-9]|[2-9]\d)(?=\D|$|[0-2]\d(?!\d))"
SHORT_YEAR = r"(?i)(?<![a-z])(?:aoc|advent(?:.?of.?code)?|year|y)[-_ ']?(1[5-9]|[23]\d)(?!\d)"
NUMBER = r"(0?[1-9]|1\d|2[0-5])(?!\d)"
LEADS = "aoc|advent|adventofcode|problem|puzzle|solution|solve|sol|ex|p|q|a"
DAYS = [  # the surest first
    rf"(?i)(?:day|(?<![a-z])(?:d|dec|december)|\{{year\}}-12-|(?<=aoc\d\d)[-_])[-_ .]*{NUMBER}",
    rf"(?i)(?:^|/|\{{year\}}[-_ .]?){NUMBER}",
    rf"(?i)(?<![a-z])(?:{LEADS})[-_ ]?{NUMBER}",
]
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
    loose_pattern: str  # with * too, for what may be the day's title


def year_in(text: str) -> int | None:
    """The only year in a name or a text."""
    years = set(re.findall(YEAR, text)) or {f"20{y}" for y in re.findall(SHORT_YEAR, text)}
    return int(years.pop()) if len(years) == 1 else None


def guess(root: Path, name: str, usual_year: int | None) -> Guess | None:
    """None for a path with no day in it."""
    stem, suffix = name.removesuffix(Path(name).suffix), Path(name).suffix
    year = year_in(stem)
    stem = re.sub(YEAR, "{year}", stem) if year else stem
    start = 0
    if not year and (short := re.match(r"(1[5-9]|2\d)/(?=.*(?i:day|\d\d))", stem)):
        has_later_day = re.search(r"(?i)day\D?\d|/\d\d(/|$)", stem[2:])
        if has_later_day and not usual_year:  # as in 21/day05
            year, start = 2000 + int(short[1]), 2
    elif year and "{year}" not in stem and (short := re.search(SHORT_YEAR, stem)):
        start = short.end()
    day_match = next(filter(None, (re.compile(form).search(stem, start) for form in DAYS)), None)
    if not day_match:
        return None
    day, head, tail = int(day_match[1]), stem[: day_match.start(1)], stem[day_match.end(1) :]
    head = re.sub(rf"(?i)(^|/|day[-_ ]?)0?{day}(?=/)", r"\1{day}", head)
    tail, part = _with_part(_with_day(tail, day, root / name), NAMED_PART, LAST_PART, FOLDER_PART)
    if not part:
        head, part = _with_part(head, NAMED_PART)
    pattern, loose = (f"{head}{{day}}{end}{suffix}" for end in (tail, _loosened(tail)))
    return Guess(year or usual_year, day, part, pattern, loose)


def _with_part(text: str, *forms: str) -> tuple[str, int | None]:
    mark = next(filter(None, (re.search(form, text) for form in forms)), None)
    if not mark or re.search(BOTH_PARTS, text):
        return text, None
    return text[: mark.start(1)] + "{part}" + text[mark.end(1) :], PARTS[mark[1].lower()]


def _with_day(text: str, day: int, path: Path) -> str:
    """The day may come again, as in 05/day05.py. In day1/1.py it does not, if 2.py is beside it."""
    if day <= 2 and path.stem.isdigit():
        other = path.stem.replace(str(day), str(3 - day))
        if path.with_stem(other).exists():
            return text
    lead = r"(?:day|(?<![a-z])d|aoc|\{year\})[-_ ]?|/" + (r"|(?<!\d)" if day > 2 else r"|(?=0)")
    return re.sub(rf"(?i)({lead})(?<!\d)0?{day}(?!\d)", r"\1{day}", text, count=2)


def _loosened(tail: str) -> str:
    """The rest of the day's own folder or file name, and an odd file name, may be a title."""
    rest, *inner = tail.split("/")
    if inner and not re.fullmatch(r"(?i)main|solutions?|solve|index|.*\{day\}.*", inner[-1]):
        inner[-1] = _starred(inner[-1])
    return "/".join([_starred(rest), *inner])


def _starred(text: str) -> str:
    """All but the part's mark gives way to a *."""
    pieces = re.split(r"(?i)([-_. ]?(?:part|pt|p)?[-_ ]?\{part\})", text)
    pieces[::2] = ["*" if piece else "" for piece in pieces[::2]]
    return "".join(pieces)
