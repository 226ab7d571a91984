"""`aoc example`, and the page as `aoc read` shows it."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from player import EXAMPLE, WINDOWS, finish
from standin import Puzzle, page
from terminal import Terminal

from aoc.cli.commands.example import _parse_parameter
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
        terminal.type(" 2\n\n5\n" + ("\x1a\n" if WINDOWS else "\x04"))
        assert terminal.wait() == 0
    own = load_examples(path)[1]
    assert (own.text, own.expected) == (" 2\n\n5", {2: "10"})


def test_six_at_once_are_all_kept(guest, path):
    commands = [guest.start(f"example 2020 1 --part1 {n}") for n in range(6)]
    for n, command in enumerate(commands):
        command.stdin.write(b"input %d" % n)
    with ThreadPoolExecutor(6) as pool:
        assert [run.code for run in pool.map(finish, commands)] == [0] * 6
    assert sorted(case.text for case in load_examples(path)[1:]) == [f"input {n}" for n in range(6)]


def test_a_path_means_its_own_workspace(player, site, tmp_path):
    plugin = player.solve(at="y2025/day02.py")
    (elsewhere := tmp_path / "elsewhere").mkdir()
    player.run(["example", str(plugin), "--part1", "7"], b"2\n5", cwd=elsewhere).ok()
    site.puzzles[2025, 2] = Puzzle(stars=1)
    player.run(["read", str(plugin)], cwd=elsewhere).ok("added part 2")
    assert [c.expected for c in load_examples(plugin.with_suffix(".toml"))] == [{1: "7", 2: "10"}]
    assert list(elsewhere.iterdir()) == []


@pytest.mark.parametrize(
    ("flags", "after"),
    [
        ("", [({1: "1"}, {1}, {"n": 6})]),
        ("--part1 2", [({1: "2"}, set(), {"n": 6})]),
        ("--part2 2", [({1: "1"}, {1}, {}), ({2: "2"}, set(), {"n": 6})]),
    ],
)
def test_a_parameter_amends_the_guess_with_that_input(guest, path, flags, after):
    for _ in range(2):
        assert guest.run(f"example 2020 1 --param n=6 {flags}", b"wrong").ok("n = 6").err == ""
        assert [(c.expected, c.guessed, c.params) for c in load_examples(path)] == after


def test_a_parameter_changes_the_players_own_example_only_if_they_agree(player, path):
    path.write_text(EXAMPLE)
    player.run("example 2020 1 --param n=6 --part1 7", b"2\n5").refused("example 1", "--replace")
    assert path.read_text() == EXAMPLE
    player.run("example 2020 1 --param n=6 --part1 7 --replace", b"2\n5").ok()
    with Terminal(player, "example 2020 1 --param m=1 --part1 7") as terminal:
        for words, keys in ("2 ↵ 5", "1\n"), ("Add m to it?", "\n"):
            terminal.expect(words)
            terminal.type(keys)
        assert terminal.wait() == 0
    player.run("example 2020 1 --param k=2 --part1 14", b"2\n5").ok()
    assert [case.params for case in load_examples(path)] == [{"n": 6, "m": 1}, {"k": 2}]


@pytest.mark.parametrize(
    ("raw", "value"),
    [("6", 6), ("true", True), ("7,7", [7, 7]), ("abc", "abc"), ("'6'", "6"), ("None", "None")],
)
def test_a_parameter_gets_the_type_that_it_reads_as(raw, value):
    assert _parse_parameter("size", raw) == value


def test_an_unclosed_paragraph_ends_where_a_browser_ends_it(capsys):
    print_articles(
        articles(page("<article><p>See:<pre><code>a  b\nc\n</code></pre><p>So.</article>"))
    )
    assert capsys.readouterr().out == "See:\n\n    a  b\n    c\n\nSo.\n\n"
