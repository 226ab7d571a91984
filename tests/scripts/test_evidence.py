"""A script's value is sent only on evidence that it is the answer."""

import random

import pytest
from player import EXAMPLE, SCRIPTS
from repository import OWN_INPUT
from terminal import Terminal

from aoc.model import Case
from aoc.solvers.scripts.output.places import correct_from_known_answers
from aoc.solvers.scripts.output.reading import read_run
from aoc.solvers.scripts.script import Script

START = "import math\nnumbers = [int(line) for line in open('input.txt')]\n"
SENTENCES = """\
print("Read", len(numbers), "lines")
print("Their sum is", sum(numbers))
print("Largest:", max(numbers))
print("Multiplied, they give", math.prod(numbers))
"""
UNCLEAR = "print(len(numbers)); print('The sum is', sum(numbers))"


@pytest.fixture
def write(player):
    player.write("pyproject.toml", SCRIPTS)
    player.write("2020/input.txt", OWN_INPUT)
    return lambda source: player.write("2020/01.py", START + source)


def stars(site):
    return site.puzzles[2020, 1].stars


def test_an_unclear_value_is_shown_but_only_force_sends_it(player, site, write):
    write(UNCLEAR)
    player.run("run 2020 1").ok("12", "not certain", "`Part 1: 42`")
    run = player.run("run 2020 1 --submit")
    assert (run.code, site.posts) == (1, [])
    assert "`aoc submit VALUE`" in run.err
    player.run("run 2020 1 --submit --force").ok("sent 12")


def test_a_terminal_lists_the_candidates_and_sends_the_chosen_one(player, site, write):
    write("print('sum is', sum(numbers)); print('total lines', len(numbers))")
    with Terminal(player, "run 2020 1 --part 1 --submit") as terminal:
        terminal.expect("a) 12")
        terminal.expect("b) 3")
        terminal.expect("Enter for none")
        assert not site.posts
        terminal.type("a\n")
        assert terminal.wait() == 0
    assert stars(site) == 1


def test_the_watch_asks_before_it_sends_an_unclear_value(player, site, write):
    write(UNCLEAR)
    with Terminal(player, "run 2020 1 --watch") as terminal:
        terminal.expect("not certain")
        terminal.expect("s asks")
        terminal.type("s")
        terminal.expect("Which is the answer for part 1?")
        assert not site.posts
        terminal.type("a")
        terminal.expect("sent 12")


def test_an_example_shows_where_the_answers_are(player, site, write):
    write(SENTENCES)
    player.write("plugins/y2020/day01.toml", EXAMPLE)
    player.run("run 2020 1 --submit").ok()
    assert (stars(site), len(site.posts)) == (2, 2)


def test_what_was_learnt_is_dropped_when_the_script_is_edited(player, site, write):
    write("print('Found', len(numbers), 'lines'); print('Value:', sum(numbers))")
    example = player.write("plugins/y2020/day01.toml", EXAMPLE.replace("part2 = 10", ""))
    player.run("run 2020 1").ok()
    example.unlink()
    assert player.run("run 2020 1 --part 1 --json").column("message") == [None]
    write("print('Found', sum(numbers), 'lines'); print('Value:', len(numbers))")
    assert player.run("run 2020 1 --part 1 --submit").code == 1
    assert not site.posts


def test_an_accepted_answer_shows_where_it_is_for_another_input(player, site, write):
    site.puzzles[2020, 1].stars = 2
    write(SENTENCES)
    assert player.run("run 2020 1 --check --json").ok().column("status") == ["right", "right"]
    player.write("other.txt", "10\n20\n")
    run = player.run("run 2020 1 --input other.txt --json").ok()
    assert (run.column("answer"), run.column("message")) == (["30", "200"], [None, None])


def test_an_example_overrules_the_order_of_two_bare_values(player, site, write):
    write("print(max(numbers)); print(sum(numbers))")
    player.write("plugins/y2020/day01.toml", EXAMPLE.replace("part2 = 10", ""))
    assert player.run("run 2020 1 --submit --json").column("answer", "puzzle") == ["12", None]
    assert (stars(site), len(site.posts)) == (1, 1)


@pytest.mark.parametrize(("text", "answer"), [("1\n1", 2), ("0", 0), ("1", 1)])
def test_a_number_that_may_be_there_by_chance_proves_nothing(player, site, write, text, answer):
    write("print('Seen:', min(len(numbers), sum(numbers)))")
    player.write("plugins/y2020/day01.toml", f"[[example]]\ninput = '''{text}'''\npart1 = {answer}")
    assert "not clear" in player.run("run 2020 1 --submit").err
    assert not site.posts


@pytest.mark.parametrize(
    "source",
    [
        "print(len(numbers))",
        "print(len(numbers)); print(sum(numbers))",
        "print(sum(numbers)); print(0.0)",
        "print(sum(map(int, open('example.txt')))); print(sum(numbers))",
        "import sys; print(max(numbers) * 9, file=sys.stderr)",
        "for i in range(99): print(i, end='\\r')\nprint(); print(sum(numbers))",
    ],
)
def test_a_bare_debug_number_is_not_sent(player, site, write, source):
    player.write("2020/example.txt", "2\n5\n")
    write(source)
    assert "not clear" in player.run("run 2020 1 --submit").err
    assert not site.posts


@pytest.mark.parametrize(
    "source",
    [
        "print(sum([2, 5])); print(sum(numbers))",
        "print('Checked', sum([2, 5]))",
        "print(numbers[0] + numbers[-1]); print(sum(numbers))",
    ],
)
def test_a_place_that_is_right_only_for_the_example_is_not_sent(player, site, write, source):
    write(source)
    player.write("plugins/y2020/day01.toml", EXAMPLE.replace("part2 = 10", ""))
    assert "not clear" in player.run("run 2020 1 --submit").err
    assert not site.posts


