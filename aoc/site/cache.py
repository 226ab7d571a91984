"""Read and repair one day's files in aocd's cache, without the slow import of aocd."""

import json
import os
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from aoc.site import files
from aoc.site.replies import Attempt
from aoc.text import normalize

PART_LETTERS = {1: "a", 2: "b"}
# A real input can start with "<" too, so look for tags that only HTML has.
HTML = re.compile(r"<!doctype html|<html\b|</(html|head|body|title|h1|p|div|pre)>", re.IGNORECASE)
NOTICES = ("Puzzle inputs differ by user", "Please don't repeatedly request")
REPLY_BYTES = 2000  # more than any reply needs in the log


def is_input(text: str) -> bool:
    """Return whether the text can be a puzzle input, rather than an error page or a notice."""
    start = text.lstrip()
    is_page = start.startswith("<") and HTML.search(start)
    return bool(start) and not is_page and not start.startswith(NOTICES)


def is_puzzle_page(html: str) -> bool:
    return 0 < html.count("<article") == html.count("</article>")


def read_log(path: Path) -> list[Attempt]:
    """Return the complete entries in aocd's log of submissions, even if the file is damaged."""
    return list(_records(files.read(path)))


def _records(text: str) -> Iterator[Attempt]:
    for start in re.finditer(r'\{\s*"', text):
        with suppress(ValueError, KeyError):
            record, _ = json.JSONDecoder().raw_decode(text, start.start())
            yield Attempt(*(str(record[field]) for field in Attempt._fields))


def cooldown_deadline(folder: Path) -> float:
    """Return the time at which the account may submit again, from the logs of all its days."""
    logs = [log for log in folder.glob("*_post.json") if log.stat().st_mtime > time.time() - 86400]
    return max((_deadline(attempt, log) for log in logs for attempt in read_log(log)), default=0.0)


def _deadline(attempt: Attempt, log: Path) -> float:
    """Return when the attempt's wait ends. If it is dated in the future, use the file's date."""
    past = [when for when in (attempt.time, log.stat().st_mtime) if when <= time.time() + 1]
    return past[0] + attempt.wait if past and attempt.wait else 0.0


class DayCache:
    """One account's cached files for one day."""

    def __init__(self, folder: Path, year: int, day: int) -> None:
        stem = f"{year}_{day:02}"
        self.input_path = folder / f"{stem}_input.txt"
        self.log_path = folder / f"{stem}_post.json"
        self.pending_path = folder / f"{stem}_pending.txt"  # aocd does not use this file
        self.answer_paths = {
            part: folder / f"{stem}{x}_answer.txt" for part, x in PART_LETTERS.items()
        }
        self.page_paths = [  # by the number of stars earned
            folder.parent / "prose" / f"{stem}_prose.0.html",
            folder / f"{stem}_prose.1.html",
            folder / f"{stem}_prose.2.html",
        ]

    def input(self) -> str | None:
        text = normalize(files.read(self.input_path))
        return text if is_input(text) else None

    def attempts(self, part: int) -> list[Attempt]:
        return [
            attempt for attempt in read_log(self.log_path) if attempt.part == PART_LETTERS[part]
        ]

    def accepted(self, part: int) -> str | None:
        """Return the answer that the site accepted for this part, if it is known."""
        if saved := files.read(self.answer_paths[part]).strip():
            return saved
        return next((a.value.strip() for a in self.attempts(part) if a.verdict == "right"), None)

    def page(self, least_stars: int = 0) -> str | None:
        """Return the most complete cached page, if it shows at least this many stars."""
        pages = map(files.read, reversed(self.page_paths[least_stars:]))
        return next(filter(is_puzzle_page, pages), None)

    def stars(self) -> int:
        if self.accepted(2) or self.page(least_stars=2):
            return 2
        return 1 if self.accepted(1) else 0

    def is_pending(self, part: int, value: str) -> bool:
        """Return whether this value was posted without its reply being recorded."""
        return files.read(self.pending_path) == f"{part} {value}"

    def set_pending(self, part: int, value: str) -> None:
        """Note the value that is about to be posted. Raise if there is no room to log a reply."""
        self._write_log(read_log(self.log_path))
        mark, room = f"{part} {value}", self.log_path.stat().st_size + REPLY_BYTES
        files.write(self.pending_path, mark.ljust(room))
        os.truncate(self.pending_path, len(mark.encode()))  # this frees the room for the log

    def clear_pending(self) -> None:
        self.pending_path.unlink(missing_ok=True)

    def record(self, attempt: Attempt) -> None:
        """Add the attempt to the log and, if it was right, save it as the accepted answer."""
        self._write_log([*read_log(self.log_path), attempt])
        for part, path in self.answer_paths.items():
            if attempt.verdict == "right" and attempt.part == PART_LETTERS[part]:
                files.write(path, attempt.value)

    def lost_answers(self) -> list[int]:
        """Return the parts whose answer file is empty, as when aocd was killed while writing."""
        paths = self.answer_paths.items()
        return [part for part, path in paths if path.exists() and not files.read(path).strip()]

    def repair(self) -> None:
        """Repair or delete damaged files, which aocd never does. The caller must hold the lock."""
        if self.log_path.exists():
            try:
                json.loads(files.read(self.log_path))
            except ValueError:
                self._write_log(read_log(self.log_path))
        for part in self.lost_answers():
            if answer := self.accepted(part):
                files.write(self.answer_paths[part], answer)
            else:
                self.answer_paths[part].unlink()
        for path in self.page_paths:
            if not is_puzzle_page(files.read(path)):
                path.unlink(missing_ok=True)

    def _write_log(self, attempts: list[Attempt]) -> None:
        files.write(self.log_path, json.dumps([a._asdict() for a in attempts], indent=2))
