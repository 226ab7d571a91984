"""A stand-in for adventofcode.com: a loopback proxy that answers CONNECT with its own certificate.

The real aocd runs against it unchanged. Its pages have the structure and the stock phrases that
aocd reads; the puzzles are made up.
"""

import json
import math
import os
import re
import socket
import ssl
import threading
from base64 import b64decode
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import TCPServer
from typing import NamedTuple
from urllib.parse import parse_qs

from aoc import events

HOST = "adventofcode.com"
TOKEN = "5ec12e7" * 8
ACCOUNT = "github.player.1"
BOARD = r"/(\d+)/leaderboard/private/view/(\d+)\.json(?:\?view_key=(.+))?"

DROP = "drop"  # close the connection without reading the answer
DROP_AFTER = "drop after"  # judge the answer, then close the connection
HANG = "hang"  # never reply

POLL_SECONDS = 0.05  # how often the server checks whether it should stop


@dataclass
class Puzzle:
    input: str = "3\n4\n5\n"
    answers: tuple = ("12", "60")
    title: str = "Sums and Products"
    example: str = "2\n5\n"
    example_answers: tuple = ("7", "10")
    stars: int = 0
    times: tuple = ("00:10:00", "00:25:30")


@dataclass
class User:
    number: int
    puzzles: dict = field(default_factory=dict)
    deadline: float = 0


@dataclass
class Board:
    """A private leaderboard. Its first member owns it."""

    members: dict  # {id: (name, {day: the seconds from the unlock to each star})}
    key: str = ""

    def json(self, year):
        members = {
            number: {"id": number, "name": name, "local_score": 0, "completion_day_level": {}}
            for number, (name, _) in self.members.items()
        }
        stars = sorted(
            (int(events.unlock_time(year, day)) + seconds, day, part, number)
            for number, (_, days) in self.members.items()
            for day, times in days.items()
            for part, seconds in enumerate(times, 1)
        )
        taken = Counter()
        for index, (moment, day, part, number) in enumerate(stars):
            parts = members[number]["completion_day_level"].setdefault(day, {})
            parts[part] = {"get_star_ts": moment, "star_index": index}
            members[number]["local_score"] += len(members) - taken[day, part]
            taken[day, part] += 1
        return json.dumps({"event": str(year), "owner_id": next(iter(members)), "members": members})


class Request(NamedTuple):
    method: str
    path: str
    agent: str
    form: dict


def page(body, title="Advent of Code"):
    return f"<!DOCTYPE html><html><head><title>{title}</title></head><main>{body}</main></html>"


def reply(text):
    return 200, page(f"<article><p>{text}</p></article>")


def play_here(player, monkeypatch):
    """Make the test's own process use the player's folder, cache and stand-in, and never sleep."""
    from aoc.site.client import http

    for name in list(os.environ):
        if name.startswith(("AOC_SESSION", "AOCD_")) or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    for name in "HOME", "USERPROFILE", "AOCD_DIR", "https_proxy", "SSL_CERT_FILE":
        monkeypatch.setenv(name, player.env[name])
    monkeypatch.chdir(player.folder)
    monkeypatch.setattr(http, "_cooloff", 0)
    monkeypatch.setattr(socket, "getaddrinfo", loopback_only)


def loopback_only(host, *args, lookup=socket.getaddrinfo, **options):
    if host != "127.0.0.1":
        raise PermissionError(f"tests may not reach {host}")
    return lookup(host, *args, **options)


@cache
def tls_context(authority):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.num_tickets = 0
    authority.issue_cert(HOST).configure_cert(context)
    return context


