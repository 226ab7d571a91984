"""The requests, made by aocd, with each reply checked before aocd can misread or cache it.

Importing this module imports aocd, which is slow: do so only when a request is due.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from typing import Any

import urllib3
from aocd import models, utils
from aocd.examples import Example, Page
from aocd.exceptions import DeadTokenError
from bs4 import BeautifulSoup
from pebble import concurrent

from aoc import DISTRIBUTION
from aoc.errors import AocError, SiteError
from aoc.site.cache import is_input, is_puzzle_page
from aoc.site.tokens import Token
from aoc.text import normalize

TIMEOUT = 12  # seconds for a whole request, however slowly its reply trickles in

_manager = utils.http.pool_manager
_urlopen = _manager.urlopen


def _checked_urlopen(method: str, url: str, **options: Any) -> urllib3.BaseHTTPResponse:
    """One try, no redirect, a deadline, and no server fault passed on as a reply."""
    options |= {"redirect": False, "retries": False, "timeout": TIMEOUT}
    try:
        response = concurrent.thread(_urlopen)(method, url, **options).result(TIMEOUT)
    except (urllib3.exceptions.NewConnectionError, urllib3.exceptions.ProxyError):
        raise SiteError("the connection to adventofcode.com failed") from None
    except (TimeoutError, urllib3.exceptions.TimeoutError):
        raise SiteError(f"adventofcode.com did not answer in {TIMEOUT} s") from None
    except urllib3.exceptions.HTTPError as error:
        cause = type(error).__name__
        raise SiteError(f"the connection to adventofcode.com broke ({cause})") from None
    if response.status in (400, 401) or b">[Log In]<" in response.data:
        raise DeadTokenError
    if response.status == 404:
        raise SiteError("adventofcode.com has not opened that page (HTTP 404)")
    if response.status >= 400:
        raise SiteError(f"adventofcode.com is having trouble (HTTP {response.status})")
    return response


_manager.urlopen = _checked_urlopen  # type: ignore[method-assign, assignment]
_manager.headers = {"User-Agent": f"{DISTRIBUTION}/{version(DISTRIBUTION)} via {utils.USER_AGENT}"}
# aocd logs a dead token whole, and the site's text raw.
logging.getLogger("aocd").addHandler(logging.NullHandler())
logging.getLogger("aocd").propagate = False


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


def _puzzle(token: Token, year: int, day: int) -> models.Puzzle:
    models.User._token2id = None  # make aocd read the memo again
    return models.Puzzle(year, day, models.User(token.value))


def account_id(token: Token) -> str:
    with _one_line(token):
        return utils.get_owner(token.value)


def get_input(token: Token, year: int, day: int) -> str:
    """Not through Puzzle.input_data, which caches any reply for good."""
    with _one_line(token):
        response = utils.http.get(_puzzle(token, year, day).input_data_url, token=token.value)
        text = response.data.decode()
    if response.status != 200 or not is_input(normalize(text)):
        raise SiteError("adventofcode.com sent a page or nothing in place of the input")
    return text


def get_page(token: Token, year: int, day: int) -> None:
    """Have aocd cache the puzzle page, and the accepted answers that it shows."""
    with _one_line(token):
        puzzle = _puzzle(token, year, day)
        puzzle._request_puzzle_page()  # type: ignore[no-untyped-call]
        if not is_puzzle_page(puzzle._last_resp.data.decode()):
            raise SiteError("adventofcode.com sent a page that is not the puzzle")


def post_answer(token: Token, year: int, day: int, part: int, value: str) -> str:
    """Post once and return the site's words. aocd's submit would sleep and post again."""
    with _one_line(token):
        fields = {"level": str(part), "answer": value}
        response = utils.http.post(_puzzle(token, year, day).submit_url, token.value, fields)
        article = BeautifulSoup(response.data.decode(errors="replace"), "html.parser").article
    return article.text.replace(token.value, "<token>") if article else ""


def get_stars(token: Token, year: int) -> dict[int, int]:
    with _one_line(token):
        stats = models.User(token.value).get_stats(year)
    return {int(key.partition("/")[2]): len(parts) for key, parts in stats.items()}


def scrape_examples(html: str) -> list[Example]:
    """aocd's guess at a page's examples. Not through Puzzle.examples, which makes a request."""
    try:
        return list(models._load_example_parser()(Page.from_raw(html), []))
    except Exception:  # as in aocd: a page that defeats the scraper has no examples
        return []
