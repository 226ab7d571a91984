"""What `aoc why` notices in a case, and in a solver's run on it."""

import pytest

from aoc.engine.why.code_facts import CodeFacts
from aoc.engine.why.probes import tracing
from aoc.engine.why.text_facts import TextFacts
from aoc.engine.why.vocabulary import Vocabulary
from aoc.model import Solver


def new_words(facts_of, example, case):
    old = facts_of(example)
    return [fact.words for key, fact in facts_of(case).items() if key not in old]


@pytest.mark.parametrize(
    ("body", "example", "case", "words"),
    [
        ("return 'abc'[x - 1] + s[x - 1]", 1, 0, "the index `x - 1` is -1"),
        ("return 0 < x < 5", 3, 5, "`x` equals `5` on line 2"),
        ("return [n for n in range(3) if n == x]", 7, 1, "`n` equals `x` on line 2"),
        ("d = {1: 0}; d[x] = 1", 2, 1, "`d` already has 1 when it is stored"),
        ("return x < '9'", "8", "10", "'10' and '9' are compared as text"),
        ("return x % 4", 5, -5, "`x % 4` divides a negative number (-5)"),
        ("return x or len(s)", 1, 0, "`len(s)` is evaluated on line 2"),
    ],
)
def test_facts_about_a_run(tmp_path, body, example, case, words):
    path = tmp_path / "day01.py"
    path.write_text(f"def solve(x, s='abc'):\n    {body}\n")
    code_facts = CodeFacts(Solver(2020, 1, "default", "plugin", files=(path,)))
    module = {}
    exec(compile(path.read_text(), str(path), "exec"), module)

    def facts_of(value):
        reports = []
        stop = tracing.start(code_facts.settings(60), lambda file: file, reports.append)
        module["solve"](value)
        stop()
        return code_facts.read(reports[0])

    assert any(words in each for each in new_words(facts_of, example, case))
    assert new_words(facts_of, example, example) == []


@pytest.mark.parametrize(
    ("example", "case", "words"),
    [
        ("R 3\nL 4", "R 12\nL 4", "a number has 2 digits (12)"),
        ("3,4", "3,-4", "a number is negative (-4)"),
        ("abc", "abc\ndef", "there are several lines"),
        ("a: 1\nb: 2", "a: 1\na: 2", "two lines have the same first item (a)"),
        ("one1\neight", "oneight", "`one` and `eight` share a letter in `oneight`"),
    ],
)
def test_facts_about_a_text(example, case, words):
    whole = "\n".join([case, *["one eight"] * 5])
    facts = TextFacts(whole, Vocabulary(whole, "WORDS = ['one', 'eight']"))
    assert words in new_words(facts.of, example, case)
