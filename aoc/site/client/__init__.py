"""The requests, made by aocd, with each reply checked before aocd can misread or cache it.

Importing this package imports aocd, which is slow: do so only when a request is due.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import SimpleNamespace

from bs4 import BeautifulSoup

from aoc.errors import AocError, SiteError
from aoc.site import files
from aoc.site.cache import is_input, is_puzzle_page
from aoc.site.client.own_aocd import DeadTokenError, models, utils
from aoc.site.tokens import Token, known_ids
from aoc.text import normalize

SITE = "https://adventofcode.com"


@contextmanager
def _one_line(token: Token) -> Iterator[None]:
    try:
        yield
    except DeadTokenError:
        raise token.error("has expired or is not valid") from None
    except (AocError, OSError):
        raise
    except Exception:  # aocd's scraping fails in many ways on a page that it does not expect
        raise SiteError("adventofcode.com sent a page that is not the one expected") from None


def account_id(token: Token) -> str:
    with _one_line(token):
        return str(utils.get_owner(token.value))


def get_input(token: Token, year: int, day: int) -> str:
    """Not through Puzzle.input_data, which caches any reply for good."""
    with _one_line(token):
        response = utils.http.get(f"{SITE}/{year}/day/{day}/input", token.value)
        text: str = response.data.decode()
    if response.status != 200 or not is_input(normalize(text)):
        raise SiteError("adventofcode.com sent a page or nothing in place of the input")
    return text


def get_page(token: Token, year: int, day: int) -> None:
    """Have aocd cache the puzzle page, and the accepted answers that it shows."""
    # aocd's own User and paths would keep to the folders that were set when it was imported.
    folder = files.data_dir() / (known_ids().get(token.value) or account_id(token))
    puzzle = models.Puzzle(year, day, SimpleNamespace(token=token.value, memo_dir=folder))
    puzzle.prose0_path = files.data_dir() / "prose" / puzzle.prose0_path.name
    with _one_line(token):
        puzzle._request_puzzle_page()
        if not is_puzzle_page(puzzle._last_resp.data.decode()):
            raise SiteError("adventofcode.com sent a page that is not the puzzle")


def post_answer(token: Token, year: int, day: int, part: int, value: str) -> str:
    """Post once and return the site's words. aocd's submit would sleep and post again."""
    with _one_line(token):
        fields = {"level": str(part), "answer": value}
        response = utils.http.post(f"{SITE}/{year}/day/{day}/answer", token.value, fields)
        article = BeautifulSoup(response.data.decode(errors="replace"), "html.parser").article
    return article.text.replace(token.value, "<token>") if article else ""


def get_times(token: Token, year: int) -> dict[int, list[int]]:
    """By day, the seconds from the unlock to each star. aocd gives ">24h" as 24 hours."""
    with _one_line(token):
        stats = models.User(token.value).get_stats(year)
    return {
        int(key.partition("/")[2]): [int(part["time"].total_seconds()) for part in parts.values()]
        for key, parts in stats.items()
    }


def get_stars(token: Token, year: int) -> dict[int, int]:
    return {day: len(times) for day, times in get_times(token, year).items()}


def get_board_list(token: Token, year: int) -> str:
    """The page that links to the player's private leaderboards."""
    with _one_line(token):
        response = utils.http.get(f"{SITE}/{year}/leaderboard/private", token.value)
        if response.status != 200:
            raise DeadTokenError
        page: str = response.data.decode()
    if "Advent of Code" not in page:
        raise SiteError("adventofcode.com sent a page that is not the one expected")
    return page


def get_board(token: Token, year: int, board: int) -> str:
    """The board's JSON. The site's refusal does not tell a dead token from a lack of access."""
    if (text := _board(year, board, token.value)) is not None:
        return text
    with suppress(SiteError):
        account_id(token)  # raises if the token is dead
    raise AocError(f"you have no access to leaderboard {board}; check its id, or join it")


def get_shared_board(key: str, year: int, board: int) -> str:
    if (text := _board(year, board, None, f"?view_key={key}")) is not None:
        return text
    raise AocError(f"that view_key gives no access to leaderboard {board}; ask for its link again")


def _board(year: int, board: int, cookie: str | None, query: str = "") -> str | None:
    """None if it is refused: with a redirect, or with HTTP 400."""
    url = f"{SITE}/{year}/leaderboard/private/view/{board}.json{query}"
    try:
        response = utils.http.get(url, cookie)
    except DeadTokenError:
        return None
    return response.data.decode(errors="replace") if response.status == 200 else None