def test_an_example_shows_that_a_bare_number_is_the_answer_and_no_size(player, site, write):
    site.puzzles[2020, 1].input, site.puzzles[2020, 1].answers = "1\n1\n1\n", ("3", "1")
    write("print(sum(numbers))")
    player.write("plugins/y2020/day01.toml", EXAMPLE.replace("part2 = 10", ""))
    player.run("run 2020 1 --submit").ok("sent 3")


FUNCTIONS = "def part1(): print(sum(numbers))\ndef part2(): {}\n"


@pytest.mark.parametrize(
    "source",
    [
        "# PART 1\n# print(sum(numbers))\n\n# PART 2\nprint(math.prod(numbers))",
        FUNCTIONS.format("print(math.prod(numbers))") + "#part1()\npart2()",
    ],
)
def test_a_value_is_not_sent_for_a_part_that_is_commented_out(player, site, write, source):
    write(source)
    run = player.run("run 2020 1 --submit --json")
    assert (run.column("answer"), site.posts) == ([None, "60"], [])


@pytest.mark.parametrize(
    "source",
    [
        FUNCTIONS.format("pass") + "part1()\npart2()",
        FUNCTIONS.format("pass") + "part1()\n# part2()",
        FUNCTIONS.format("pass") + "# part1(example)\npart1()\npart2()",
        "# Part 1\n# print(numbers)\nprint(sum(numbers))\n# Part 2\nproduct = 1",
    ],
)
def test_part_1_is_sent_while_part_2_is_unfinished(player, write, source):
    write(source)
    player.run("run 2020 1 --submit").ok("sent 12")


def test_a_rounded_float_is_not_sent(player, site, write):
    write("print('Part 1: 6e+07')")
    assert "float" in player.run("run 2020 1 --submit").err
    assert not site.posts


@pytest.mark.parametrize("name", ["best.txt", "weights1.txt"])
def test_another_file_that_it_opens_is_not_the_input(player, site, write, name):
    player.write("2020/weights1.txt", "0\n")
    source = f"try: more = list(map(int, open({name!r})))\nexcept OSError: more = []\n"
    write(source + "print(sum(numbers + more))")
    player.run("run 2020 1 --submit").ok("sent 12")


def test_nothing_is_sent_if_two_files_could_be_the_input(player, site, write):
    player.write("2020/data.txt", "0\n")
    write("print(sum(numbers) + sum(map(int, open('data.txt'))))")
    assert "input =" in player.run("run 2020 1 --submit").err
    assert not site.posts
    player.write("pyproject.toml", player.read("pyproject.toml") + '\ninput = "input.txt"')
    player.run("run 2020 1 --submit").ok("sent 12")


ANSWER_FORMS = [
    ["{}", "{}"],
    ["Part 1: {}", "Part 2: {}"],
    ["part one = {} (0.3 ms)", "part two = {} (1.2 ms)"],
    ["p1={}", "p2={}"],
    ["1: {}", "2: {}"],
    ["Part 1\n{}", "Part 2\n{}"],
    ["The sum is {}", "There are {} paths"],
    ["Answer: {}", "Answer: {}"],
    ["steps = {}", "steps = {}"],
    ["Part 1: {}", "{}"],
]
DEBUG_FORMS = (
    """
    {0}|{0} {1}|({0}, {1})|[{0}, {1}]|x={0}|p1={0} p2={1}|1: {0}|2: {0}|A: {0}|Total: {0}|{0}.5
    |Answer: {0}|The sum is {0}|steps = {0}|Running part 1 on {0} lines|Part 2: trying {0}|here
    |Part 1|Part 2|part 1 took {0} ms|Day {0}: {1}|Solution 1: {0}|Lines for part 2: {0}|None
    |Part 1 (example): {0}|result {0}|gold: {0}|{0} seconds|time: {0}|Loading...|{0}%
""".replace("\n    ", "")
    .strip()
    .split("|")
)


def random_script(rng):
    """Return a function that prints two answers among debug lines, some of them in loops."""
    debug = [(form, rng.random() < 0.3) for form in rng.sample(DEBUG_FORMS, rng.randint(0, 4))]
    steps = [*enumerate(rng.choice(ANSWER_FORMS))]
    for step in debug:
        steps.insert(rng.randint(0, len(steps)), step)

    def output(answers, largest):
        lines = []
        for first, second in steps:
            if isinstance(first, int):
                lines.append(second.format(answers[first]))
                continue
            for _ in range(rng.randint(0, 4) if second else 1):
                lines.append(first.format(rng.randint(0, largest), rng.randint(0, largest)))
        return "\n".join(lines)

    return output


def test_debug_lines_never_get_a_wrong_value_sent(tmp_path):
    """The example's numbers are small, so its debug lines often hold an answer by chance."""
    rng, sent = random.Random(18), 0
    for number in range(1000):
        output, script = random_script(rng), Script(tmp_path, tmp_path / f"{number}", 2020, 7, None)

        def read(answers, largest, expected, text, output=output, script=script):
            printed = output(answers, largest)
            case = Case("file", "", text, dict(enumerate(expected, 1)), {})
            readings = read_run(printed, "", "", script.day, None)
            return printed, correct_from_known_answers(readings, script, "version", case)

        if number % 2:
            small = [str(rng.randint(0, 12)) for _ in range(2)]
            read(small, 12, small, "a\nb\nc")
        answers = [str(rng.randint(1000, 9999)) for _ in range(2)]
        printed, parts = read(answers, 999, [None, None], "real")
        for part, reading in parts.items():
            if reading.is_certain and reading.text:
                assert reading.text == answers[part - 1], printed
                sent += 1
    assert sent > 700  # or refusing everything would pass
