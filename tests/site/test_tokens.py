"""Tokens. That none is ever printed is checked for every run, in `player.Run`."""

import pytest
from player import WINDOWS, not_on_windows
from standin import TOKEN
from terminal import Terminal


@pytest.mark.parametrize("raw", [f'"{TOKEN}"', f"\ufeffsession={TOKEN};\r\n", f" '{TOKEN}'\n\n"])
@pytest.mark.parametrize("in_file", [True, False])
def test_a_pasted_token_is_cleaned(guest, site, raw, in_file):
    if in_file:
        (guest.config / "token").write_bytes(raw.encode())
    else:
        guest.env["AOC_SESSION"] = raw
    guest.solve()
    guest.run("run 2020 1 --submit --part 1").ok()
    assert site.posts == [(1, "12")]


def test_an_empty_token(player, site, heals):
    (player.config / "token").write_text("\n")
    player.run("fetch 2020 1").refused(str(player.config / "token"), "empty", "aoc login")
    assert site.requests == []


@pytest.mark.parametrize("before", ["--version", "read 2020 1", "fetch 2020 1"])
def test_an_expired_token(player, site, heals, before):
    player.solve()
    player.run(before).ok()
    user = site.users.pop(TOKEN)
    player.run("run 2020 1 --submit --part 1").refused(str(player.config), "expired", "aoc login")
    player.env["AOC_SESSION"] = TOKEN
    player.run("run 2020 1 --submit --part 1").refused("AOC_SESSION", "expired")
    assert site.posts == []
    site.users[TOKEN] = user


@not_on_windows("a file has no mode, and is as private as its folder")
def test_files_that_hold_the_token_are_private(player):
    player.aocd("aocd.get_data(year=2020, day=1)")
    player.run("fetch 2020 1").ok()
    files = [path for path in player.config.rglob("*") if path.is_file()]
    modes = {path.name: path.stat().st_mode & 0o777 for path in files if TOKEN in path.read_text()}
    assert modes == {"token": 0o600, "token2id.json": 0o600}


def test_login_hides_what_is_typed(guest):
    with Terminal(guest, "login") as terminal:
        terminal.expect("Cookies")
        terminal.expect("hidden): ")
        terminal.type(f"{TOKEN}\n")
        assert terminal.wait() == 0
        assert TOKEN not in terminal.text
    assert WINDOWS or (guest.config / "token").stat().st_mode & 0o777 == 0o600
    assert guest.aocd("print(aocd.models.default_user().id)").ok("github.player.1")


@pytest.mark.parametrize(("cookie", "words"), [(b"stale", "not valid"), (b"", "empty")])
def test_a_bad_login_keeps_the_old_token(player, cookie, words):
    player.run("login", cookie).refused(words, "nothing was stored")
    assert (player.config / "token").read_text().strip() == TOKEN


def test_login_after_a_server_error_and_the_contact(guest, site):
    site.fail("/settings", (500, ""))
    guest.run("login", TOKEN.encode()).refused("HTTP 500", "copy the cookie")
    guest.run("login", TOKEN.encode()).ok("contact = ", "[tool.aoc]")


@pytest.mark.parametrize(
    ("arguments", "path"),
    [
        ("fetch 2020 1", "/settings"),
        ("fetch 2020 1", "/input"),
        ("read 2020 1", "/day/1"),
        ("status 2020", "/self"),
        ("leaderboard 2020", "/private"),
        ("leaderboard 2020 --board 7", ".json"),
    ],
)
def test_http_500_names_the_cookie_in_every_command(player, site, arguments, path):
    site.fail(path, (500, ""))
    [line] = player.run(arguments).err.splitlines()
    assert all(words in line for words in ("HTTP 500", "cookie", "aoc login"))
