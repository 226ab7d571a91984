"""Session tokens: finding, cleaning and storing them where aocd does."""

import json
import os
import re
from pathlib import Path

from aoc.errors import AocError
from aoc.site import files
from aoc.text import read_file

HOW_TO_SET = "run `aoc login`, or set AOC_SESSION to your adventofcode.com session cookie"


class Token:
    """A cleaned token. Its repr does not show it."""

    def __init__(self, raw: str, origin: str, renewal: str = "run `aoc login`") -> None:
        self.origin = origin
        self.renewal = renewal
        # aocd takes the first word, so a note may follow the token.
        after_name = re.split(r"(?:^|(?<=\W))session\s*=", raw, maxsplit=1)[-1]
        self.value: str = next(iter(re.findall(r"""[^\s\ufeff"'“”;]+""", after_name)), "")
        if not self.value:
            raise self.error("is empty")
        if not (self.value.isascii() and self.value.isprintable()):
            raise self.error("holds characters that no cookie has")

    def error(self, problem: str) -> AocError:
        return AocError(f"the token from {self.origin} {problem}; {self.renewal}")


def token_path() -> Path:
    return files.config_dir() / "token"


def find_token() -> Token | None:
    if raw := os.environ.get("AOC_SESSION"):
        renewal = "set it to a fresh session cookie, or unset it and run `aoc login`"
        return Token(raw, "AOC_SESSION", renewal)
    path = token_path()
    if not path.exists():
        return None
    files.make_private(path)
    return Token(read_file(path), str(path))


def all_tokens() -> dict[str, Token]:
    """The accounts of aocd's tokens.json, by name."""
    path = files.config_dir() / "tokens.json"
    files.make_private(path)
    try:
        entries = json.loads(files.read(path))
    except ValueError:
        entries = None
    if not (entries and isinstance(entries, dict)):
        raise AocError(f'{path} lists no accounts; write it as {{"NAME": "TOKEN", ...}}')
    renewal = "put a fresh session cookie there"
    return {
        name: Token(str(raw or ""), f"entry {number} of {path}", renewal)
        for number, (name, raw) in enumerate(entries.items(), 1)
    }


def _memo_path() -> Path:
    return files.config_dir() / "token2id.json"


def known_ids() -> dict[str, str]:
    """aocd's memo of token to account id: every entry that is whole, even of a cut-off file."""
    files.make_private(_memo_path())
    string = r'"(?:[^"\\]|\\.)*"'
    pairs = re.findall(rf"{string}\s*:\s*{string}", files.read(_memo_path()))
    try:
        return dict(json.loads(f"{{{','.join(pairs)}}}"))
    except ValueError:
        return {}


def remember_id(token: Token, account_id: str) -> None:
    """Rewrite the memo whole, with this entry. Hold the lock."""
    ids = known_ids() | {token.value: account_id}
    files.write(_memo_path(), json.dumps(ids, sort_keys=True, indent=2))
