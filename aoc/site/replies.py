"""Interpret the site's replies to answers, and find the answers that they rule out."""

import re
from collections.abc import Iterable
from datetime import datetime
from typing import Literal, NamedTuple

Verdict = Literal["right", "wrong", "too soon", "wrong level", "unknown"]

PHRASES: dict[str, Verdict] = {
    "That's the right answer": "right",
    "That's not the right answer": "wrong",
    "You gave an answer too recently": "too soon",
    "You don't seem to be solving the right level": "wrong level",
}
NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
UNSTATED_WAIT = 60  # seconds, the shortest lock-out that the site gives


class Attempt(NamedTuple):
    """One submitted answer and the site's reply, as stored in aocd's log."""

    part: str  # "a" or "b"
    value: str
    when: str
    message: str

    @property
    def verdict(self) -> Verdict:
        return next((v for phrase, v in PHRASES.items() if phrase in self.message), "unknown")

    @property
    def hint(self) -> str | None:
        match = re.search(r"your answer is (too high|too low)", self.message)
        return match[1] if match else None

    @property
    def wait(self) -> int:
        """The seconds that the site wanted before the next answer."""
        if match := re.search(r"You have ((?:\d+[hms] ?)+) left to wait", self.message):
            units = {"h": 3600, "m": 60, "s": 1}
            return sum(int(n) * units[unit] for n, unit in re.findall(r"(\d+)(\w)", match[1]))
        if match := re.search(r"wait (\w+) (minute|second)", self.message):
            count = NUMBERS.index(match[1]) + 1 if match[1] in NUMBERS else _integer(match[1])
            return (1 if count is None else count) * (60 if match[2] == "minute" else 1)
        return UNSTATED_WAIT if self.verdict == "too soon" else 0

    @property
    def time(self) -> float:
        try:
            return datetime.fromisoformat(self.when).timestamp()
        except ValueError:
            return 0.0


def objection(value: str, attempts: Iterable[Attempt]) -> str | None:
    """Return why earlier replies for a part show that this value is wrong, or None."""
    number = _integer(value)
    for attempt in attempts:
        if attempt.verdict != "wrong":
            continue
        if attempt.value == value:
            return f"{value} was already rejected" + (f" as {attempt.hint}" if attempt.hint else "")
        bound = _integer(attempt.value)
        if bound is None or not attempt.hint:
            continue
        if number is None:
            return f"{value} is not a number, and {bound} was {attempt.hint}"
        if number >= bound if attempt.hint == "too high" else number <= bound:
            return f"{value} is {attempt.hint}: {bound} already was"
    return None


def _integer(text: str) -> int | None:
    return int(text) if re.fullmatch(r"-?[0-9]{1,4000}", text) else None
