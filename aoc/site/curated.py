"""The examples that aocd's authors have located, page by page. Importing aocd is slow."""

from aocd.examples import Example, Page
from aocd.exceptions import ExampleParserError
from aocd_example_parser.extraction import _locators, extract_examples

PLACEHOLDERS = {
    "□",
    "\N{MATHEMATICAL RISING DIAGONAL}",
    "CRT",
}  # they stand for answers that are pictures


def curated_examples(html: str) -> list[Example] | None:
    """Those that have an answer; None for a puzzle that is newer than the locators.

    An older day with no locator of its own is one that the default locator gets right.
    """
    newest = max(key for key in _locators() if key[0].isdigit())
    try:
        page = Page.from_raw(html)
    except (ExampleParserError, AttributeError):  # an odd title, or none
        return None
    if f"{page.year}/{page.day:02}" > newest:
        return None
    examples = []
    for example in extract_examples(page):
        one, two = (None if answer in PLACEHOLDERS else answer for answer in example.answers)
        if example.input_data.strip() and (one or two):
            examples.append(example._replace(answer_a=one, answer_b=two))
    return examples
