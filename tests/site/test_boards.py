"""When a leaderboard is requested, and what stands in for it meanwhile."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from standin import DROP, TOKEN, Board, User, page, play_here

from aoc.errors import AocError
from aoc.site.account import Account, find_account
from aoc.site.boards import Address, find_boards, load_board
from aoc.site.spacing import request_or_reuse
from aoc.site.tokens import Token

URL = "https://adventofcode.com/2023/leaderboard/private/view/7"


@pytest.fixture(autouse=True)
def wait(player, site, monkeypatch):
    """Moves this process's clock on."""
    play_here(player, monkeypatch)
    site.boards = {7: Board({7: ("owner", {}), 1: ("me", {})}, "k3y"), 8: Board({8: ("x", {})})}
    start, waited = time.time(), []
    monkeypatch.setattr(time, "time", lambda: start + sum(waited))
    return waited.append


def load(text="7"):
    return load_board(Address(text), 2023, find_account())


def asked(site):
    return sum("/view/" in path for path in site.paths)


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        (" 7\n", (7, None, None)),
        (f"{URL}?order=stars", (7, 2023, None)),
        (f"{URL}.json?order=stars&view_key=k3y#top", (7, 2023, "k3y")),
        (rf"{URL}\?view_key\=k3y", (7, 2023, "k3y")),
    ],
)
def test_addresses(text, parts):
    address = Address(text)
    assert (address.id, address.year, address.key) == parts


def test_once_in_900_seconds(site, wait):
    load()
    site.boards[7].members[9] = ("late", {})
    wait(899)
    board, copy = load(f"{URL}?view_key=k3y")
    assert (len(board.members), copy.age, copy.wait, asked(site)) == (2, 899, 1, 1)
    wait(1)
    board, copy = load()
    assert (len(board.members), copy.age, asked(site)) == (3, 0, 2)
    wait(-86400)  # the clock was wrong
    assert load()[1].wait == 900


@pytest.mark.parametrize("fault", [DROP, (500, ""), (200, page("Sign in to the wifi")), (400, "")])
def test_a_failed_request_counts_and_keeps_the_copy(site, wait, fault):
    load()
    wait(900)
    site.fail(".json", fault)
    for _ in range(2):
        board, copy = load()
        assert (len(board.members), copy.age, asked(site)) == (2, 900, 2)
        assert copy.problem


def test_offline_the_last_copy_serves_and_no_request_is_used_up(player, wait, monkeypatch):
    load()
    wait(5000)
    monkeypatch.setenv("https_proxy", "http://127.0.0.1:1")
    assert load()[1].age == 5000
    with pytest.raises(AocError, match=r"failed; try again in a moment$"):
        load("8")
    monkeypatch.setenv("https_proxy", player.env["https_proxy"])
    assert load()[1].age == 0


@pytest.mark.parametrize("status", [400, 302])
def test_no_access_is_not_a_dead_token(site, status):
    site.fail(".json", (status, ""))
    for _ in range(2):
        with pytest.raises(AocError, match=r"no access to leaderboard 8.* 15 min"):
            load("8")
    assert asked(site) == 1


def test_a_dead_token_holds_up_no_new_one(site, monkeypatch):
    del site.users[TOKEN]
    with pytest.raises(AocError, match="expired"):
        load()
    site.users["fresh"] = User(1)
    monkeypatch.setenv("AOC_SESSION", "fresh")
    assert load()[0].owner == 7


def test_a_view_key_needs_no_token_and_is_not_kept(player):
    (player.config / "token").unlink()
    with pytest.raises(AocError, match="no token"):
        load()
    with pytest.raises(AocError, match="no access") as caught:
        load(f"{URL}?view_key=wr0ng")
    assert "wr0ng" not in str(caught.value)
    assert load(f"{URL}?view_key=k3y")[0].owner == load()[0].owner == 7
    assert not any("k3y" in path.read_text() for path in player.config.rglob("*.json"))


def test_a_run_waits_for_the_reply_that_another_is_fetching(tmp_path):
    arguments, others = (tmp_path / "saved.json", "secret", 900), []

    def request():
        others.append(ThreadPoolExecutor().submit(request_or_reuse, *arguments, pytest.fail))
        time.sleep(0.2)
        return "reply"

    assert request_or_reuse(*arguments, request).text == others[0].result().text == "reply"


def test_the_players_boards_are_found_once(site):
    for _ in range(2):
        assert [address.id for address in find_boards(find_account(), 2023)] == [7]
    assert site.paths == ["/settings", "/2023/leaderboard/private"]
    site.users["loner"] = User(2)
    with pytest.raises(AocError, match="no private leaderboard"):
        find_boards(Account(Token("loner", "a test")), 2023)
