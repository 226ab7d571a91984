"""The requests, made in this process: how they travel, how they fail, and whom they leave alone."""

import os
import time
import traceback
from concurrent.futures import ThreadPoolExecutor

import pytest
import trustme
from player import ROOT, until
from standin import ACCOUNT, DROP, DROP_AFTER, HANG, TOKEN, play_here

from aoc.errors import AocError, Cooldown, SiteError, Unreachable
from aoc.site import client, connection, files
from aoc.site.account import require_account
from aoc.site.submit import Offer


@pytest.fixture
def account(player, monkeypatch):
    play_here(player, monkeypatch)
    return require_account()


def post(account):
    return client.post_answer(account.token, 2020, 1, 1, "12")


def test_the_hosts_aocd_is_left_as_it_was(player, site):
    run = player.python("""
        import logging, aocd
        from concurrent.futures import ThreadPoolExecutor

        def state():
            http, log = aocd.utils.http, logging.getLogger("aocd")
            pool, memo = http.pool_manager, aocd.models.User._token2id
            return repr([http, vars(http), vars(pool), log.handlers, log.propagate, memo])

        aocd.models.default_user().id
        before = state()
        logging.basicConfig(level=logging.WARNING)
        logging.getLogger("aocd").setLevel(logging.DEBUG)
        from aoc.site.account import require_account
        from aoc.site.client import http

        http._max_t = 600  # seconds, so that it throttles on a slow machine too
        for _ in range(5):  # enough for the throttle to speak up
            ThreadPoolExecutor().submit(require_account().fetch_page, 2020, 1).result()
        assert state() == before
        logging.getLogger("aocd").setLevel(logging.WARNING)
        aocd.get_data(year=2020, day=1)
    """)
    assert run.ok().text == ""
    ours = [request.agent.startswith("advent-of-code-framework/") for request in site.requests]
    assert ours == [False, *[True] * 5, False]
    assert player.clock.read_text()  # the throttle slept


def test_the_cache_is_where_the_environment_says_now(account, player, tmp_path, monkeypatch):
    monkeypatch.setenv("AOCD_CONFIG_DIR", str(player.config))
    for folder in tmp_path / "one", tmp_path / "two":
        monkeypatch.setenv("AOCD_DIR", str(folder))
        assert "Sums" in ThreadPoolExecutor().submit(account.page, 2020, 1).result()
        assert account.input(2020, 1) == "3\n4\n5"
        assert (folder / "prose" / "2020_01_prose.0.html").exists()
        assert (folder / ACCOUNT / "2020_01_input.txt").exists()


def test_a_relative_cache_stays_put(account, player, monkeypatch):
    monkeypatch.setenv("AOCD_DIR", "relative")
    monkeypatch.setenv("AOCD_CONFIG_DIR", "../aocd")
    account.fetch_page(2020, 1)
    os.chdir(player.folder / "relative")
    assert files.data_dir() == player.folder / "relative"
    assert files.config_dir().resolve() == player.config


@pytest.mark.parametrize("fault", [DROP, DROP_AFTER, (500, ""), (502, "")])
def test_a_request_that_left_is_never_called_unreachable(account, site, fault):
    site.fail("/answer", fault)
    with pytest.raises(SiteError) as caught:
        post(account)
    assert not isinstance(caught.value, Unreachable)
    assert site.posts == [(1, "12")]


def test_a_reply_that_never_comes_is_given_up_and_the_value_may_be_sent_again(
    account, site, monkeypatch
):
    site.fail("/answer", HANG)
    offer = Offer(account, 2020, 1, 1, "12")
    offer.check()
    with monkeypatch.context() as patch:
        patch.setattr(connection, "TIMEOUT", 0.5)
        with pytest.raises(AocError, match=r"did not answer in 0\.5 s, so the outcome is unknown"):
            offer.send(pytest.fail)
    until(lambda: site.posts)
    assert offer.send(print).verdict == "right"
    assert site.posts == [(1, "12")] * 2


def test_a_cooldown_is_raised_with_its_deadline_and_without_the_lock(account, site):
    site.users[TOKEN].deadline = time.time() + 200
    offer = Offer(account, 2020, 1, 1, "12")
    for was_posted in True, False:
        with pytest.raises(Cooldown, match="the site wants 3m") as caught:
            offer.send(pytest.fail)
        assert caught.value.was_posted == was_posted
        assert caught.value.until == pytest.approx(site.users[TOKEN].deadline, abs=30)
        ThreadPoolExecutor().submit(offer.fetch_page).result(30)  # this needs the lock
    assert site.posts == [(1, "12")]


