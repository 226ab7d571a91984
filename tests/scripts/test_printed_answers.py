"""Test how answers are read from what a script prints."""

import pytest

from aoc.solvers.scripts.output.reading import read_output, read_run

HI = "#..#..###\n#..#...#.\n####...#.\n#..#...#.\n#..#...#.\n#..#..###\n"


def read(output, only=None):
    """Return both parts' values. One that is not certain has a "?" after it."""
    parts = read_output(output, 7, only).parts
    return [parts[p].text and parts[p].text + "?" * (not parts[p].is_certain) for p in (1, 2)]


def candidates(output, part):
    return [value.text for value in read_output(output, 7).parts[part].candidates]


@pytest.mark.parametrize(
    "output",
    [
        "12\n60\n",
        "12\r\n\r\n60",
        "12 60",
        "(12, 60)",
        "Day 7: 12 60",
        "12\nNone\n60\nNone",
        "x=3\nDAY07_1 RESULT: 12\nDAY07_2 RESULT: 60",
        "x=3\nPart 1 answer: 12\nSolution for part 2 = 60",
        "Running part 1 on 3 lines\nPart 1: 12\nPart 2 time: 4\nPart 2: 60",
        "12.0\n60.000000\n",
        "np.int64(12)\n60n\n",
        "Part 1: 12\nPart 2: 60",
        "Part 2: 60\nPart 1: 12",
        "Part 1: 12, Part 2: 60",
        "Part 1: 12\nPart 1: 12\nPart 2: 60",
        "part1 12\npart2 60",
        "part a: 12\npart b: 60",
        "answer_a: 12\nanswer_b: 60",
        "Answer (a): 12\nAnswer (b): 60",
        "count_trees took 0.01 seconds\n12\ncount_trees took 0.02 seconds\n60",
        "p1=12 p2=60",
        "ans1 = 12\nans2 = 60",
        "Part One -> 12\nPart Two -> 60",
        "Part I: 12\nPart II: 60",
        "1: 12\n2: 60",
        "1) 12\n2) 60",
        "A: 12\nB: 60",
        "[1] 12\n[2] 60",
        "7.1: 12\n7.2: 60",
        "Day 7a: 12\nDay 7b: 60",
        "Day 07 part 1: 12\nDay 07 part 2: 60",
        "2020 Day 7 - Part 1: 12\n2020 Day 7 - Part 2: 60",
        "Solution 1: 12\nSolution 2: 60",
        "Star 1: 12\nStar 2: 60",
        "Silver: 12\nGold: 60",
        "First: 12\nSecond: 60",
        "first part: 12\nsecond part: 60",
        "Answer: 12\nAnswer: 60",
        "{'part1': 12, 'part2': 60}",
        "{ part1: 12, part2: 60 }",
        "('Part 1:', 12)\n('Part 2:', 60)",
        "12 (part 1)\n60 (part 2)",
        "The answer to part one is 12.\nThe answer to part two is 60!",
        "Part 1\n12\n\nPart 2\n60",
        "*** Advent of Code 2020, day 7: Handy Sums ***\n12\n60",
        "\x1b[1;32mPart 1:\x1b[0m \x1b[33m12\x1b[0m\n⭐ Part 2: 60 ⭐",
        "Part 1: 12 (0.53 ms)\nPart 2: 60 [took 12µs]\nTotal time: 0.002",
        "Part 1: 12\nPart 1 took 3 ms\nPart 2: 60\nPart 2 time: 0.004",
        "12\n> 31 μs\n60\n--- 0.0012 seconds ---\nElapsed: 0:00:00.001",
        "12\n0.0021\n60\n1.5e-05",
        "Part 1: 1m30s\nPart 1: 12\nPart 2: 12min\nPart 2: 60 (1h2m3.5s)",
        "2020-12-07 06:00:01,123 Part 1: 12\nINFO:root:Part 2: 60",
        "1\n2\n3\nPart 1: 12\n4\nPart 2: 60\n5",
        "10%\r50%\r12\n60",
        "Part 1 (example): 7\nPart 1: 12\nTest part 2: 10\nPart 2: 60",
        "Example\nPart 1: 7\nPart 2: 10\n\nReal input\nPart 1: 12\nPart 2: 60",
    ],
)
def test_both_answers_are_clear(output):
    assert read(output) == ["12", "60"]


@pytest.mark.parametrize(
    "output",
    [
        "Part 1: there are 12 trees\nPart 2: total = 60",
        "--- Part One ---\nsize: 3\n12\n--- Part Two ---\nThe answer is 60",
        "read 3 lines\n[3, 4, 5]\n{1: 2}\nx=3\n12\n3 4 5\n60\nDone",
        "example.txt:\n7\n10\ninput.txt:\n12\n60",
        "Tests passed\n12\n60",
        "3\n12\n60",
        "12\n60\n60",
        "7\n12\n9\n60",
        "The sum is 12\nThe product is 60",
        "steps = 12\nsteps = 60",
        "Total: 12, carried by elf 4\nTotal of three: 60",
        "row 1: 3\nrow 2: 4\nrow 3: 5\nThere are 12 trees\nThere are 60 views",
        "It takes 12 seconds\n60",
        "Day 18: 12\nDay 80: 60",
        "x=3\np1=12 p2=60",
        "Part 1\n3\n12\nPart 2\n60",
        "part 1: 3\npart 2: 4\npart 3: 5\n12\n60",
        "Solution 1: 3\nSolution 2: 4\n12\n60",
        "Example:\nPart 1: 12\nPart 2: 60",
        "Part 1: 12 of 99 reports are safe\nPart 2: 60 of 99 reports are safe",
        "Accumulator = 12 (at line 5)\nFixed! Accumulator = 60 (changed line 7)",
        "Part 1: 12 (or 13 with the start)\nPart 2: 60 (after 7 steps)",
    ],
)
def test_both_answers_are_read_but_not_certain(output):
    assert read(output) == ["12?", "60?"]


