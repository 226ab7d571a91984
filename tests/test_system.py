"""What differs by system: encodings, quoting and the console. CI runs these under Wine too."""

import pytest
from player import EXAMPLE, WINDOWS

from aoc.system import console

only_on_windows = pytest.mark.skipif(not WINDOWS, reason="it is about Windows' shell or console")


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_an_input_in_utf_16_is_read(guest, encoding):
    data = "\ufeff3\r\n4\r\n".encode(encoding)
    guest.solve()
    guest.write("in.txt", data)
    for source in "in.txt", "-":
        run = guest.run(f"run 2020 1 --json --input {source}", stdin=data).ok()
        assert run.column("answer") == ["7", "12"]


def test_a_file_in_utf_16_is_not_edited(guest):
    data = "notes/\r\n".encode("utf-16")
    path = guest.write(".gitignore", data)
    assert "save it as UTF-8" in guest.run("init").err
    assert path.read_bytes() == data


def test_a_pipe_gets_utf_8_from_us_and_from_a_day(guest):
    guest.solve("print('█ Łódź') or print('▒', file=__import__('sys').stderr) or '★'")
    guest.write("plugins/y2020/day01.toml", EXAMPLE.replace("7", "'★'"))
    run = guest.run("run 2020 1").ok("█ Łódź", "▒")
    assert "★" in run.out


def test_a_command_is_split_into_the_words_that_were_joined():
    words = ["aoc", "--input", "my inputs\\day 1.txt", "--param=a,b", "it's", "$HOME", ""]
    assert console.split_command(console.join_command(words)) == words


@only_on_windows
@pytest.mark.parametrize(
    ("word", "quoted"),
    [
        ("--input=C:\\advent\\in.txt", "--input=C:\\advent\\in.txt"),
        ("my inputs\\it's.txt", '"my inputs\\it\'s.txt"'),
        ("size=7,7", '"size=7,7"'),
        ("@mine", '"@mine"'),
        ("$it's", "'$it''s'"),
    ],
)
def test_a_word_is_quoted_for_powershell(word, quoted):
    assert console.join_command([word]) == quoted
