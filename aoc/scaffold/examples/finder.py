"""Find the example and its answer on a puzzle page, from the site's usual style of writing.

The text is read from top to bottom, keeping track of the current example. A sentence such as
"For example:" introduces a new example, and "in the first example" goes back to an earlier one.
A part's answer is the last value that is emphasised before its closing question, and it belongs to
the example that is current there. If there is any doubt, no answer is given.
"""

import re
from typing import NamedTuple

from bs4 import Tag

from aoc.site.prose import articles, blocks, is_emphasised
from aoc.text import normalize

# These patterns match the output of `_marked_text`: `x` is code, and {{x}} is an emphasised value.
VALUE = re.compile(r"\{\{(.+?)\}\}")
NUMBER = re.compile(r"-?\d+")
INTRODUCES = re.compile(
    r"(?i)(^|[;,-] )for (example|instance):$"
    r"|^((so|now|for example|for instance),? )?(suppose|consider|given|imagine)\b"
    r"|^for example, .*\bbelow\b"
    r"|^here('s| is) (a|an|another|one more) ([\w ]+ )?example\b(?! of)"
    r"|\b(a|an|another|this|the following) (\w+ ){0,2}example( \w+){0,2}:$(?<!follows:)"
)
MAY_INTRODUCE = re.compile(r"(?i)\bexample\b|\bmight look\b")
INTRODUCES_INLINE = re.compile(r"[\w ]+, suppose [^`]+ (?:is|are|was|were) `([^`]{5,})`[.:]")
ANNOUNCES = re.compile(r"(?i)^([\w ]+, )?(here('s| is) (a|an|another)\b|this [\w ]+ has\b).*:$")
LOOKS_BACK = re.compile(r"(?i)\b(above|again|same|(from|as) before|earlier|in this example)\b")
RETURNS = re.compile(r"(?i)\bsame\b.* (as|from) (above|before)\b")
NAMES_ONE = re.compile(
    r"(?i)\b(?:the|in this(?= larger)) (first|second|third|original|larger?|small(?:er)?) example\b"
)
MORE_EXAMPLES = re.compile(r"(?i)\b(more|other|above) examples\b.*:$")
TRACE = re.compile(r"(?im)^\W*(initial(ly| state| arrangement)|after|before)\b.*(:|==)$")
CONCLUDES = re.compile(r"(?i)=|\b(produc\w+|total|sum|so|get|gives?|for an?)\b")
ASKS_FOR_A_NUMBER = re.compile(r"(?i)how (many|much|long)|\b(sum|total|product|fewest|score)\b")
OPERATIONS = {  # if the question matches a key, the answer's paragraph must match its value
    r"(?i)\bmultipl(y|ied)|\bproduct\b": r"(?i)multipl|produc|\*|together",
    r"(?i)\bsum\b|\badd up\b": r"(?i)sum|\badd|total|\+|together|produc",
}


class Found(NamedTuple):
    text: str
    part: int
    answer: str | None


def find_examples(page: str) -> list[Found]:
    """Return at most one example for each part. The one for part 1 may have no answer."""
    reader = PageReader()
    found = [reader.read(article, part) for part, article in enumerate(articles(page)[:2], 1)]
    return [one for one in found if one and (one.answer or one.part == 1)]


class PageReader:
    """Reads the parts of one page in order, and remembers the examples that it has seen."""

    def __init__(self) -> None:
        self.examples: list[str] = []  # their inputs, in the order in which they appear
        self.uncertain: set[str] = set()  # blocks that may not be examples at all
        self.seen_blocks: set[str] = set()
        self.paragraphs: list[str] = []
        self.current: str | None = None  # the example that the text is now about
        self.original: str | None = None  # part 1's example
        self.knows_input_format = False

    def read(self, article: Tag, part: int) -> Found | None:
        """Read the text of one part, and return its example, if it has one."""
        body, question = _split_off_question(article)
        if part == 1 and len(blocks(article)) == 1 and "example" not in article.text.lower():
            self._make_current(blocks(article)[0])
        text = answer = None
        for node, following in zip(body, [*body[1:], None]):
            if node.name == "pre":
                self._read_block(normalize(node.text))
                continue
            lead, paragraph = self.paragraphs[-1] if self.paragraphs else "", _marked_text(node)
            self.paragraphs.append(paragraph)
            if len(items := node.find_all("li")) > 1:
                # Values in a list belong to single lines or steps, unless it is a list of examples.
                if MORE_EXAMPLES.search(lead):
                    text, answer = (text, answer) if answer else _example_in_list_item(items[0])
                elif VALUE.search(paragraph) or not VALUE.search(lead):
                    answer = None
                continue
            for sentence in _sentences(paragraph):
                self._read_sentence(sentence, following)
                if VALUE.search(sentence):
                    text, answer = self.current, _answer(sentence, paragraph, question)
        if not (text and answer):
            text, answer = self.current, _unemphasised_answer(article)
        if not text or (text in self.uncertain and not answer):
            self.current = None
            return None
        self.current = self.original = text
        self.knows_input_format = True
        return Found(text, part, answer)

    def _make_current(self, block: str) -> None:
        if block not in self.examples:
            self.examples.append(block)
        self.current = block

    def _read_block(self, block: str) -> None:
        """Make this code block the current example, if the text before it introduces one."""
        intro = _sentences(self.paragraphs[-1])[-1] if self.paragraphs else ""
        is_repeat = block in self.seen_blocks
        self.seen_blocks.add(block)
        if TRACE.search(block):
            start = re.match(r"Initial.*:\n((?s:.+?))\n\n", block)
            if start and not self.current and INTRODUCES.search(intro):
                self._make_current(start[1])
        elif is_repeat and (block in self.examples or re.search("example|again", intro)):
            self._make_current(block)
        elif LOOKS_BACK.search(intro) or NAMES_ONE.search(intro):
            return
        elif INTRODUCES.search(intro):
            may_differ = self.current in self.uncertain or "example" in intro
            may_be_anything = may_differ and not self.knows_input_format
            if not self.current or may_be_anything or _is_another_example(block, self.current):
                self._make_current(block)
                self.knows_input_format |= "puzzle input" in " ".join(self.paragraphs[-2:])
        elif self.current:
            if block.startswith(self.current + "\n\n"):  # the example, with its last section
                self._make_current(block)
        elif MAY_INTRODUCE.search(intro) or "puzzle input" in " ".join(self.paragraphs[-3:]):
            self._make_current(block)
            self.uncertain.add(block)

    def _read_sentence(self, sentence: str, following: Tag | None) -> None:
        """Change the current example, if this sentence turns to another one."""
        if match := NAMES_ONE.search(sentence):
            self.current = self._named(match[1].lower())
        elif self.original and RETURNS.search(sentence) and sentence.endswith(":"):
            self.current = self.original
        elif match := INTRODUCES_INLINE.fullmatch(sentence):
            if not self.examples:
                self._make_current(match[1])
                self.uncertain.add(match[1])
            elif self.current in self.uncertain:  # the input is given in pieces
                self.current = None
        elif self.current and following and following.name == "pre" and VALUE.search(sentence):
            block = normalize(following.text)  # as after "here is a map that takes 6 steps:"
            if ANNOUNCES.search(sentence) and _symbols(block) <= _symbols(self.current):
                self._make_current(block)

    def _named(self, name: str) -> str | None:
        """Return the example that a word such as "first" or "larger" refers to."""
        examples = [text for text in self.examples if text not in self.uncertain] or self.examples
        if name == "original" and self.original:
            return self.original
        if name.startswith(("large", "small")):
            return (max if name.startswith("large") else min)(examples, key=len, default=None)
        index = {"second": 1, "third": 2}.get(name, 0)
        return examples[index] if index < len(examples) else None


