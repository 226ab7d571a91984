"""The four solvers of the pipe maze."""

from random import Random

import pytest
from mazes import generate
from solving import solve

SOLVERS = ["default", "scanline", "sides", "zoom"]

TRAPS = {
    "the smallest loop": ("FS\nLJ", 2, 0),
    "a negative index would wrap to a pipe that fits": ("S--7.F\n|..|..\nL--J..\n7.....", 5, 2),
    "four pipes point at S": ("F-7.\n|.|.\nL-S7\n..L-", 4, 1),
    "a stray loop inside": ("F---7\n|F-7|\n|L-JS\nL---J", 7, 6),
    "a stray loop outside": ("F-7F7\n|.|||\nL-JSJ", 3, 0),
    "a pocket behind a squeeze": ("F----7\n|F--7|\n||.FJ|\n|L7|FJ\nL-SLJ.", 14, 0),
    "tiles marked I and O are ground": ("F-7O\n|ISO\nL-JO", 4, 1),
    "spaces after the rows": ("F-7  \n|.S\nL-J \n  ", 4, 1),
}


@pytest.mark.parametrize("name", SOLVERS)
@pytest.mark.parametrize("trap", TRAPS)
def test_mazes_that_break_common_solvers(name, trap):
    text, *answers = TRAPS[trap]
    assert solve(2023, 10, text, name=name) == list(map(str, answers))


@pytest.mark.parametrize("name", SOLVERS)
def test_generated_loops(name):
    """A mirror image turns the other way, so with each maze both directions are walked."""
    shapes, on_border = set(), set()
    for seed in range(30):
        rng = Random(seed)
        maze = generate(rng, rng.randint(2, 12), rng.randint(2, 12), rng.random(), rng.random())
        rows = maze.text.split("\n")
        mirrored = "\n".join(row[::-1] for row in rows).translate(str.maketrans("LJ7F", "JLF7"))
        for text in maze.text, mirrored:
            assert solve(2023, 10, text, name=name) == [str(maze.part1), str(maze.part2)], text
        shapes.add(maze.start_shape)
        on_border.add("S" in rows[0] + rows[-1])
    assert shapes == set("|-LJ7F")
    assert on_border == {True, False}


@pytest.mark.parametrize("name", SOLVERS)
def test_a_loop_longer_than_the_recursion_limit(name):
    maze = generate(Random(1), 70, 70)
    assert maze.part1 > 1000
    assert solve(2023, 10, maze.text, name=name) == [str(maze.part1), str(maze.part2)]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("F7\nLJ", "no S"),
        ("S7\nLS", "row 2, column 2"),
        ("S-7\n|.|\nL.J", "row 3, column 3"),
        ("S7\nLJ.", "row 2, column 3"),
        ("S7\nL?", "row 2, column 2"),
        ("F7.\nLS7\n.LJ", "two loops"),
        ("S", "row 1, column 1"),
    ],
)
def test_a_bad_maze_is_refused_with_its_position(text, words):
    for failure in solve(2023, 10, text):
        assert words in failure.message


def test_a_bad_maze_is_one_line(guest):
    guest.run("run 2023 10 --input -", b"S7\nLS").refused("row 2, column 2")


def test_all_solvers_side_by_side(guest):
    run = guest.run("run 2023 10 --all-solvers --input -", b"F-7\n|.S\nL-J").ok()
    rows = [line.split() for line in run.out.splitlines()[1:5]]
    assert [(row[2], row[4], row[7]) for row in rows] == [(name, "4", "1") for name in SOLVERS]
