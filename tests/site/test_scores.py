"""Points and ranks."""

import json
import os
from collections import Counter
from pathlib import Path

import pytest
import standin

from aoc import events
from aoc.errors import SiteError
from aoc.site.scores import parse_board

MEMBERS = {
    1: ("steady", {1: [300, 400], 2: [50]}),
    2: ("sprinter", {1: [100, 900]}),
    3: (None, {1: [200]}),
    4: ("idle", {}),
    5: ("idler", {}),
}


def board(year=2023):
    return parse_board(standin.Board(MEMBERS).json(year), year)


def places(board, day=None):
    return [(rank, member.id, points) for rank, member, points in board.standings(day)]


def test_the_days_of_real_boards_add_up_to_every_score():
    if not os.environ.get("AOC_BOARDS"):
        pytest.skip("set AOC_BOARDS to a folder of real leaderboards")
    texts = [path.read_text("utf-8") for path in Path(os.environ["AOC_BOARDS"]).glob("*.json")]
    assert texts
    for text in texts:
        real = parse_board(text, int(json.loads(text)["event"]))
        points = sum(map(real.points, events.days(real.year)), Counter())
        assert points == Counter({member.id: member.score for member in real.members})


def test_standings():
    assert places(board()) == [(1, 1, 13), (2, 2, 9), (3, 3, 4), (4, 4, 0), (4, 5, 0)]
    assert places(board(), 1)[:3] == [(1, 2, 9), (2, 1, 8), (3, 3, 4)]


def test_a_day_without_points_is_ranked_by_who_finished_first():
    assert places(board(2020), 1)[:3] == [(1, 1, 0), (2, 2, 0), (3, 3, 0)]


@pytest.mark.parametrize(("indices", "points"), [((9, 8), [1, 2]), ((None, None), [2, 1])])
def test_a_tie_within_a_second_in_a_file_of_strings(indices, points):
    moment = str(int(events.unlock_time(2017, 3)) + 61)
    members = {
        number: {
            "id": number,
            "local_score": 0,
            "completion_day_level": {"3": {"1": {"get_star_ts": moment, "star_index": index}}},
        }
        for number, index in zip("12", indices)
    }
    old = parse_board(json.dumps({"owner_id": "1", "members": members}), 2017)
    assert [old.points(3)[number] for number in (1, 2)] == points
    assert old.members[0].seconds(3, 1) == 61


@pytest.mark.parametrize("text", ["", "<html>", "[]", "{}", '{"members": {"1": {}}}'])
def test_what_is_no_board(text):
    with pytest.raises(SiteError, match="not a leaderboard"):
        parse_board(text, 2023)
