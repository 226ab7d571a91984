"""Space out a request that players repeat, by saving its reply and reusing it for a while."""

import json
import math
import time
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from aoc.errors import AocError, ServerFault, SiteError, Unreachable
from aoc.site import files

INTERRUPTED = "the last request was interrupted"


class SavedReply(NamedTuple):
    """The last good reply to a request, and the outcome of the latest try. It is saved as JSON."""

    text: str = ""
    fetched: float = 0  # when `text` arrived
    asked: float = 0  # when the latest request was made
    problem: str = ""  # why the latest request failed, if it did
    refused: str = ""  # a digest of the token or key, if that may be why it failed
    interval: float = 900  # the least number of seconds between two requests

    @property
    def age(self) -> float:
        return max(0, time.time() - self.fetched)

    @property
    def wait(self) -> float:
        """The seconds until the request may be made again."""
        since = abs(time.time() - self.asked)  # `asked` is in the future if the clock was wrong
        return max(0, self.interval - since)

    def require_text(self) -> "SavedReply":
        """Return this reply. If there has never been a good one, raise its problem instead."""
        if self.text:
            return self
        if not self.wait:
            raise AocError(self.problem)
        unless = ", or with another token or key" if self.refused else ""
        minutes = math.ceil(self.wait / 60)
        raise AocError(f"{self.problem}; the site may be asked again in {minutes} min{unless}")


def request_or_reuse(
    path: Path, secret: str, interval: float, request: Callable[[], str]
) -> SavedReply:
    """Return the reply saved at `path`, calling `request` first if `interval` seconds have passed.

    A failed request counts as a request. But if the site refused `secret`, which is the token or
    view key, then another secret may be tried at once.
    """

    def is_due(saved: SavedReply) -> bool:
        return not saved.wait or saved.refused not in ("", digest(secret))

    saved = read_saved(path)
    if is_due(saved) or saved.problem == INTERRUPTED:  # another run's request may still be going
        with files.lock():
            if is_due(saved := read_saved(path)):  # another run may have asked while we waited
                saved = _request(path, saved._replace(interval=interval), secret, request)
    return saved.require_text()


def _request(path: Path, old: SavedReply, secret: str, request: Callable[[], str]) -> SavedReply:
    # Save the attempt first, so that a kill or a full disk cannot lead to a second request.
    new = old._replace(asked=time.time(), problem=INTERRUPTED, refused="")
    _save(path, new)
    try:
        new = new._replace(text=request(), fetched=time.time(), asked=time.time(), problem="")
    except Unreachable as error:  # the site got nothing, so this does not count
        _save(path, old)
        return old._replace(problem=str(error), asked=0)
    except AocError as error:
        if isinstance(error, SiteError) and not isinstance(error, ServerFault):
            new = new._replace(problem=error.cause)
        else:
            new = new._replace(problem=str(error), refused=digest(secret))
    _save(path, new)
    return new


def digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def read_saved(path: Path) -> SavedReply:
    try:
        return SavedReply(**json.loads(files.read(path)))
    except (ValueError, TypeError):
        return SavedReply()


def _save(path: Path, reply: SavedReply) -> None:
    files.write(path, json.dumps(reply._asdict()))
