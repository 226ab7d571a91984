"""Finding a page's example and its answer by the site's style alone.

The prose is read as a player reads it. It is always about one example, the subject: a sentence
such as "For example:" brings in a new one, and "in the first example" goes back to an old one.
A part's answer is the last value that it emphasises before its closing question, and belongs to
the subject of that moment. Whatever makes that doubtful leaves the answer out.
"""

import re
from typing import NamedTuple

from bs4 import Tag

from aoc.site.prose import articles, blocks, is_emphasised
from aoc.text import normalize

# These match sentences in which `x` is code and {{x}} is an emphasised value.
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
OPERATIONS = {  # when the question asks for one, the answer's paragraph must show it
    r"(?i)\bmultipl(y|ied)|\bproduct\b": r"(?i)multipl|produc|\*|together",
    r"(?i)\bsum\b|\badd up\b": r"(?i)sum|\badd|total|\+|together|produc",
}


class Found(NamedTuple):
    text: str
    part: int
    answer: str | None


def find_examples(page: str) -> list[Found]:
    """At most one example a part. Part 1's may come without an answer."""
    reader = Reader()
    found = [reader.read(article, part) for part, article in enumerate(articles(page)[:2], 1)]
    return [one for one in found if one and (one.answer or one.part == 1)]


class Reader:
    def __init__(self) -> None:
        self.examples: list[str] = []  # in the order of their introduction
        self.doubted: set[str] = set()  # those of them that nothing clearly introduced
        self.shown: set[str] = set()  # every block so far
        self.prose: list[str] = []  # every paragraph so far
        self.subject: str | None = None
        self.original: str | None = None  # part 1's example
        self.is_settled = False  # whether the form of the input is known

    def read(self, article: Tag, part: int) -> Found | None:
        body, question = _split_off_question(article)
        if part == 1 and len(blocks(article)) == 1 and "example" not in article.text.lower():
            self._choose(blocks(article)[0])
        text = answer = None
        for node, following in zip(body, [*body[1:], None]):
            if node.name == "pre":
                self._see_block(normalize(node.text))
                continue
            lead, paragraph = self.prose[-1] if self.prose else "", _marked(node)
            self.prose.append(paragraph)
            if len(items := node.find_all("li")) > 1:
                # A list's values are those of single lines or steps, unless it is one of examples.
                if MORE_EXAMPLES.search(lead):
                    text, answer = (text, answer) if answer else _listed(items[0])
                elif VALUE.search(paragraph) or not VALUE.search(lead):
                    answer = None
                continue
            for sentence in _sentences(paragraph):
                self._see_sentence(sentence, following)
                if VALUE.search(sentence):
                    text, answer = self.subject, _answer(sentence, paragraph, question)
        if not (text and answer):
            text, answer = self.subject, _only_code(article)
        if not text or (text in self.doubted and not answer):
            self.subject = None
            return None
        self.subject = self.original = text
        self.is_settled = True
        return Found(text, part, answer)

    def _choose(self, block: str) -> None:
        if block not in self.examples:
            self.examples.append(block)
        self.subject = block

    def _see_block(self, block: str) -> None:
        intro = _sentences(self.prose[-1])[-1] if self.prose else ""
        is_repeat = block in self.shown
        self.shown.add(block)
        if TRACE.search(block):
            start = re.match(r"Initial.*:\n((?s:.+?))\n\n", block)
            if start and not self.subject and INTRODUCES.search(intro):
                self._choose(start[1])
        elif is_repeat and (block in self.examples or re.search("example|again", intro)):
            self._choose(block)
        elif LOOKS_BACK.search(intro) or NAMES_ONE.search(intro):
            return
        elif INTRODUCES.search(intro):
            may_differ = self.subject in self.doubted or "example" in intro
            is_free = may_differ and not self.is_settled
            if not self.subject or is_free or _is_another(block, self.subject):
                self._choose(block)
                self.is_settled |= "puzzle input" in " ".join(self.prose[-2:])
        elif self.subject:
            if block.startswith(self.subject + "\n\n"):  # the example, with its last section
                self._choose(block)
        elif MAY_INTRODUCE.search(intro) or "puzzle input" in " ".join(self.prose[-3:]):
            self._choose(block)
            self.doubted.add(block)

    def _see_sentence(self, sentence: str, following: Tag | None) -> None:
        if match := NAMES_ONE.search(sentence):
            self.subject = self._named(match[1].lower())
        elif self.original and RETURNS.search(sentence) and sentence.endswith(":"):
            self.subject = self.original
        elif match := INTRODUCES_INLINE.fullmatch(sentence):
            if not self.examples:
                self._choose(match[1])
                self.doubted.add(match[1])
            elif self.subject in self.doubted:  # the input is given in pieces
                self.subject = None
        elif self.subject and following and following.name == "pre" and VALUE.search(sentence):
            block = normalize(following.text)  # as after "here is a map that takes 6 steps:"
            if ANNOUNCES.search(sentence) and _symbols(block) <= _symbols(self.subject):
                self._choose(block)

    def _named(self, name: str) -> str | None:
        examples = [text for text in self.examples if text not in self.doubted] or self.examples
        if name == "original" and self.original:
            return self.original
        if name.startswith(("large", "small")):
            return (max if name.startswith("large") else min)(examples, key=len, default=None)
        index = {"second": 1, "third": 2}.get(name, 0)
        return examples[index] if index < len(examples) else None


def _split_off_question(article: Tag) -> tuple[list[Tag], str]:
    nodes = [node for node in article.children if isinstance(node, Tag) and node.text.strip()]
    for index in reversed(range(len(nodes))[-3:]):
        if nodes[index].name == "p" and re.search(r"\w\W?\?", nodes[index].text):
            return nodes[:index], nodes[index].text
    return nodes, ""


def _marked(tag: Tag) -> str:
    """Its text on one line, with its code and its emphasised values marked."""
    pieces = []
    for child in tag.children:
        if not isinstance(child, Tag):
            pieces.append(child.text)
        elif child.name != "code":
            pieces.append(_marked(child))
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


def _listed(item: Tag) -> tuple[str | None, str | None]:
    """The input and answer of a list's item, if it starts with the one and has just the other."""
    match = re.fullmatch(r"`([^`]{6,})`[^`{]*\{\{(-?\d+)\}\}[^`{]*", _marked(item))
    return (match[1], match[2]) if match else (None, None)


def _only_code(article: Tag) -> str | None:
    """A short part needs no emphasis when it ends on its one piece of code, a number."""
    codes = article.find_all("code")
    ends_on_it = len(codes) == 1 and article.text.strip().endswith(f"{codes[0].text}.")
    return codes[0].text if ends_on_it and NUMBER.fullmatch(codes[0].text) else None


def _symbols(text: str) -> set[str]:
    """Its characters, with one for all digits, one for small letters and one for capitals."""
    return set(re.sub("[A-Z]", "A", re.sub("[a-z]", "a", re.sub("[0-9]", "0", text))))


def _is_another(block: str, example: str) -> bool:
    """Whether it has the example's form, and is not just some of its lines."""
    ours, theirs = _symbols(block), _symbols(example)
    return block not in example and 2 * len(ours & theirs) > len(ours | theirs)
