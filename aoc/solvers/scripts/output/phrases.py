"""Find the values in a phrase, which is a line of output or the piece of it after a label."""

import re
from typing import NamedTuple

PUNCTUATION = " \t:=->→|*#~_!.,;'\"`()[]{}⭐🌟🎄✔✓"
FILLER = (  # words that may stand between a label and its value, and change nothing
    r"(?i)(?:\W*\b(?:the|my|your|final|puzzle|answer|ans|solution|result|output|for|to|of|is)\b)*"
)
NUMBER = r"(?<![\w.,+-])-?\d+(?:,\d{3})*(?:\.0+)?(?![\w-]|[.,]\d)"
FLOAT = r"-?\d+(?:\.\d+(?:[eE][-+]?\d+)?|[eE][-+]\d+)"
WORD = r"-?\w[\w,=-]*"
NO_ANSWER = r"(?i)none|null|nil|undefined|todo|tbd|n/a|not .*|unsolved|unknown|impossible|\?+"
WITH_THOUSANDS = r"[1-9]\d{0,2}(?:,\d{3})+"  # as in 65,313, which may also be a pair of numbers
REMARK = (  # words that a script prints as messages, and not as its answer
    r"[A-Z][a-z]+|[a-zA-Z_]\w*=.*|(?i:\w+ing|done|ok|start|end|true|false|yes|no|here|found|error"
    r"|nan|inf|(?:pass|fail|finish|start|solv|complet|load|pars|skipp|comput|execut)ed)"
)
ANSWER_WORD = (
    r"(?i)(?<![a-z])(?:answer|ans|result|solution|output|total|sum|product|score)(?![a-z])"
)
SEPARATOR = r"[:=]|->| is | are "
ADJECTIVE = r" are [a-z]+$"  # as in "42 reports are safe"
ASIDE = r"([^(\d]*\d[^(]*) \([^()a-z]*[a-z][^()]*\)\W*"  # as in "sum = 42 (after 7 steps)"
PAIR = r"[(\[]? ?(-?\d+),? +(-?\d+) ?[)\]]?"
MOST_NUMBERS = 4  # in a line that may hold an answer

# A value's rank says how much it looks like an answer, judging only by its line. From low to high:
#   MENTIONED      the 80 in "42 after 80 days"
#   LIKELY         the 42 in "42 after 80 days"
#   INTRODUCED     "steps = 42"
#   CALLED_ANSWER  "The sum is 42"
#   ALONE          "42"
MENTIONED, LIKELY, INTRODUCED, CALLED_ANSWER, ALONE = range(5)


class Found(NamedTuple):
    text: str | None  # None if the phrase says that there is no answer, as "TODO" does
    rank: int


def is_word(text: str) -> bool:
    return not text.isdecimal() and not re.fullmatch(rf"[-\d,=]+|{FLOAT}", text)


def is_filler(text: str) -> bool:
    """Return whether the text is only punctuation and words such as "the answer is"."""
    return not _without_filler(text).strip(PUNCTUATION)


def values_in(phrase: str) -> list[Found]:
    """Return the values in a phrase. At most one ranks above MENTIONED, or both of `42 7`."""
    if phrase.isdecimal():
        return [Found(phrase, ALONE)]
    rest = _without_filler(phrase)
    text = _trimmed(rest)
    if re.fullmatch(NO_ANSWER, text):
        return [Found(None, ALONE)]
    if re.fullmatch(WITH_THOUSANDS, text):
        spellings = text, text.replace(",", "")
        return [Found(each, LIKELY if each == _value(text) else MENTIONED) for each in spellings]
    if value := _value(text):
        is_in_list = bool(re.search(rf"[(\[{{]\W?{re.escape(text)}", rest))
        is_rounded = not re.fullmatch(r"-?\d+(\.0+)?|[^.]*|.*[eE].*", text)
        return [Found(value, LIKELY if is_in_list or is_rounded else ALONE)]
    if pair := re.fullmatch(PAIR, rest.strip(" :")):
        return [Found(number, LIKELY) for number in pair.groups()]
    if aside := re.fullmatch(ASIDE, phrase):
        return _values_before_aside(aside[1], phrase[aside.end(1) :])
    return _values_in_sentence(phrase, text)


def _values_before_aside(phrase: str, aside: str) -> list[Found]:
    """Return the values of a phrase that ends in brackets, whose numbers are only mentioned."""
    found = [Found(text, min(rank, CALLED_ANSWER)) for text, rank in values_in(phrase)]
    return found + [Found(_value(number), MENTIONED) for number in re.findall(NUMBER, aside)]


def _values_in_sentence(phrase: str, text: str) -> list[Found]:
    numbers = list(re.finditer(NUMBER, text))
    *start, end = re.split(SEPARATOR, text)
    last = _value(_trimmed(end)) if start else None
    if numbers and re.search(ADJECTIVE, text):
        last = None
    if not (last or numbers) and (capitals := re.search(r"[a-z] ([A-Z]{3,})$", text)):
        return [Found(capitals[1], LIKELY)]  # as in "The crates on top were CMZ"
    if len(numbers) > MOST_NUMBERS:
        return [Found(last, LIKELY)] if last else []
    texts = [_value(number[0]) for number in numbers]
    if last and last not in texts[-1:]:
        texts.append(last)
    if not texts:
        return []

    main, rank = len(texts) - 1, INTRODUCED if last else LIKELY
    if words := list(re.finditer(ANSWER_WORD, text)):
        following = [i for i, number in enumerate(numbers) if number.start() > words[-1].start()]
        main = following[0] if following and not last else main
    elif not last and numbers[0].start() == 0:
        main = 0  # as in "42 after 80 days"
    rank = CALLED_ANSWER if re.search(ANSWER_WORD, phrase) else rank
    return [Found(text, rank if i == main else MENTIONED) for i, text in enumerate(texts)]


def _value(text: str) -> str | None:
    """Return the value that a single word stands for, if it can be an answer."""
    if re.fullmatch(r"-?\d+\.0+", text):
        whole = text.partition(".")[0]
        return whole if abs(float(whole)) < 2**53 else text  # a larger float has lost digits
    if re.fullmatch(FLOAT, text):
        return text.lower()
    if re.fullmatch(r"[1-9]\d{0,2}(,\d{3}){2,}|\d,\d{3}", text):  # these are rarely coordinates
        return text.replace(",", "")
    if re.fullmatch(r"[1-9]\d{0,2}(_\d{3})+", text):
        return text.replace("_", "")
    return text if re.fullmatch(WORD, text) and not re.fullmatch(REMARK, text) else None


def _without_filler(text: str) -> str:
    return re.sub(FILLER, "", text, count=1)


def _trimmed(text: str) -> str:
    """Return the text without the punctuation around it, but with a number's sign."""
    trimmed = text.strip(PUNCTUATION)
    before = text.partition(trimmed or " ")[0]
    is_negative = trimmed[:1].isdigit() and before.endswith("-") and not before.endswith("--")
    return "-" * is_negative + trimmed
