"""The bundled days on real inputs, which are not in the repository."""

import pytest
from standin import Puzzle

from aoc.solvers.days import BUNDLED_DAYS

YEARS = sorted(int(folder.name[1:]) for folder in BUNDLED_DAYS.folder.glob("y2*"))


def accepted(puzzles, stem):
    return tuple(path.read_text().strip() for path in sorted(puzzles.glob(f"{stem}?_answer.txt")))


def test_day_10_earns_both_stars(player, site, puzzles):
    text, answers = (puzzles / "2023_10_input.txt").read_text(), accepted(puzzles, "2023_10")
    site.puzzles[2023, 10] = Puzzle(text, answers)
    player.run("run 2023 10 --submit").ok()
    assert site.posts == list(enumerate(answers, 1))
    assert len(site.requests) <= 6
    site.requests.clear()
    player.run("run 2023 10 --submit").ok()
    assert site.requests == []


def test_every_year_of_the_real_inputs_is_bundled(puzzles):
    assert {int(path.name[:4]) for path in puzzles.glob("*_answer.txt")} == set(YEARS)


@pytest.mark.parametrize("year", YEARS)
def test_every_solver_gives_the_accepted_answers(player, site, puzzles, year):
    player.run("fetch 2020 1").ok()  # makes the account's folder
    for path in puzzles.glob(f"{year}_*"):
        (player.cache / path.name).write_bytes(path.read_bytes())
    site.requests.clear()
    run = player.run(f"run {year} --all-solvers --timeout 600 --json").ok()  # cores may be busy
    records = [record for record in run.records if record["source"] == "puzzle"]
    assert {record["status"] for record in records} == {"right"}
    checked = {f"{r['year']}_{r['day']:02}{' ab'[r['part']]}_answer.txt" for r in records}
    assert checked == {path.name for path in puzzles.glob(f"{year}_*_answer.txt")}
    assert site.requests == []