class Site(ThreadingHTTPServer):
    def __init__(self, authority, now):
        super().__init__(("127.0.0.1", 0), Handler)
        self.tls = tls_context(authority)
        self.now = now
        self.users = {TOKEN: User(1)}
        self.puzzles = self.users[TOKEN].puzzles
        self.boards = {}
        self.requests = []
        self.faults = []
        self.proxy_login = ""  # "user:password", to make the proxy ask for a login
        self.too_soon = 0  # the number of answers that were posted during a lock-out
        self.closed = threading.Event()
        threading.Thread(target=self.serve_forever, args=[POLL_SECONDS], daemon=True).start()

    def server_bind(self):
        """Bind without looking up this machine's name, which HTTPServer would do."""
        TCPServer.server_bind(self)
        self.server_port = self.server_address[1]

    def close(self):
        self.closed.set()
        with suppress(OSError):  # only Linux allows this, which ends the server's wait at once
            self.socket.shutdown(socket.SHUT_RDWR)
        self.shutdown()
        self.server_close()

    @property
    def posts(self):
        return [(int(r.form["level"]), r.form["answer"]) for r in self.requests if r.form]

    @property
    def paths(self):
        return [request.path for request in self.requests]

    def fail(self, path, fault, times=1):
        """Make the next requests whose path ends with `path` fail.

        The fault is DROP, DROP_AFTER, HANG, or a reply in the form `(status, body)`.
        """
        self.faults += [(path, fault)] * times

    def respond(self, request, token):
        self.requests.append(request)
        for entry in self.faults:
            if request.path.endswith(entry[0]):
                self.faults.remove(entry)
                if entry[1] == DROP_AFTER:
                    self.route(request, token)
                if entry[1] == HANG:
                    self.closed.wait()
                return entry[1]
        return self.route(request, token)

    def route(self, request, token):
        user = self.users.get(token)
        if request.path == "/settings" and user:
            link = "<span>Link to https://github.com/player</span>"
            return 200, page(f"<code>ownerproof-{user.number}-0-0</code>{link}")
        if user and (match := re.fullmatch(r"/(\d+)/leaderboard/self", request.path)):
            return 200, self.stats(user, int(match[1]))
        if user and re.fullmatch(r"/\d+/leaderboard/private", request.path):
            own = [n for n, board in self.boards.items() if user.number in board.members]
            return 200, page("".join(f'<a href="{request.path}/view/{n}">[View]</a>' for n in own))
        if match := re.fullmatch(BOARD, request.path):
            return self.board(user, int(match[1]), self.boards.get(int(match[2])), match[3])
        match = re.fullmatch(r"/(\d+)/day/(\d+)(/input|/answer)?", request.path)
        if not match:
            return 302, ""
        year, day, tail = int(match[1]), int(match[2]), match[3]
        if not user and tail == "/input":
            return 400, "Puzzle inputs differ by user."
        if not user:
            return 200, page("<a>[Log In]</a>")
        puzzle = user.puzzles.get((year, day))
        if not puzzle or self.now() < events.unlock_time(year, day):
            return 404, "Not found"
        if tail == "/answer":
            return self.judge(user, puzzle, int(request.form["level"]), request.form["answer"])
        return 200, puzzle.input if tail else self.prose(puzzle, year, day)

    def board(self, user, year, board, key):
        if board and (key == board.key or (user and user.number in board.members)):
            return 200, board.json(year)
        return (400, "No access.") if user or key else (302, "")

    def judge(self, user, puzzle, level, answer):
        if (left := math.ceil(user.deadline - self.now())) > 0:
            self.too_soon += 1
            wait = f"{left // 60}m {left % 60}s".removeprefix("0m ")
            return reply(f"You gave an answer too recently. You have {wait} left to wait.")
        if level != puzzle.stars + 1:
            return reply(
                "You don't seem to be solving the right level.  Did you already complete it?"
            )
        right = puzzle.answers[level - 1]
        if answer == right:
            puzzle.stars += 1
            return reply("That's the right answer! Have a star.")
        user.deadline, hint = self.now() + 60, ""
        with suppress(ValueError):
            hint = f"; your answer is too {'high' if int(answer) > int(right) else 'low'}"
        return reply(f"That's not the right answer{hint}. Please wait one minute before more.")

    def prose(self, puzzle, year, day):
        one, two = puzzle.example_answers
        articles = [
            f"<article><h2>--- Day {day}: {escape(puzzle.title)} ---</h2><p>Take <em>this</em>:</p>"
            f"<pre><code>{escape(puzzle.example)}</code></pre>"
            f"<ul><li>Added up, it makes <code><em>{one}</em></code>.</li></ul></article>",
            f"<article><h2>--- Part Two ---</h2><p>Multiplied: <code>{two}</code>.</p></article>",
        ]
        for i, answer in enumerate(puzzle.answers[: puzzle.stars]):
            articles[i] += f"<p>Your puzzle answer was <code>{answer}</code>.</p>"
        done = [
            "",
            "The first half of this puzzle is complete!",
            "Both parts of this puzzle are complete!",
        ]
        body = "".join(articles[: puzzle.stars + 1]) + f"<p>{done[puzzle.stars]}</p>"
        return page(body, f"Day {day} - Advent of Code {year}")

    def stats(self, user, year):
        rank = " 7 0" if year < 2025 else ""
        unsolved = "- - -" if year < 2025 else "-"
        lines = [
            f"{day} {p.times[0]}{rank} {p.times[1] + rank if p.stars == 2 else unsolved}"
            for (y, day), p in user.puzzles.items()
            if y == year and p.stars
        ]
        table = "<article><pre>Day Time\n{}</pre></article>".format("\n".join(lines))
        return page(table if lines else "You haven't collected any stars")


class Handler(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def do_CONNECT(self):
        if self.path != f"{HOST}:443":
            return self.send_error(403)
        login = self.headers.get("Proxy-Authorization", "").removeprefix("Basic ")
        if b64decode(login).decode() != self.server.proxy_login:
            return self.send_error(407)
        self.send_response(200)
        self.end_headers()
        with suppress(OSError), self.server.tls.wrap_socket(self.connection, True) as tunnel:
            Handler(tunnel, self.client_address, self.server)

    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        form = {key: value for key, [value] in parse_qs(body, keep_blank_values=True).items()}
        request = Request(self.command, self.path, self.headers["User-Agent"], form)
        token = self.headers.get("Cookie", "").removeprefix("session=")
        response = self.server.respond(request, token)
        if response not in (DROP, DROP_AFTER, HANG):
            status, data = response[0], response[1].encode()
            self.send_response(status)
            self.send_header("Content-Length", str(len(data)))
            self.send_header("Location", "/")
            self.end_headers()
            self.wfile.write(data)

    do_POST = do_GET

    def log_message(self, *args):
        pass
