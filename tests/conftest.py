"""The fixtures that most tests use: a player, with a stand-in of the site."""

import os
import signal
from pathlib import Path

import pytest
import trustme
from player import EXAMPLE, WINDOWS, Player
from standin import Puzzle


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Run two more tests at once than there are cores, because many of them mostly wait."""
    return (yield) + 2


@pytest.fixture(scope="session", autouse=True)
def usual_signals():
    """Restore the signals that `nohup` and `&` ignore, as our subprocesses would inherit that."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if not WINDOWS:
        signal.signal(signal.SIGHUP, signal.SIG_DFL)


@pytest.fixture(scope="session")
def authority():
    """The certificate authority that signs the stand-in's certificate."""
    return trustme.CA()


@pytest.fixture
def guest(tmp_path, authority):
    """A player with no token."""
    player = Player(tmp_path, authority)
    yield player
    player.site.close()


@pytest.fixture
def site(guest):
    """The stand-in of the site, with a made-up puzzle as 2020 day 1."""
    guest.site.puzzles[2020, 1] = Puzzle()
    return guest.site


@pytest.fixture
def player(guest, site):
    """A player with a token, for whom 2020 day 1 is open and unsolved."""
    guest.log_in()
    return guest


@pytest.fixture
def puzzles():
    """A folder of real inputs and accepted answers, named as in aocd's cache."""
    if not os.environ.get("AOC_PUZZLES"):
        pytest.skip("set AOC_PUZZLES to a folder of real inputs and answers")
    return Path(os.environ["AOC_PUZZLES"]).resolve()


@pytest.fixture
def heals(player, site):
    """After the test, remove its faults and check that an ordinary run earns both stars."""
    yield
    site.faults.clear()
    player.go_online()
    player.env.pop("AOC_SESSION", None)
    player.log_in()
    player.solve()
    player.write("plugins/y2020/day01.toml", EXAMPLE)
    run = player.run("run 2020 1 --submit --json").ok()
    assert run.column("status", "puzzle") == ["right", "right"]
    assert site.puzzles[2020, 1].stars == 2
