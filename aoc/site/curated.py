"""Extract a page's examples with aocd-example-parser, which has a curated rule for each day."""

from aocd.examples import Example, Page
from aocd.exceptions import ExampleParserError
from aocd_example_parser.extraction import _locators, extract_examples

# The parser gives these instead of an answer that is a picture.
PLACEHOLDERS = {"□", "\N{MATHEMATICAL RISING DIAGONAL}", "CRT"}


def curated_examples(html: str) -> list[Example] | None:
    """Return the examples that have an answer, or None if the puzzle is too new for the parser.

    The parser calls its rules locators. An older day that has none is one that its default fits.
    """
    newest = max(key for key in _locators() if key[0].isdigit())
    try:
        page = Page.from_raw(html)
    except (ExampleParserError, AttributeError):  # the page's title is missing or unusual
        return None
    if f"{page.year}/{page.day:02}" > newest:
        return None
    examples = []
    for example in extract_examples(page):
        one, two = (None if answer in PLACEHOLDERS else answer for answer in example.answers)
        if example.input_data.strip() and (one or two):
            examples.append(example._replace(answer_a=one, answer_b=two))
    return examples
