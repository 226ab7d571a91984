"""Find, clean and store session tokens, in the same places as aocd."""

import json
import os
import re
from pathlib import Path

from aoc.errors import AocError
from aoc.site import files
from aoc.text import read_file

HOW_TO_SET = "run `aoc login`, or set AOC_SESSION to your adventofcode.com session cookie"


class Token:
    """A session cookie, without the quotes or `session=` that were pasted with it.

    Its repr does not show the value. `origin` says where it was read from, and `how_to_renew` says
    how to replace it. Both are for error messages.
    """

    def __init__(self, raw: str, origin: str, how_to_renew: str = "run `aoc login`") -> None:
        self.origin = origin
        self.how_to_renew = how_to_renew
        after_name = re.split(r"(?:^|(?<=\W))session\s*=", raw, maxsplit=1)[-1]
        # Like aocd, take only the first word, so that a note may follow the token.
        self.value: str = next(iter(re.findall(r"""[^\s\ufeff"'“”;]+""", after_name)), "")
        if not self.value:
            raise self.error("is empty")
        if not (self.value.isascii() and self.value.isprintable()):
            raise self.error("holds characters that no cookie has")

    def error(self, problem: str) -> AocError:
        """Return an error that says what is wrong with the token, and how to replace it."""
        return AocError(f"the token from {self.origin} {problem}; {self.how_to_renew}")


def token_path() -> Path:
    return files.config_dir() / "token"


def accounts_path() -> Path:
    return files.config_dir() / "tokens.json"


def find_token() -> Token | None:
    """Return the default token: the one in AOC_SESSION, or else the one in aocd's token file."""
    if raw := os.environ.get("AOC_SESSION"):
        how_to_renew = "set AOC_SESSION to a fresh session cookie, or unset it and run `aoc login`"
        return Token(raw, "AOC_SESSION", how_to_renew)
    path = token_path()
    if not path.exists():
        return None
    files.make_private(path)
    return Token(read_file(path), str(path))


def all_tokens() -> dict[str, Token]:
    """Return every token in aocd's tokens.json, by the name of its account."""
    return {name: named_token(name) for name in _read_accounts()}


def named_token(name: str) -> Token:
    """Return the token that aocd's tokens.json has for the account of this name."""
    accounts = _read_accounts()
    if name not in accounts:
        # A long name is not shown, because it could be a token in the wrong place.
        names = ", ".join(other if len(other) < 48 else "..." for other in accounts)
        raise AocError(f"{accounts_path()} has no account of that name; choose from: {names}")
    origin = f"entry {list(accounts).index(name) + 1} of {accounts_path()}"
    return Token(str(accounts[name] or ""), origin, "run `aoc login --account NAME`")


def _read_accounts() -> dict[str, object]:
    path = accounts_path()
    files.make_private(path)
    try:
        accounts = json.loads(files.read(path))
    except ValueError:
        accounts = None
    if not (accounts and isinstance(accounts, dict)):
        raise AocError(f'{path} lists no accounts; write it as {{"NAME": "TOKEN", ...}}')
    return accounts


def _ids_path() -> Path:
    return files.config_dir() / "token2id.json"


def known_ids() -> dict[str, str]:
    """Return aocd's cached account id for each token. A truncated file is read in part."""
    files.make_private(_ids_path())
    string = r'"(?:[^"\\]|\\.)*"'
    pairs = re.findall(rf"{string}\s*:\s*{string}", files.read(_ids_path()))
    try:
        return dict(json.loads(f"{{{','.join(pairs)}}}"))
    except ValueError:
        return {}


def store_token(token: Token, name: str | None) -> Path:
    """Store the token as the default one, or under this name in tokens.json. Return the file."""
    if name is None:
        files.write(token_path(), token.value + "\n")
        return token_path()
    path = accounts_path()
    with files.lock():
        is_new = not path.exists() or path.read_bytes().strip() in (b"", b"{}")
        accounts = {} if is_new else _read_accounts()
        files.write(path, json.dumps(accounts | {name: token.value}, indent=2) + "\n")
    return path


def remember_id(token: Token, account_id: str) -> None:
    """Add a token's account id to aocd's cache of them. The caller must hold the lock."""
    ids = known_ids() | {token.value: account_id}
    files.write(_ids_path(), json.dumps(ids, sort_keys=True, indent=2))
