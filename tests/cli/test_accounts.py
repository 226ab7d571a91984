"""`--account NAME`."""

import json

import pytest
from standin import TOKEN, Board, Puzzle, User

OTHER = "0the7" * 12


@pytest.fixture
def other(player, site):
    """A second account, named "other". The default token has expired, so any use of it fails."""
    puzzle = Puzzle("5\n6\n", ("11", "30"), title="Another Title")
    site.users = {OTHER: User(2, {(2020, 1): puzzle})}
    site.boards[7] = Board({2: ("the other", {})})
    (player.config / "tokens.json").write_text(json.dumps({"main": TOKEN, "other": OTHER}))
    player.solve()
    return puzzle


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("run 2020 1 --submit", "right answer"),
        ("submit 2020 1 11", "right answer"),
        ("bench 2020 1 --repeat 1 --json", '"answer": "11"'),
        ("fetch 2020 1", "5\n6"),
        ("read 2020 1", "Another Title"),
        ("new 2020 1", "your input is cached"),
        ("leaderboard 2020", "you are #1"),
    ],
)
def test_each_command_uses_that_account(player, other, arguments, words):
    assert OTHER not in player.run(f"{arguments} --account other").ok(words).text


def test_status_and_readme_show_that_accounts_stars(player, other):
    other.stars = 2
    player.run("fetch 2020 1 --account other").ok()
    player.run("status 2020 --account other").ok("2/50")
    player.run("readme --account other").ok("2 stars")
    player.run("readme").ok("0 stars")


@pytest.mark.parametrize("command", ["run", "new", "show", "shrink"])
def test_an_unknown_name_is_refused_and_not_repeated(player, site, other, command):
    run = player.run(
        f"{command} 2023 10 --account {OTHER}" + " --against zoom" * (command == "shrink")
    )
    assert OTHER not in run.refused("tokens.json", "main, other").text
    assert site.requests == []


def test_it_cannot_be_combined_with_all_accounts(player, other):
    player.run("run 2020 1 --account other --all-accounts").refused("--all-accounts", code=2)


def test_login_adds_an_account_and_keeps_the_others(player, other):
    path = player.config / "tokens.json"
    player.run("login --account third", OTHER.encode()).ok("tokens.json")
    assert json.loads(path.read_text()) == {"main": TOKEN, "other": OTHER, "third": OTHER}
    assert (player.config / "token").read_text().strip() == TOKEN
    path.write_text("{oops")
    player.run("login --account third", OTHER.encode()).refused("tokens.json")
    assert path.read_text() == "{oops"
    path.unlink()
    player.run("login --account first", OTHER.encode()).ok()
    assert json.loads(path.read_text()) == {"first": OTHER}
