"""Random guesses, commands, faults and full disks, judged by what the stand-in saw and said."""

from copy import deepcopy
from random import Random

import pytest
from standin import DROP, DROP_AFTER, page, reply

FAULTS = [
    ("/answer", DROP),
    ("/answer", DROP_AFTER),
    ("/answer", (500, "Oops")),
    ("/answer", reply("Something new.")),
    ("/day/1", DROP),
    ("/day/1", (200, page("Advent of Code is resting"))),
    ("/input", (200, "")),
    ("/settings", (500, "Oops")),
]
KILLED = ["token2id.json", "*_input.txt", "*_answer.txt", "*.html"]
NONSENSE = ["True", "''", "[12]", "1.5", "None"]
BY_HAND = ["", "", "--part 1", "--part 2", "--force"]
FLAGS = ["", "", "--no-wait", "--force", "--force"]


@pytest.mark.parametrize("seed", range(5))
def test_no_foreseeably_wrong_post_and_the_stars_stay_in_reach(player, site, seed):
    rng, puzzle = Random(seed), site.puzzles[2020, 1]
    bounds = {1: [-1, 1000], 2: [-1, 1000]}  # of what the player was told
    respond, mistakes = site.respond, []

    def referee(request, token):
        is_open = request.form.get("level") == str(puzzle.stars + 1)
        response = respond(request, token)
        if request.form:
            known, answer = bounds[int(request.form["level"])], request.form["answer"]
            if not (is_open and answer.isdecimal() and known[0] < int(answer) < known[1]):
                mistakes.append(request)
            elif "too low" in response[1] or "too high" in response[1]:
                known["too high" in response[1]] = int(answer)
        return response

    site.respond = referee
    for turn in range(10):
        errors = [-3, -2, -1, 1, 2, 3] + [0] * (turn // 3)
        guesses = [
            rng.choice(NONSENSE) if rng.random() < 0.15 else int(right) + rng.choice(errors)
            for right in puzzle.answers
        ]
        player.solve(*guesses)
        if rng.random() < 0.4:
            site.fail(*rng.choice(FAULTS))
        if rng.random() < 0.3:
            for path in player.config.rglob(rng.choice(KILLED)):
                path.write_text("")
        if rng.random() < 0.1:
            puzzle.stars = puzzle.stars or 1  # in the browser
        command = f"run 2020 1 --submit {rng.choice(FLAGS)}"
        if rng.random() < 0.3:
            value = rng.choice([guesses[puzzle.stars % 2], guesses[puzzle.stars % 2], "12.0"])
            command = f"submit 2020 1 {value if value not in NONSENSE else 1.5} "
            command += rng.choice(BY_HAND)
        disk = {"TEST_WRITES": str(rng.randrange(6))} if rng.random() < 0.3 else {}
        before = deepcopy(bounds)
        run = player.run(command, env=player.env | disk)
        assert "Traceback" not in run.err
        if "the verdict could not be recorded" in run.err:  # the disk filled as the reply came
            assert disk
            bounds.update(before)
    site.faults.clear()
    player.solve()
    player.run("run 2020 1 --submit").ok()
    assert puzzle.stars == 2
    assert any(answer not in puzzle.answers for _, answer in site.posts)
    assert mistakes == []
