"""`aoc hint`, and the key `h` of a watch."""

import pytest
from terminal import Terminal
from watching import summary

from aoc.hints import load_hints
from aoc.solvers.days import bundled_solver

OWN = "[hints]\npart1 = ['Look.', 'Add.', 'Add them all.']\npart2 = ['See.', 'Multiply.', 'All.']\n"


def hint(player, flags=""):
    [record] = player.run(f"hint 2020 1 --json {flags}").ok().records
    return record["part"], record["level"], record["text"]


def test_each_call_shows_one_more_and_part_2_waits_for_the_first_star(player):
    player.write("plugins/y2020/day01.toml", OWN)
    levels = [(1, 1, "Look."), (1, 2, "Add."), (1, 3, "Add them all."), (1, 3, "Add them all.")]
    assert [hint(player) for _ in levels] == levels
    assert hint(player, "--level 2") == (1, 2, "Add.")
    assert hint(player, "--part 2") == (2, 1, "See.")
    player.run("submit 2020 1 12").ok()
    run = player.run("hint").ok("part 2", "See.", "Hint 2 of 3: Multiply.")
    assert "All." not in run.text


def test_the_bundled_hints_need_no_token_network_or_bundled_days(guest, site):
    guest.write("pyproject.toml", "[tool.aoc]\nbundled = false\n")
    first = load_hints(bundled_solver(2021, 6).examples_path)[1][0]
    record = {"year": 2021, "day": 6, "part": 1, "level": 1, "text": first}
    assert guest.run("hint 2021 6 --json").ok().records == [record]
    assert site.requests == []


def test_what_has_no_hint_is_refused(guest):
    guest.run("hint 2026 1").refused("no hints", "aoc why 2026 1")
    guest.run("hint 2021 25 --part 2").refused("no part 2")
    guest.run("hint 2021 6 --level 4").refused("from 1 to 3", code=2)


@pytest.mark.parametrize("text", ["hints = 1", "[hints]\npart3 = []", "[hints]\npart1 = 'Look.'"])
def test_a_bad_table_of_hints_names_its_file(guest, text):
    path = guest.write("plugins/y2020/day01.toml", text)
    guest.run("hint 2020 1").refused(str(path), "hints")


def test_a_damaged_record_starts_again_and_a_hint_stays_text(guest):
    guest.write("plugins/y2020/day01.toml", '[hints]\npart1 = ["\\u001b[2Jone", "two"]')
    (guest.config / "hints_seen.json").write_text("[")
    assert "\x1b" not in guest.run("hint 2020 1").ok("Hint 1 of 2").text


def test_the_key_h_shows_the_next_hint_and_counts_with_the_command(player):
    player.solve()
    player.write("plugins/y2020/day01.toml", OWN)
    assert hint(player)[1] == 1
    with Terminal(player, "run --watch") as terminal:
        summary(terminal, "h gives a hint")
        terminal.type("h")
        assert "s sends 12" in summary(terminal, "Hint 2 of 3: Add.")
    assert hint(player)[1] == 3