def test_three_frames_of_ours_lead_to_the_post(account, monkeypatch):
    stacks, in_thread = [], connection.concurrent.thread

    def record_stack(function):
        stack = traceback.extract_stack()
        stacks.append([f.name for f in stack if f.filename.startswith(str(ROOT / "aoc"))])
        return in_thread(function)

    monkeypatch.setattr(connection.concurrent, "thread", record_stack)
    assert Offer(account, 2020, 1, 1, "12").send(pytest.fail).verdict == "right"
    assert stacks[-1] == ["send", "post_answer", "urlopen"]


@pytest.mark.parametrize(
    ("proxy", "words"),
    [
        ("http://127.0.0.1:1", "failed; try again"),
        ("http://127.0.0.1:{}", "wants a user and password"),
        ("http://me:hunter3@127.0.0.1:{}", "wants a user and password"),
        ("socks5://me:hunter2@127.0.0.1:{}", "not an HTTP one"),
        ("me:hunter2@127.0.0.1:{}", "not an HTTP one"),
    ],
)
def test_a_proxy_that_lets_nothing_through(account, site, monkeypatch, proxy, words):
    site.proxy_login = "me:hunter2"
    monkeypatch.setenv("https_proxy", proxy.format(site.server_port))
    with pytest.raises(Unreachable, match=words) as caught:
        post(account)
    assert "hunter" not in str(caught.value)
    assert site.requests == []


def test_a_proxy_that_aocd_cannot_be_imported_with(player):
    player.env["https_proxy"] = "socks5://127.0.0.1:1"
    player.run("fetch 2020 1").refused("https_proxy", "http://")


@pytest.mark.parametrize("name", ["https_proxy", "HTTPS_PROXY", "http_proxy"])
def test_a_proxy_with_a_password(account, site, monkeypatch, name):
    site.proxy_login = "me:p@ss wörd"
    monkeypatch.delenv("https_proxy")
    monkeypatch.setenv(name, f"http://me:p%40ss%20w%C3%B6rd@127.0.0.1:{site.server_port}")
    assert "right answer" in post(account)


def test_an_untrusted_certificate(account, player, site):
    trustme.CA().cert_pem.write_to_path(player.env["SSL_CERT_FILE"])
    with pytest.raises(Unreachable, match=r"certificate .* not trusted .* SSL_CERT_FILE"):
        post(account)
    assert site.requests == []


@pytest.mark.parametrize(
    ("setting", "shown"),
    [
        ('"me@example.com"', " (run by me@example.com) via "),
        ('"a\\r\\nb: é"', " (run by a%0D%0Ab: %C3%A9) via "),
        ("broken", " via "),
    ],
)
def test_the_contact_is_in_the_user_agent(account, player, site, setting, shown):
    player.write("pyproject.toml", f"[tool.aoc]\ncontact = {setting}\n")
    account.fetch_id()
    assert shown in site.requests[0].agent


@pytest.mark.parametrize(
    "field", ["Project-URL: Source, https://example.org/aoc", "Home-page: https://example.org/aoc"]
)
def test_the_tools_own_address_comes_before_the_contact(
    account, player, site, monkeypatch, tmp_path, field
):
    metadata = f"Name: advent-of-code-framework\nVersion: 1\n{field}\n"
    player.write("../meta/advent_of_code_framework-1.dist-info/METADATA", metadata)
    monkeypatch.syspath_prepend(tmp_path / "meta")
    player.write("pyproject.toml", "[tool.aoc]\ncontact = 'me'\n")
    account.fetch_id()
    assert "/1 (https://example.org/aoc; run by me) via " in site.requests[0].agent


def test_a_file_that_a_reader_holds_is_replaced_once_it_lets_go(tmp_path, monkeypatch):
    """As on Windows."""
    refusals, replace = [PermissionError()] * 2, os.replace

    def reluctant(source, target):
        if refusals:
            raise refusals.pop()
        replace(source, target)

    monkeypatch.setattr(os, "replace", reluctant)
    monkeypatch.setattr("aoc.text.REPLACE_PAUSES", [0] * 3)
    files.write(tmp_path / "log", "old")
    refusals += [PermissionError()] * 4
    with pytest.raises(PermissionError):
        files.write(tmp_path / "log", "new")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"log": "old"}
