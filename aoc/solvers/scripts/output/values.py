"""The values in a script's output, each with the part that a label gives it."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

ESCAPE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
UNIT = r"(?:[nuµμm]?s|m?secs?|(?:nano|micro|milli)?seconds?|millis|micros)\b"
NOISE = re.compile(
    r"""(?ix)
    ^\W*\d{4}[-/]\d\d[-/]\d\d[ T][\d:.,]+ | ^(?:info|warning):\w+:    # a logger's prefix
    | \b(?:advent\ of\ code|aoc|year)\W*20\d\d\b | \b20\d\d\W+(?=day)
    | \bday[\ _]?\d\d?\b(?![.-][12]\b)(?:\W+20\d\d\b(?=\W*(?:part|[-=*]*$)))?(?<!:\ 20\d\d)
    """
)
TIMING = re.compile(
    rf"""(?ix)
    (?:\b(?:(?:total|execution|run|solve)\ )?(?:time|elapsed|duration|runtime|took|in|taken)\b\W*)*
        (?<![\w.,])\d+(?:\.\d+)?(?:e-\d+)?\ ?{UNIT}
    | \b(?:time|elapsed|duration|runtime|took)(?:\ taken|\ time|\ \({UNIT}\))?\W*\d[\d.:e-]*\W*$
    | \b\d+:\d\d:\d\d(?:\.\d+)?
    """
)
ONE, TWO = r"(?:0?1|one|a|i)", r"(?:0?2|two|b|ii)"
NOUN = r"(?:answer|ans|solution|sol|result|res|puzzle|problem|task|question|challenge)"
LABEL_FORM = r"""
    (?<![a-z])(?:part|pt\.?|star)[\ _#-]*{n}(?![a-z0-9])
    | (?<![a-z])p{digit}(?![a-z0-9])
    | \b{noun}[\ _#-]*{n}(?=\ ?[:=)]|\ is\ |\ -|\ +\d+$)
    | \b{nth}\ (?:part|star|half|answer|solution|puzzle|result|task)\b
    | ^\W*(?:{nth}|{medal}(?:\ star)?)(?=\ ?[:=])
    | ^[\[(\#\ ]*(?:(?:day\ ?)?\d\d?[.-]|day\ ?\d\d?(?=[ab])|\d\d?(?=[ab]))?[{digit}{letter}]
        (?:\ ?[:)\]]|\.)(?=\ |$)
"""
LABEL = re.compile(
    "(?ix)({})|({})".format(
        LABEL_FORM.format(n=ONE, digit=1, letter="a", nth="first", medal="silver", noun=NOUN),
        LABEL_FORM.format(n=TWO, digit=2, letter="b", nth="second", medal="gold", noun=NOUN),
    )
)
SAMPLE = re.compile(r"(?i)(?<![a-z])(?:tests?|samples?|examples?|demo|expected|debug)(?![a-z])")
REAL = re.compile(r"(?i)(?<![a-z])(?:real|actual|input|puzzle|solutions?|answers?)(?![a-z])")
WRAPPER = re.compile(r"\b(?:np\.\w+|Some|Ok)\(([^()]*)\)|\b(\d+)n\b")
NUMBER = re.compile(r"(?<![\w.,-])-?\d+(?:,\d{3})*(?:\.0+)?(?![\w-]|[.,]\d)")
TOKEN = re.compile(r"-?\w[\w,=-]*")
ANSWER_IS = re.compile(
    r"(?i)\W*(?:(?:the|final|my|puzzle) )*(?:answer|solution|result)(?: is\b|\b)"
)
NOT_BARE = re.compile(r"^[(\[{]|\s|^[a-zA-Z_]\w*[=:]")
NOTHING = re.compile(r"(?i)none|null|nil|undefined|todo|tbd|n/a|not .*|unsolved|\?+")
TALK = re.compile(
    r"[A-Z][a-z]+|[a-zA-Z_]\w*=.*|(?i:done|ok|start|end|true|false|passed|finished|\w+ing|error)"
)
PUNCTUATION = " \t:=->→|*!.,;'\"`()[]{}⭐🌟🎄✔✓"
HEIGHTS = 6, 10  # of block letters
MOST_NUMBERS = 4  # in a line that may hold an answer


class Value(NamedTuple):
    text: str | None  # None: a label says that there is no answer
    part: int | None = None
    is_plain: bool = True  # it stands alone, not in a sentence
    is_guess: bool = False
    is_word: bool = False
    is_drawn: bool = False


def values(output: str) -> list[Value]:
    """A label with no value of its own is a heading, which labels what comes up to the next.

    What lies between a heading such as "Example" and one such as "Real input" is left out.
    """
    found: list[Value] = []
    heading = sample_start = None
    for line in _lines(output):
        if isinstance(line, Value):
            found.append(line._replace(part=heading))
            continue
        text = NOISE.sub(" ", WRAPPER.sub(r"\1\2", line)).strip()
        text, timings = TIMING.subn(" ", text)
        labels = list(LABEL.finditer(text))
        own = list(_labelled(text, labels) if labels else _unlabelled(text))
        has_number = any(not value.is_word for value in own)
        if SAMPLE.search(text):
            sample_start = len(found) if sample_start is None and not has_number else sample_start
            continue
        if sample_start is not None and not (has_number or labels) and REAL.search(text):
            del found[sample_start:]
            sample_start = None
        if labels:
            heading = None if own or timings else labels[-1].lastindex
            found += own
        else:
            found += [value._replace(part=heading) for value in own]
    return found


def _lines(output: str) -> Iterator[str | Value]:
    """Block letters come as their value."""
    lines = [line.rstrip("\r").rpartition("\r")[2] for line in output.split("\n")]
    for is_drawn, group in groupby((line for line in lines if len(line) < 5000), _is_drawn):
        rows = list(group)
        if is_drawn and len(rows) >= min(HEIGHTS) and (letters := _letters(rows)):
            yield Value(letters, is_drawn=True)
        else:
            yield from (ESCAPE.sub("", row) for row in rows)


def _is_drawn(line: str) -> bool:
    plain = ESCAPE.sub("", line)
    kinds = set(plain) - set(" ,'[]")
    is_short_number = len(plain) < 16 and plain.isdigit()
    return bool(plain) and len(kinds) <= 2 and not is_short_number


def _letters(rows: list[str]) -> str | None:
    """Another picture, or a rule, may touch them from above or below."""
    from aoc.letters import read_letters

    if "[" in ESCAPE.sub("", rows[-1]):  # printed as lists
        rows = [re.sub(r"^ ?\[+|\]+|, |'", "", row) for row in rows]
    choices = [rows, *(rows[-h:] for h in HEIGHTS), *(rows[-h - 1 : -1] for h in HEIGHTS)]
    return next(filter(None, map(read_letters, dict.fromkeys(map("\n".join, choices)))), None)


def _labelled(line: str, labels: list[re.Match[str]]) -> Iterator[Value]:
    ends = [*(label.start() for label in labels[1:]), len(line)]
    for label, end in zip(labels, ends):
        found = _phrase(line[label.end() : end])
        if not found and len(labels) == 1:  # as in "42 (part 1)"
            found = [value for value in _phrase(line[: label.start()]) if not value.is_word]
        yield from (value._replace(part=label.lastindex) for value in found)


def _unlabelled(line: str) -> Iterator[Value]:
    """Only a value that stands alone is more than a guess."""
    if lead := ANSWER_IS.match(line):
        line = _trim(line[lead.end() :])
    is_bare = not NOT_BARE.search(line.strip(" *!>"))
    for value in _phrase(line):
        if value.text is not None:
            is_plain = is_bare and value.is_plain
            yield value if is_plain else value._replace(is_plain=False, is_guess=True)


def _phrase(text: str) -> list[Value]:
    """A value by itself, or the one that ends a phrase, or else the phrase's few numbers."""
    text = _trim(text)
    if NOTHING.fullmatch(text):
        return [Value(None)]
    if value := _token(text):
        return [value]
    numbers = [value for word in NUMBER.findall(text) if (value := _token(word))]
    *start, end = re.split(r"[:=]|->| is ", text)
    if start and (last := _token(_trim(end))):
        has_more = len(start) > 1 and len(numbers) > 1  # as in "x=3, y=4"
        return [last._replace(is_plain=False, is_guess=last.is_guess or has_more)]
    is_sure = len(numbers) == 1 and not numbers[0].is_guess
    few = numbers if len(numbers) <= MOST_NUMBERS else []
    return [value._replace(is_plain=False, is_guess=not is_sure) for value in few]


def _token(text: str) -> Value | None:
    if text.isdecimal():  # the usual case, which need not wait for the patterns to compile
        return Value(text)
    if re.fullmatch(r"-?\d+\.0+", text):
        whole = text.partition(".")[0]
        return Value(whole if abs(int(whole)) < 2**53 else text)  # a larger one has lost digits
    if re.fullmatch(r"-?\d+\.\d+(e[-+]\d+)?", text):
        return Value(text, is_plain=False)
    if re.fullmatch(r"[1-9]\d{0,2}(,\d{3}){2,}|\d,\d{3}", text):  # it may be a list
        return Value(text.replace(",", ""), is_guess=True)
    if TOKEN.fullmatch(text) and not TALK.fullmatch(text):
        return Value(text, is_word=not re.fullmatch(r"[-\d,=]+", text))
    return None


def _trim(text: str) -> str:
    """Without the punctuation around it, but with a number's sign."""
    trimmed = text.strip(PUNCTUATION)
    before = text.partition(trimmed or " ")[0]
    is_negative = trimmed[:1].isdigit() and before.endswith("-") and not before.endswith("--")
    return "-" * is_negative + trimmed
