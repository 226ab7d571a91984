"""Answers that are pictures of letters."""

import pytest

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
