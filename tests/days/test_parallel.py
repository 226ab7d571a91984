"""The search over several cores that the MD5 days share."""

import hashlib
import multiprocessing
import subprocess
import sys
from contextlib import closing
from itertools import islice

import psutil
import pytest

from aoc.days import parallel
from aoc.days.mining import mine
from aoc.days.y2016 import day14


@pytest.fixture
def new_children():
    """Return a function that lists the child processes that this test has started."""
    before = set(psutil.Process().children())
    return lambda: set(psutil.Process().children()) - before


@pytest.fixture
def three_cores_at_once(monkeypatch):
    monkeypatch.setattr(parallel, "SECONDS_ALONE", 0)
    monkeypatch.setattr(parallel, "usable_cores", lambda: 3)


def test_results_come_in_order_and_the_workers_end(three_cores_at_once, new_children):
    start_method = multiprocessing.get_start_method(allow_none=True)
    with closing(parallel.batches(pow, 2, start=5)) as powers:
        assert list(islice(powers, 50)) == [2**n for n in range(5, 55)]
        assert len(new_children()) == 2
    assert not new_children()
    assert multiprocessing.get_start_method(allow_none=True) == start_method


def test_a_short_search_starts_no_worker(monkeypatch, new_children):
    monkeypatch.setattr(parallel, "process_time", lambda: 0)
    with closing(parallel.batches(pow, 2)) as powers:
        assert list(islice(powers, 4)) == [1, 2, 4, 8]
        assert not new_children()


def test_mining_finds_every_number_also_when_it_is_resumed(three_cores_at_once, new_children):
    hashes = ((n, hashlib.md5(f"pine{n}".encode()).hexdigest()) for n in range(70_000))
    expected = [(n, digest) for n, digest in hashes if digest.startswith("000")]
    for wanted in len(expected) // 2, len(expected):
        with closing(mine("pine", 3)) as found:
            assert list(islice(found, wanted)) == expected[:wanted]
        assert not new_children()


def test_the_keys_of_2016_day_14_are_the_same_with_workers(three_cores_at_once, new_children):
    assert day14.part2("holly", keys=2, stretch=1) == 258
    assert not new_children()


def test_a_worker_that_dies_is_an_error_and_not_a_hang(three_cores_at_once, new_children):
    with closing(parallel.batches(pow, 2)) as powers:
        next(powers)
        new_children().pop().kill()
        with pytest.raises(ChildProcessError):
            list(islice(powers, 100))
    assert not new_children()


def test_workers_ignore_a_players_aoc_file(three_cores_at_once, tmp_path, monkeypatch):
    (tmp_path / "aoc.py").write_text("raise SystemExit(1)")
    monkeypatch.chdir(tmp_path)
    with closing(parallel.batches(pow, 2)) as powers:
        assert list(islice(powers, 4)) == [1, 2, 4, 8]


def test_workers_end_when_their_parent_is_killed():
    script = """
from aoc.days import parallel
parallel.SECONDS_ALONE, parallel.usable_cores = 0, lambda: 2
search = parallel.batches(pow, 2)
print(next(search), next(search), flush=True)
input()
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as parent:
        assert parent.stdout.readline().split() == [b"1", b"2"]
        workers = psutil.Process(parent.pid).children(recursive=True)
        parent.kill()
    assert workers
    _, alive = psutil.wait_procs(workers, timeout=10)
    assert all(worker.status() == psutil.STATUS_ZOMBIE for worker in alive)
