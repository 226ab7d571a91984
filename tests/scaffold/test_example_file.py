"""What is written to an example file, and which of its answers count as guesses."""

import errno
import os
import tomllib

import pytest
from player import not_on_windows

from aoc.errors import AocError
from aoc.examples import OLD_MARK, load_examples
from aoc.scaffold.examples import add_example, add_part2, write_examples
from aoc.text import edit_file

FIRST = {"input": "2\n5", "part1": 7}
BOTH = FIRST | {"part2": 10}
OLD = f"{OLD_MARK}\n\n[[example]]\ninput = '''\n2\n5\n'''\npart1 = 7\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "day01.toml"


def summary(path):
    """Each example's input and answers, with a ? after a guess."""
    return [
        (case.text, *(f"{p}={a}{'?' * (p in case.guessed)}" for p, a in case.expected.items()))
        for case in load_examples(path)
    ]


def change(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.mark.parametrize("answer", [7, "a # b", 'say "hi"'])
def test_a_guess_is_marked_however_the_file_is_saved(path, answer):
    write_examples(path, [FIRST | {"part1": answer}])
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().rstrip().replace(b"\n", b"\r\n"))
    assert summary(path) == [("2\n5", f"1={answer}?")]


@pytest.mark.parametrize(
    ("old", "new", "answers"),
    [
        ("part1 = 7", "part1 = 77", ["1=77"]),
        (" # guessed: 7", "", ["1=7"]),
        ("part1 =", "part2 = 3\npart1 =", ["1=7?", "2=3"]),
    ],
)
def test_what_the_player_writes_is_no_guess(path, old, new, answers):
    write_examples(path, [FIRST])
    change(path, old, new)
    assert summary(path) == [("2\n5", *answers)]


def test_an_input_with_no_answer_is_a_guess_until_it_gets_one(path):
    write_examples(path, [{"input": "2"}])
    assert summary(path) == [("2", "1=None?", "2=None?")]
    add_example(path, "2\n", part1=2)
    assert summary(path) == [("2", "1=2")]


def test_the_marks_of_the_first_release(path):
    path.write_text(OLD)
    assert summary(path) == [("2\n5", "1=7?")]
    assert path.read_text() == OLD
    add_example(path, "9", part1=9)
    assert summary(path) == [("2\n5", "1=7?"), ("9", "1=9")]
    path.write_text(OLD + "[[example]]\ninput = '9'\npart1 = 9\n")
    assert summary(path) == [("2\n5", "1=7?"), ("9", "1=9")]
    path.write_text("[[example]]\ninput = '2'\npart1 = 7\npart2 = 10 # a guess: check it\n")
    assert summary(path) == [("2", "1=7", "2=10?")]


@pytest.mark.parametrize(
    ("before", "guess", "after"),
    [
        ([FIRST], BOTH, [("2\n5", "1=7?", "2=10?")]),
        ([FIRST | {"input": "5\n2"}], BOTH, [("5\n2", "1=7?", "2=10?")]),
        ([FIRST], {"input": "3", "part2": 3}, [("2\n5", "1=7?"), ("3", "2=3?")]),
        ([{"input": "2\n5"}], BOTH, [("2\n5", "2=10?")]),
        ([], BOTH, [("2\n5", "2=10?")]),
        ([{"input": "1", "part1": 1}], BOTH, [("1", "1=1?")]),
    ],
)
def test_part_2_is_added(path, before, guess, after):
    write_examples(path, before)
    add_part2(path, [guess])
    assert summary(path) == after


def test_a_guess_for_part_2_that_was_thrown_out_stays_out(path):
    write_examples(path, [FIRST])
    assert add_part2(path, [BOTH])
    change(path, "part2 = 10 # guessed: 10", "")
    assert not add_part2(path, [BOTH])


@pytest.mark.parametrize(
    "text",
    [
        "\n  a \n\n\tb ",
        "'''\n\"\"\"",
        "\\n\n\\",
        "\x1b\x7f\n\x85é",
        "x\npart1 = 1 # guessed: 1",
        " ",
    ],
)
def test_an_input_is_kept_exactly(path, text):
    assert add_example(path, text, "007", 2**70, {"größe": 3, "to": "a"}, name="it's") == 1
    [case] = load_examples(path)
    assert (case.text, case.name, case.guessed) == (text, "it's", set())
    assert (case.expected, case.params) == ({1: "007", 2: str(2**70)}, {"größe": 3, "to": "a"})


@pytest.mark.parametrize(
    ("text", "replace", "number", "after"),
    [
        ("2\n5\n", [], 1, [("2\n5", "1=8", "2=10?")]),
        ("8", [], 2, [("2\n5", "1=7?", "2=10?"), ("8", "1=8")]),
        ("8", [1], 2, [("2\n5", "2=10?"), ("8", "1=8")]),
        ("8", [1, 2], 1, [("8", "1=8")]),
    ],
)
def test_the_players_example_can_replace_a_guess(path, text, replace, number, after):
    write_examples(path, [BOTH])
    path.write_text(path.read_text() + "\n# my note\n")
    assert add_example(path, text, part1=8, replace=replace) == number
    assert "# my note" in path.read_text()
    assert summary(path) == after


HINTS = """# Spoilers follow.\n[hints]\npart1 = [\n  "A guess.", # why\n  '''\n[hints]\n''',\n]\n"""


def test_the_hints_stay_whole_and_at_the_end(path):
    path.write_text(HINTS)
    assert write_examples(path, [FIRST])
    assert add_part2(path, [BOTH, {"input": "3", "part2": 3}])
    add_example(path, "a\n[hints]\nb = 1", part1=1)
    assert add_example(path, "8", part1=8, replace=[1, 2]) == 2
    assert summary(path) == [("a\n[hints]\nb = 1", "1=1"), ("8", "1=8")]
    assert path.read_text().endswith(f"part1 = 8\n\n{HINTS}")


def test_hints_between_two_examples_are_kept(path):
    path.write_text(f"[[example]]\ninput = '1'\n\n{HINTS}\n[[example]]\ninput = '2'\n")
    add_example(path, "2", part1=2)
    add_example(path, "3", part1=3)
    assert summary(path) == [("1", "1=None", "2=None"), ("2", "1=2"), ("3", "1=3")]
    assert tomllib.loads(path.read_text())["hints"] == tomllib.loads(HINTS)["hints"]


def test_an_inline_list_of_examples_is_left_whole(path):
    path.write_text("example = [{ input = '1' }]\n")
    with pytest.raises(AocError, match="start each example"):
        add_example(path, "2")
    assert not add_part2(path, [{"input": "1", "part2": 1}])
    assert summary(path) == [("1", "1=None", "2=None")]


@not_on_windows("an ordinary user may not make symbolic links")
def test_an_edit_keeps_the_link_mode_bom_and_line_ends(path):
    target = path.with_name("real.toml")
    target.write_bytes(b"\xef\xbb\xbfa\r\n")
    target.chmod(0o640)
    path.symlink_to(target)
    edit_file(path, "a\nb\n")
    assert path.is_symlink()
    assert target.read_bytes() == b"\xef\xbb\xbfa\r\nb\r\n"
    assert target.stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize("old", [{}, {"day01.toml": OLD}])
def test_a_full_disk_leaves_the_folder_as_it_was(path, monkeypatch, old):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    if old:
        path.write_text(OLD)
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(AocError, match="No space left"):
        add_example(path, "1")
    assert {file.name: file.read_text() for file in path.parent.iterdir()} == old
