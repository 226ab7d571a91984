"""Extract the text, title, code blocks and emphasised values from a puzzle page."""

import re

from bs4 import BeautifulSoup, Tag

from aoc.text import normalize


def articles(page: str) -> list[Tag]:
    """Return the text of part 1 and, once it is open, of part 2.

    Some pages leave a <p> unclosed, so they are parsed with html5lib, as a browser would.
    """
    return list(BeautifulSoup(page, "html5lib").find_all("article"))


def title(page: str) -> str:
    heading = BeautifulSoup(page, "html.parser").h2
    return re.sub(r"^--- Day \d+: | ---$", "", heading.text) if heading else ""


def blocks(article: Tag) -> list[str]:
    """Return the text of each <pre> block that is not blank."""
    return [text for pre in article.find_all("pre") if (text := normalize(pre.text)).strip()]


def is_emphasised(code: Tag) -> bool:
    """Return whether all of this <code> is emphasised, which is how the site writes a result."""
    ems = [code.em, code.find_parent("em")]
    return any(em and em.text.strip() == code.text.strip() for em in ems)


def emphasised(article: Tag) -> list[tuple[str, str]]:
    """Return each emphasised value outside the blocks, with the words around it."""
    values = []
    for em in article.select("code em, em code"):
        if not em.find_parent("pre") and em.text.strip():
            paragraph = em.find_parent(["p", "li"]) or article
            pieces = list(paragraph.strings)
            own = next(em.strings)
            index = next(i for i, piece in enumerate(pieces) if piece is own)
            before, after = "".join(pieces[:index]), "".join(pieces[index:])
            context = re.sub(r"^\S*\s", "… ", before[-32:]) if len(before) > 32 else before
            values.append((em.text.strip(), " ".join((context + after).split())))
    return values


def plain_text(page: str) -> str:
    """Return the text of the open parts, with a blank line between two paragraphs."""
    elements = (element for article in articles(page) for element in article.children)
    return "\n\n".join(element.text.strip("\n") for element in elements if element.text.strip())
