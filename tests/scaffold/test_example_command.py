"""`aoc example`, and the page as `aoc read` shows it."""

import pytest
from standin import page
from terminal import Terminal

from aoc.cli.commands.example import _parameter
from aoc.cli.views.prose import print_articles
from aoc.examples import load_examples
from aoc.scaffold.examples import write_examples
from aoc.site.prose import articles


@pytest.fixture
def path(guest):
    path = guest.folder / "plugins/y2020/day01.toml"
    write_examples(path, [{"input": "wrong", "part1": 1}])
    return path


def test_a_piped_example_needs_no_site_and_is_kept_as_it_is(guest, path):
    arguments = "example 2020 1 --part1 -7 --param scale=3 --name mine"
    guest.run(arguments, b"\xef\xbb\xbf\r\n  2 \r\n\r\n\t5\r\n").ok(
        "example 2: 4 lines", "--replace"
    )
    guess, own = load_examples(path)
    assert (guess.guessed, own.guessed, own.name) == ({1}, set(), "mine")
    assert (own.text, own.expected, own.params) == ("\n  2 \n\n\t5", {1: "-7"}, {"scale": 3})
    guest.run(arguments, b"\n").refused("empty")
    assert load_examples(path) == [guess, own]


def test_on_a_terminal_it_is_picked_from_the_page_and_replaces_the_guess(player, path):
    with Terminal(player, "example 2020 1") as terminal:
        for words, keys in ("2 ↵ 5", "1\n"), ("it makes 7", "a\n"), ("Replace that?", "\n"):
            terminal.expect(words)
            terminal.type(keys)
        assert terminal.wait() == 0
    assert [(c.text, c.expected, c.guessed) for c in load_examples(path)] == [
        ("2\n5", {1: "7"}, set())
    ]


def test_with_no_page_it_is_pasted(guest, path):
    with Terminal(guest, "example 2020 1 --part2 10") as terminal:
        terminal.expect("Paste the input")
        terminal.type(" 2\n\n5\n\x04")
        assert terminal.wait() == 0
    own = load_examples(path)[1]
    assert (own.text, own.expected) == (" 2\n\n5", {2: "10"})


@pytest.mark.parametrize(
    ("raw", "value"),
    [("6", 6), ("true", True), ("7,7", [7, 7]), ("abc", "abc"), ("'6'", "6"), ("None", "None")],
)
def test_a_parameter_gets_the_type_that_it_reads_as(raw, value):
    assert _parameter("size", raw) == value


def test_an_unclosed_paragraph_ends_where_a_browser_ends_it(capsys):
    print_articles(
        articles(page("<article><p>See:<pre><code>a  b\nc\n</code></pre><p>So.</article>"))
    )
    assert capsys.readouterr().out == "See:\n\n    a  b\n    c\n\nSo.\n\n"
