"""`aoc submit`, and what is said of a verdict."""

import pytest
from standin import Puzzle, reply


def test_values_go_to_the_open_part_of_the_day_edited_last(player, site):
    player.solve("None", "None")
    assert player.run("submit -3").code == 1
    player.run("submit -4").refused("-3 already was")
    player.run("submit 12 --no-wait").refused("the site wants")
    player.run("submit 12").ok("part 1: sent 12")
    player.run("submit 12").refused("equals part 1")
    player.run("submit 2020 1 60").ok("part 2: sent 60")
    player.run("submit 60").ok("already solved")
    assert site.posts == [(1, "-3"), (1, "12"), (2, "60")]
    assert site.too_soon == 0


def test_a_star_from_the_browser_opens_part_2(player, site):
    site.puzzles[2020, 1].stars = 1
    player.run("submit 2020 1 60").ok()
    assert site.posts == [(2, "60")]


@pytest.mark.parametrize("words", ["", "2020 1", "2020 1 12 60", "2020 1 --froce", "2020 26 12"])
def test_words_that_are_in_doubt_are_not_sent(player, site, words):
    player.solve()
    player.run(f"submit {words}").refused(code=2)
    assert site.requests == []


def test_someone_elses_answer_is_called_so(player, site):
    words = "That's not the right answer. Curiously, it's the right answer for someone else."
    site.fail("/answer", reply(words))
    assert "right account" in player.run("submit 2020 1 13").out


def test_a_last_day_says_to_claim_the_last_star(player, site):
    site.puzzles[2025, 12] = Puzzle()
    player.run("submit 2025 12 12").ok("Claim the last star")