def _split_off_question(article: Tag) -> tuple[list[Tag], str]:
    """Return the elements before a part's closing question, and the text of that question."""
    nodes = [node for node in article.children if isinstance(node, Tag) and node.text.strip()]
    for index in reversed(range(len(nodes))[-3:]):
        if nodes[index].name == "p" and re.search(r"\w\W?\?", nodes[index].text):
            return nodes[:index], nodes[index].text
    return nodes, ""


def _marked_text(tag: Tag) -> str:
    """Return the tag's text on one line, with code as `x` and emphasised values as {{x}}."""
    pieces = []
    for child in tag.children:
        if not isinstance(child, Tag):
            pieces.append(child.text)
        elif child.name != "code":
            pieces.append(_marked_text(child))
        elif is_emphasised(child):
            pieces.append("{{" + child.text.strip() + "}}")
        elif (ems := child.find_all("em")) and child.text.endswith(f"= {ems[-1].text}"):
            pieces.append(child.text.removesuffix(ems[-1].text) + "{{" + ems[-1].text + "}}")
        else:
            pieces.append(f"`{child.text}`")
    return re.sub(r"\s+", " ", "".join(pieces))


def _sentences(paragraph: str) -> list[str]:
    return re.split(r"""(?<=[.!?])[)"]? (?=[A-Z("])""", paragraph.strip())


def _answer(sentence: str, paragraph: str, question: str) -> str | None:
    """Return the last emphasised value in the sentence, if it can be the question's answer."""
    *earlier, last = VALUE.finditer(sentence)
    value = last[1]
    if earlier and not CONCLUDES.search(sentence, earlier[-1].end(), last.start()):
        return None
    if any(re.search(a, question) and not re.search(b, paragraph) for a, b in OPERATIONS.items()):
        return None
    if NUMBER.fullmatch(value):
        return value
    is_word = re.fullmatch(r"[\w,=-]{2,}", value) and not re.fullmatch(r"\d+(st|nd|rd|th)", value)
    return value if is_word and not ASKS_FOR_A_NUMBER.search(question) else None


def _example_in_list_item(item: Tag) -> tuple[str | None, str | None]:
    """Return the input and the answer of an item such as "`abcdef` gives {{6}}"."""
    match = re.fullmatch(r"`([^`]{6,})`[^`{]*\{\{(-?\d+)\}\}[^`{]*", _marked_text(item))
    return (match[1], match[2]) if match else (None, None)


def _unemphasised_answer(article: Tag) -> str | None:
    """Return the number that ends the part, if it is the only piece of code in it."""
    codes = article.find_all("code")
    ends_on_it = len(codes) == 1 and article.text.strip().endswith(f"{codes[0].text}.")
    return codes[0].text if ends_on_it and NUMBER.fullmatch(codes[0].text) else None


def _symbols(text: str) -> set[str]:
    """Return the characters in the text, with any digit as "0", and any letter as "a" or "A"."""
    return set(re.sub("[A-Z]", "A", re.sub("[a-z]", "a", re.sub("[0-9]", "0", text))))


def _is_another_example(block: str, example: str) -> bool:
    """Return whether the block looks like the example, and is not just a piece of it."""
    ours, theirs = _symbols(block), _symbols(example)
    return block not in example and 2 * len(ours & theirs) > len(ours | theirs)
