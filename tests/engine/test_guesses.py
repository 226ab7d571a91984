"""A guessed example never traps the player, and --force passes no rule of the site's."""

import pytest
from player import EXAMPLE
from terminal import Terminal

SUBMIT = "run 2020 1 --submit --part 1"
BAD_GUESS = "[[example]]\ninput = '2'\npart1 = 7 # guessed: 7\n"


def test_a_terminal_asks_and_a_pipe_names_the_ways_out(player, site):
    player.solve()
    player.write("plugins/y2020/day01.toml", BAD_GUESS)
    player.run(SUBMIT).refused("only a guess", "aoc example", "--force")
    with Terminal(player, SUBMIT) as terminal:
        terminal.expect("Send 12 for part 1 anyway?")
        assert site.posts == []
        terminal.type("y\n")
        terminal.expect("the guess in example 1 looks wrong")
        assert terminal.wait() == 0
    assert site.posts == [(1, "12")]


def test_force_passes_the_players_own_example_and_equal_parts(player, site):
    player.solve("12", "12")
    player.write("plugins/y2020/day01.toml", EXAMPLE)
    player.run(SUBMIT).refused("example 1 fails", "--force")
    assert "looks wrong" not in player.run("run 2020 1 --submit --force").text
    assert site.posts == [(1, "12"), (2, "12")]


@pytest.mark.parametrize(
    ("value", "reason"), [("100", "already rejected"), ("150", "too high"), ("1.5", "integer")]
)
def test_force_passes_nothing_that_is_sure_to_fail(player, site, value, reason):
    player.run("submit 2020 1 100")
    player.solve(value)
    player.run(f"{SUBMIT} --force").refused(reason)
    player.run(f"submit 2020 1 {value} --force").refused(reason)
    assert site.posts == [(1, "100")]
