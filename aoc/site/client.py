"""Make each kind of request through aocd, and check the reply before it is used or cached.

Importing this module imports aocd, which is slow. Import it only to make a request.
"""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from types import FunctionType, SimpleNamespace
from typing import Any

from bs4 import BeautifulSoup
from urllib3.exceptions import LocationValueError

from aoc.errors import AocError, ServerFault, SiteError, Unreachable
from aoc.site import files
from aoc.site.cache import is_input, is_puzzle_page
from aoc.site.connection import BAD_PROXY, NotLoggedIn, SingleTryPool
from aoc.site.tokens import Token
from aoc.text import normalize

try:
    import aocd
except LocationValueError:  # aocd reads the proxy's address when it is imported
    raise Unreachable(*BAD_PROXY) from None

SITE = "https://adventofcode.com"
UNEXPECTED_PAGE = "adventofcode.com sent a page that is not the one expected"
# aocd would log an expired token in full, and the site's text without escaping it.
SILENT_LOG = logging.Logger("aocd", level=logging.CRITICAL + 1)


def _with_globals(function: Callable[..., Any], **replacements: object) -> Callable[..., Any]:
    """Return a copy of one of aocd's functions in which these global names have other values.

    aocd keeps its HTTP client and its logger in globals. Assigning to those would also change aocd
    for a script or notebook that uses it alongside this package.
    """
    names = function.__globals__ | replacements
    return FunctionType(function.__code__, names, argdefs=function.__defaults__)


class _HttpClient(aocd.utils.HttpClient):
    """aocd's HTTP client, with its rate limit but with our connection pool."""

    _limiter = _with_globals(aocd.utils.HttpClient._limiter, log=SILENT_LOG)

    def __init__(self) -> None:
        super().__init__()
        self.pool_manager = SingleTryPool(headers=self.pool_manager.headers)


http = _HttpClient()
_get_owner = _with_globals(aocd.utils.get_owner, http=http, log=SILENT_LOG)
_get_stats = _with_globals(aocd.models.User.get_stats, http=http, log=SILENT_LOG)


class _Puzzle(aocd.models.Puzzle):
    """aocd's Puzzle, which fetches its page with our HTTP client."""

    _request_puzzle_page = _with_globals(
        aocd.models.Puzzle._request_puzzle_page, http=http, log=SILENT_LOG
    )
    _save_correct_answer = _with_globals(aocd.models.Puzzle._save_correct_answer, log=SILENT_LOG)


@contextmanager
def _translate_errors(token: Token) -> Iterator[None]:
    """Turn whatever aocd raises into an AocError that names the cause and the next step."""
    try:
        yield
    except (NotLoggedIn, aocd.exceptions.DeadTokenError):
        raise token.error("has expired or is not valid") from None
    except ServerFault as error:
        advice = f"try again in a moment, or if the cookie is incomplete, {token.how_to_renew}"
        raise ServerFault(error.cause, advice) from None
    except (AocError, OSError):
        raise
    except Exception:  # aocd's scraping fails in many ways on a page that it does not expect
        raise SiteError(UNEXPECTED_PAGE) from None


def get_account_id(token: Token) -> str:
    """Return the id of the token's owner, which is also the name of their folder in the cache."""
    with _translate_errors(token):
        return str(_get_owner(token.value))


def get_input(token: Token, year: int, day: int) -> str:
    """Return the day's input. aocd's `input_data` is not used: it caches even a bad reply."""
    with _translate_errors(token):
        response = http.get(f"{SITE}/{year}/day/{day}/input", token.value)
        text: str = response.data.decode()
    if response.status != 200 or not is_input(normalize(text)):
        raise SiteError("adventofcode.com sent a page or nothing in place of the input")
    return text


def save_page(token: Token, folder: Path, year: int, day: int) -> None:
    """Fetch the puzzle page, and let aocd cache it and its accepted answers in this folder."""
    # aocd's own User and paths use the folders that were set when aocd was imported.
    user: Any = SimpleNamespace(token=token.value, memo_dir=folder)
    puzzle = _Puzzle(year, day, user)
    puzzle.prose0_path = files.data_dir() / "prose" / puzzle.prose0_path.name
    with _translate_errors(token):
        puzzle._request_puzzle_page()
        if not is_puzzle_page(puzzle._last_resp.data.decode()):
            raise SiteError("adventofcode.com sent a page that is not the puzzle")


def post_answer(token: Token, year: int, day: int, part: int, value: str) -> str:
    """Post an answer once, and return the text of the site's reply.

    aocd's `submit` is not used: during a cooldown it sleeps silently and then posts again.
    """
    with _translate_errors(token):
        fields = {"level": str(part), "answer": value}
        response = http.post(f"{SITE}/{year}/day/{day}/answer", token.value, fields)
        article = BeautifulSoup(response.data.decode(errors="replace"), "html.parser").article
    return article.text.replace(token.value, "<token>") if article else ""


def get_times(token: Token, year: int) -> dict[int, list[int]]:
    """Return, by day, the seconds from the unlock to each star. ">24h" becomes 24 hours."""
    with _translate_errors(token):
        stats = _get_stats(aocd.models.User(token.value), year)
    return {
        int(key.partition("/")[2]): [int(part["time"].total_seconds()) for part in parts.values()]
        for key, parts in stats.items()
    }


def get_board_list(token: Token, year: int) -> str:
    """Return the HTML page that links to the player's private leaderboards."""
    with _translate_errors(token):
        response = http.get(f"{SITE}/{year}/leaderboard/private", token.value)
        if response.status != 200:
            raise NotLoggedIn
        page: str = response.data.decode()
    if "Advent of Code" not in page:
        raise SiteError(UNEXPECTED_PAGE)
    return page


def get_board(token: Token, year: int, board: int) -> str:
    """Return the JSON of a private leaderboard that the player has joined."""
    with _translate_errors(token):
        if (text := _get_board_json(year, board, token.value)) is not None:
            return text
    # The site refuses an expired token and a stranger in the same way. This raises for the first.
    with suppress(SiteError):
        get_account_id(token)
    raise AocError(f"you have no access to leaderboard {board}; check its id, or join it")


def get_shared_board(key: str, year: int, board: int) -> str:
    """Return the JSON of a private leaderboard, using its view key in place of a token."""
    if (text := _get_board_json(year, board, None, f"?view_key={key}")) is not None:
        return text
    raise AocError(f"that view_key gives no access to leaderboard {board}; ask for its link again")


def _get_board_json(year: int, board: int, cookie: str | None, query: str = "") -> str | None:
    """Return a leaderboard's JSON, or None if the site refuses with a redirect or HTTP 400."""
    url = f"{SITE}/{year}/leaderboard/private/view/{board}.json{query}"
    try:
        response = http.get(url, cookie)
    except NotLoggedIn:
        return None
    return response.data.decode(errors="replace") if response.status == 200 else None
