"""Answers that are pictures of letters."""

import pytest

from aoc.answers import to_answer
from aoc.common import Grid

HI = "#..#..###\n#..#...#.\n####...#.\n#..#...#.\n#..#...#.\n#..#..###"
TALL_H = "\n".join(["#....#"] * 4 + ["######"] + ["#....#"] * 5)


@pytest.mark.parametrize(
    ("picture", "letters"),
    [(HI, "HI"), ("\n" + HI.replace("#", "█").replace(".", " ") + "\n", "HI"), (TALL_H, "H")],
)
def test_the_letters_are_the_answer(player, site, picture, letters):
    site.puzzles[2020, 1].answers = letters, "60"
    player.solve(repr(picture))
    player.run("run 2020 1 --submit --part 1").ok(picture.split("\n")[1])
    assert site.posts == [(1, letters)]


@pytest.mark.parametrize("picture", [HI.replace("####", "##.#"), HI + ".#"])
def test_an_unknown_glyph_is_shown_and_not_sent(player, site, picture):
    player.solve(repr(picture))
    run = player.run("run 2020 1 --submit --part 1").refused("not known letters")
    assert all(row in run.out for row in picture.split("\n"))
    assert site.posts == []


ROWS = HI.split("\n")


def draw(lit, dark, gap="", tall=1, rows=ROWS):
    lines = [gap.join(lit if pixel == "#" else dark for pixel in row) for row in rows]
    return "\n".join(line for line in lines for _ in range(tall))


STYLES = [
    ("#", ".", " "),
    ("#", " ", " "),
    (" #", " ."),
    ("██", "  "),
    ("[]", "  "),
    ("##", "..", "", 2),
    ("####", "....", "", 2),
    (".", "#"),
    (" ", "█"),
    (" ", "#", " "),
    ("0", "1"),
    ("X", "-"),
    ("🎄", "❄️"),
    ("🟥", "🟩"),
    ("🎄", "  "),
    ("❄️", "  "),
    ("⬜", "  ", " "),
    ("\uff03", ".."),
    ("██", "⬛"),
    ("\x1b[42m  \x1b[0m", "  "),
    ("\x1b[42m \x1b[49m", " "),
    ("\x1b[97m█", "\x1b[30m█"),
    ("\x1b[1;38;2;9;9;9m#\x1b[m", "\x1b[2m#\x1b[m", " "),
]


@pytest.mark.parametrize("style", STYLES, ids=ascii)
def test_letters_in_any_style_and_none_with_a_stray_pixel(style):
    answer = to_answer(draw(*style))
    assert (answer.text, answer.flaw) == ("HI", None)
    assert "\x1b" not in answer.picture
    assert "not known letters" in to_answer(draw(*style, rows=[*ROWS[:5], "##.#..###"])).flaw


@pytest.mark.parametrize(
    "row", [str, list, lambda row: [p == "#" for p in row], lambda row: [+(p == "#") for p in row]]
)
def test_a_list_of_rows(row):
    assert to_answer([row(line) for line in ROWS]).text == "HI"
    assert "not known letters" in to_answer([row(line[1:]) for line in ROWS]).flaw


def test_a_grid_is_a_picture_and_a_list_of_characters_is_not():
    assert to_answer(Grid(HI)).text == "HI"
    assert "list is not an answer" in to_answer(list("abcdefgh")).flaw
