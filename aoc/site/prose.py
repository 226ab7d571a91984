"""The parts of a puzzle page."""

import re

from bs4 import BeautifulSoup, Tag


def articles(page: str) -> list[Tag]:
    """The text of part 1 and, once it is open, of part 2."""
    return list(BeautifulSoup(page, "html.parser").find_all("article"))


def title(page: str) -> str:
    heading = BeautifulSoup(page, "html.parser").h2
    return re.sub(r"^--- Day \d+: | ---$", "", heading.text) if heading else ""
