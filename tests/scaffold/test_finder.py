"""The example finder, on made-up pages in the site's styles."""

import re

import pytest
from standin import page

from aoc.scaffold.examples import guess_examples

ASK = "So, *how many owls are there?*"
START = ["You count the owls (your puzzle input). For example:", "|1 2\n3 4"]


def html(*parts, year=2031, day=1):
    """`|` starts a block, `-` a list of items parted by `;`. `x` is code, *x* emphasis."""

    def node(text):
        text = re.sub(r"`(.+?)`", r"<code>\1</code>", re.sub(r"\*(\S.*?)\*", r"<em>\1</em>", text))
        if text.startswith("|"):
            return f"<pre><code>{text[1:]}\n</code></pre>"
        if text.startswith("-"):
            return "<ul>" + "".join(f"<li>{item}</li>" for item in text[1:].split(";")) + "</ul>"
        return f"<p>{text}</p>"

    body = "".join("<article><h2>-</h2>" + "\n".join(map(node, p)) + "</article>" for p in parts)
    return page(body, f"Day {day} - Advent of Code {year}")


def guesses(*parts, **date):
    return [
        (g["input"], g.get("part1"), g.get("part2")) for g in guess_examples(html(*parts, **date))
    ]


@pytest.mark.parametrize(
    ("prose", "answer"),
    [
        (["That makes `*10*` owls.", "After `*80*` nights, *how many are there?*"], 10),
        (["Of `*4*` nests, the total is *`10`*. (A `9` is no owl.)", ASK], 10),
        (["So there are `3 + 7 = *10*` owls!", ASK], 10),
        (["In this example, `*10*` hoot (marked `x`):", "|*x* 2\n3 *x*", ASK], 10),
        (["For example, one could fly like this:", "|4 3\n2 1", "It has `*-1*`.", ASK], -1),
        (["The owls spell `*ab,cd*`.", "*What do they spell?*"], "ab,cd"),
        (["The owls spell `*ab,cd*`.", ASK], None),
        (["There are `*3*` old owls and `*7*` young ones.", ASK], None),
        (["The last tree has `*7*`.", "*What do you get if you multiply them?*"], None),
        (["Night by night:", "-One has `*3*`.;Two has `*7*`.", ASK], None),
        (["It takes `*84*` flaps.", "With wind:", "-Some save `2`.;Some `4`.", ASK], None),
        (["There are `10` of them, in `2` trees.", ASK], None),
    ],
)
def test_the_answer_or_else_the_input_alone(prose, answer):
    assert guesses([*START, *prose]) == [("1 2\n3 4", answer, None)]


LARGER = ["That makes `*10*`.", "Here's a larger example:", "|5 6\n7 8\n9 9"]


@pytest.mark.parametrize(
    ("prose", "text"),
    [
        (["A sign says:", "|KEEP OUT", *START], "1 2\n3 4"),
        (["A full tree might look like this:", "|9 9", *START], "1 2\n3 4"),
        ([*START, "Consider this nest:", "|(\\_/)"], "1 2\n3 4"),
        (["They sit in rows; for example:", "|1 2", "Consider this nest:", "|(\\_/)"], "1 2"),
        ([*START, "Consider its top row:", "|1 2"], "1 2\n3 4"),
        ([*START, *LARGER], "5 6\n7 8\n9 9"),
        ([*START, *LARGER, "In the first example, they sleep."], "1 2\n3 4"),
        ([*START, "Here is a smaller example:", "|5", "The larger example ends so."], "1 2\n3 4"),
        ([*START, *LARGER, "Here is that wood again:", "|1 *2*\n3 4"], "1 2\n3 4"),
        (["Here is a longer example:", "|Initial state:\n1 2\n\nAfter 1 night:\n2 3"], "1 2"),
        (["For example, suppose your owls were `1,2,3`."], "1,2,3"),
        (["For example:<pre><code>  a &lt;\n\nb\n</code></pre><p>Unclosed."], "  a <\n\nb"),
    ],
)
def test_the_answer_belongs_to_the_example_under_discussion(prose, text):
    assert guesses([*prose, "That makes `*44*` owls.", ASK]) == [(text, 44, None)]


def test_an_answer_can_come_before_its_input_or_in_a_list_of_examples():
    ahead = ["For example, here is a wood that holds `*6*` owls:", "|6 0\n0 0", ASK]
    assert guesses([*START, *ahead]) == [("6 0\n0 0", 6, None)]
    listed = ["Here are a few more examples:", "-`1,2,3,4` has `*10*`.;`5,5,5,5` has `*20*`.", ASK]
    assert guesses(listed) == [("1,2,3,4", 10, None)]


@pytest.mark.parametrize(
    ("prose", "text"),
    [
        ([], None),
        (["Here's the same example from before, with the owls asleep:", "|1 .\n. 4"], None),
        (["The example now looks like this:", "|11 22\n33 44"], None),
        (["For example:", "|7 7", "Here's the larger example from before:", "|1 2\n3 4"], None),
        (["For example:", "|7 7", "The original example changes too."], None),
        (["Here is an example of a wood with no end:", "|0 0"], None),
        (["Some are bats. For example:", "|1 b\n2 2"], "1 b\n2 2"),
        (["Suppose the trees are:", "|7 7"], "7 7"),
        (["For example, the wood below has a twin:", "|7 7"], "7 7"),
    ],
)
def test_part_2_has_part_1s_input_unless_it_brings_its_own(prose, text):
    found = guesses([*START, "That makes `*10*`.", ASK], [*prose, "Now it is `*24*`.", ASK])
    own = [("1 2\n3 4", 10, None), (text, None, 24)]
    assert found == (own if text else [("1 2\n3 4", 10, 24)])


def test_a_page_or_a_part_with_no_example():
    assert guesses(["Run the program `*5*` times.", ASK]) == []
    assert guess_examples("<html>") == []
    one, two = [*START, "That makes `*10*`.", ASK], ["*How many after `*75*` nights?*"]
    assert guesses(one, two) == [("1 2\n3 4", 10, None)]


def test_curated_placeholders_and_inputs_with_no_answer_are_dropped():
    one = ["`a`", "`folds`", "`17`"]
    assert guesses(one, ["`x`"], year=2021, day=13) == [("folds", 17, None)]
    codes = [f"`{number}`" for number in range(1, 9)]
    assert guesses(codes, year=2018, day=14) == [(str(n), n + 1, None) for n in (1, 3, 5, 7)]