@pytest.mark.parametrize(
    "output",
    [
        "3\nThe sum is 60",
        "Running part 1 on 3 lines\nsum=60",
        "1: 10\n2: 30\n3: 60\nTotal: 60",
        "p1=4 p2=8\n60",
        "Sum of indices is 60",
        "steps = 60",
        "Lines for part 1: 3\nTotal for part 1: 60",
    ],
)
def test_a_debug_number_is_not_taken_for_the_answer(output):
    assert read(output) == ["60?", None]


@pytest.mark.parametrize(
    "answer", ["-5", "0", "abcdef", "CMZ", "4,6,3,5", "co,de,ka", "2=-1=0", "33,45", "9" * 30]
)
def test_an_answer_need_not_be_a_plain_number(answer):
    assert read(f"Part 1: {answer}") == read(answer) == [answer, None]


def test_underscores_between_thousands_are_dropped():
    assert read("Part 1: 1_060") == ["1060", None]


@pytest.mark.parametrize(
    "picture",
    [
        HI,
        HI.replace("#", "█").replace(".", " "),
        HI.replace("#", "##").replace(".", "  "),
        "".join(" ".join(row) + "\n" for row in HI.split()),
        "".join(f"{list(row)}\n" for row in HI.split()),
        "-" * 9 + "\n" + HI,
    ],
)
@pytest.mark.parametrize("lead", ["12\n", "Part 1: 12\nPart 2:\n", "Part 1: 12\nPart 2:\n\n"])
def test_block_letters_are_read(lead, picture):
    assert read(lead + picture) == ["12", "HI"]


@pytest.mark.parametrize(
    "output",
    [
        "Part 1: 12\n" + HI,
        "12\n" + HI + "None",
        "Part 1: 12\n" + HI + "Part 2: None",
        "Part 1: 12\n" + HI + "Part 2: see above",
    ],
)
def test_block_letters_need_no_label(output):
    assert read(output) == ["12", "HI"]


@pytest.mark.parametrize(
    ("output", "only", "expected"),
    [
        ("12", None, ["12", None]),
        ("12\nNone", None, ["12", None]),
        ("3\nPart 1: 12\nPart 2: None", None, ["12", None]),
        ("Part 2: 60", None, [None, "60"]),
        ("60\n3 ms", 2, [None, "60"]),
        ("Part 1: 12\nPart 2: 60", 1, ["12", "60"]),
        ("Part 1: 60", 2, [None, "60?"]),
        ("12\n60", 2, [None, "60?"]),
        ("Part 1: 12\n60", None, ["12", "60?"]),
        ("Part 1: 7\nPart 1: 12", None, ["12?", None]),
        ("", None, [None, None]),
        ("The crates on top were CMZ", None, ["CMZ?", None]),
        ("None\n60", None, ["60?", None]),
        ("Part 1\n12\nPart 2\nread 3 lines", None, ["12?", "3?"]),
        ("Part 1: 1,234", None, ["1234?", None]),
        ("Part 1: 65,313", None, ["65,313?", None]),
        ("12\nimpossible", None, ["12", None]),
        ("impossible", None, [None, None]),
        ("Part 1: 5\rPart 1: 9\rPart 1: 12", None, ["12", None]),
        ("Part 1: 12 after 80 days", None, ["12?", None]),
        ("Part 1: 6e+07", None, ["6e+07", None]),  # which is refused, as the text of a float
    ],
)
def test_each_part_is_read_by_itself(output, only, expected):
    assert read(output, only) == expected


@pytest.mark.parametrize(
    "output",
    [
        "7\n12\n10\n60",
        "12 60",
        "12,  60",
        "(12, 60)",
        "Day 7: 12 60",
        "Part 1: 7\nPart 2: 10\nPart 1: 12\nPart 2: 60",
        "Part 1: 12\nPart 1: 60",
        "After 80 days there are 12 fish\nAfter 256 days there are 60 fish",
        "x=3, depth=4, product=12\nx=3, depth=20, product=60",
        "Part 1: 3 * 4 = 12\nPart 2: 3 * 20 = 60",
        "Part 1: (3, 4, 12)\nPart 2: [60, 1]",
    ],
)
def test_uncertain_answers_are_among_the_candidates(output):
    assert "12" in candidates(output, 1)
    assert "60" in candidates(output, 2)


@pytest.mark.parametrize("number", ["1,234", "65,313", "1,234,567"])
def test_a_number_with_commas_is_a_candidate_with_and_without_them(number):
    assert set(candidates(f"Part 1: {number}", 1)) == {number, number.replace(",", "")}


def test_a_counter_does_not_hit_every_answer():
    assert "500" not in candidates("\n".join(map(str, range(1000))), 1)


@pytest.mark.parametrize(
    ("printed", "logged", "submitted"),
    [
        ("took 3 ms", "Part 1: 12\nPart 2: 60", ""),
        ("12\n60", "Part 1: 1", ""),
        ("1\n2\n3", "", "12\n60"),
        ("12", "", "Part 2: 60"),
        ("12\n60", "", "60"),
    ],
)
def test_answers_may_be_logged_or_given_to_aocd(printed, logged, submitted):
    readings = read_run(printed, logged, submitted, 7, None).parts
    assert [readings[part].text for part in (1, 2)] == ["12", "60"]
