"""Inputs that break a puzzle's rules, or lack a hidden property that the day leans on."""

from typing import NamedTuple

import pytest
from naive.y2021 import monad
from solving import examples, solve

TWO_GAPS = "Filesystem Size Used Avail Use%" + "".join(
    f"\n/dev/grid/node-x{x}-y0 " + ("9T 0T 9T 0%" if x < 2 else "9T 6T 3T 66%") for x in range(30)
)
COUNT_TO_TWO = (
    "set b 2,set d 2,set e 2,set g d,mul g e,sub g b,jnz g 2,set f 0,sub e -1,set g e,sub g b,"
    "jnz g -8,sub d -1,set g d,sub g b,jnz g -13"
).replace(",", "\n")
GROUP = "1 units each with 9 hit points (immune to fire) with an attack that does 9 fire damage"
STALEMATE = f"Immune System:\n{GROUP} at initiative 1\n\nInfection:\n{GROUP} at initiative 2"
IN_A_ROW = "\n".join(f"{x * x},0,0" for x in range(12))
TWIN_SCANNERS = f"--- scanner 0 ---\n{IN_A_ROW}\n\n--- scanner 1 ---\n{IN_A_ROW}"
CROSSED_TRENCH = "\n".join(f"{m} (#000000)" for m in ["R 2", "D 1", "L 1", "U 2", "L 1", "D 1"])
HAIL = examples(2023, 24)[0].text
LATE_NAP = "[1518-03-01 23:57] Guard #7 begins shift\n[1518-03-03 00:19] falls asleep"
PROGRAM = "Register A: 1\nRegister B: 0\nRegister C: 0\n\nProgram: "
FOUR_BOXES = "0,0,0\n1,0,0\n10,0,0\n30,0,0"


class Refused(NamedTuple):
    year: int
    day: int
    part: int
    text: str
    reason: str
    params: dict | None = None


CASES = [
    Refused(2015, 7, 2, "b -> a\na -> b", "depends on itself"),
    Refused(2015, 9, 2, "A to B = 1\nB to C = 2", "from A to C"),
    Refused(2015, 11, 2, "zzzzzzzy", "no valid password"),
    Refused(2015, 12, 2, '["1"]', "holds a digit"),
    Refused(2015, 16, 2, "Sue 1: cars: 2\nSue 2: akitas: 0", "2 aunts"),
    Refused(2015, 17, 2, "3\n4", "parameter liters"),
    Refused(2015, 19, 2, "e => HF\nH => HCa\n\nCaHF", "cannot make"),
    Refused(2015, 19, 2, "e => CaC\nC => O\n\nOO", "break up the element Ca"),
    Refused(2015, 20, 2, "100000001", "at most"),
    Refused(2015, 23, 2, "inc a\njmp -1", "has not ended"),
    Refused(2015, 24, 2, "5\n5\n5\n4\n1\n2\n2", "cannot be split"),
    Refused(2016, 6, 1, "ab\nac", "equally common"),
    Refused(2016, 9, 2, "(9x2)(2x2)AB", "reaches past"),
    Refused(2016, 10, 1, "value 1 goes to bot 0", "chip1 and chip2"),
    Refused(2016, 12, 1, "cpy 3 b\ndec b\ndec b\njnz b -2", "never ends"),
    Refused(2016, 12, 1, "cpy 2 a\ncpy a b\ninc a\ndec b\njnz b -2\njnz 1 -4", "grows past"),
    Refused(2016, 21, 2, "swap letter a with letter z", "parameter scrambled"),
    Refused(2016, 22, 2, TWO_GAPS, "no sliding puzzle"),
    Refused(2016, 24, 1, "#####\n#0#1#\n#####", "cannot reach"),
    Refused(2016, 25, 1, "inc a", "no signal"),
    Refused(2017, 2, 2, "2 4 8", "3 pairs"),
    Refused(2017, 7, 2, "a (1) -> b, c\nb (2)\nc (3)", "2 changes"),
    Refused(2017, 13, 2, "0: 2\n1: 2", "every delay"),
    Refused(2017, 18, 2, "set a 2\nmul a a\njgz a -1", "128 bits"),
    Refused(2017, 19, 2, " |\n-+-", "forks"),
    Refused(2017, 21, 2, "../.. => .../.../...", "no rule matches"),
    Refused(2017, 22, 2, "..\n#.", "no middle"),
    Refused(2017, 23, 2, COUNT_TO_TWO, "b is 2"),
    Refused(2018, 4, 1, LATE_NAP, "hour of a shift"),
    Refused(2018, 9, 2, "2 players; last marble is worth 999999 points", "too long"),
    Refused(2018, 12, 1, "initial state: #\n\n..... => #", "endlessly"),
    Refused(2018, 13, 1, "<->", "off the track"),
    Refused(2018, 15, 1, "#####\n#E#G#\n#####", "never ends"),
    Refused(
        2018, 16, 2, "Before: [2, 2, 0, 0]\n5 0 1 2\nAfter:  [2, 2, 4, 0]\n\n5 0 0 0", "opcode 5"
    ),
    Refused(2018, 19, 1, "#ip 1\naddi 0 2 0\nmulr 0 0 0\nseti 0 0 1", "grows past"),
    Refused(2018, 21, 1, "#ip 1\naddr 0 2 2\neqrr 2 0 3\naddr 3 1 1\nseti 0 0 1", "just once"),
    Refused(2018, 21, 2, "#ip 1\nseti 5 0 2\neqrr 2 0 3\naddr 3 1 1\nseti 9 0 1", "halts whatever"),
    Refused(2018, 22, 2, "depth: 7\ntarget: 1,1", "not rocky"),
    Refused(2018, 24, 1, STALEMATE, "stalemate"),
    Refused(2019, 2, 1, "1,0,0,0,99", "noun"),
    Refused(2019, 5, 1, "104,1,104,2,99", "a test fails"),
    Refused(2019, 6, 1, "COM)A\nB)C\nC)B", "no chain"),
    Refused(2019, 8, 1, "012012", "image_width"),
    Refused(2019, 10, 2, "#.#", "nth"),
    Refused(2019, 14, 1, "1 A => 1 FUEL\n1 FUEL => 1 A", "itself"),
    Refused(2019, 15, 1, "3,9,104,0,1105,1,0", "0 oxygen systems"),
    Refused(2019, 16, 2, "00000012", "second half"),
    Refused(2019, 18, 1, "#####\n#@Aa#\n#####", "not every key"),
    Refused(2019, 19, 2, "3,0,3,0,104,0,99", "no cone"),
    Refused(2019, 22, 2, "deal with increment 0", "line 1"),
    Refused(2019, 25, 1, "104,10,99", "room"),
    Refused(2020, 1, 2, "1000\n1010\n10\n20\n990", "2 sets"),
    Refused(2020, 7, 2, "shiny gold bags contain 1 shiny gold bag.", "hold itself"),
    Refused(2020, 7, 2, "shiny gold bags contain 1 dim red bag.", "no rule for dim red"),
    Refused(2020, 7, 2, "gold bags contain no other bags.", "line 1"),
    Refused(2020, 8, 2, "nop +2\njmp -1", "2 swaps"),
    Refused(2020, 9, 2, "1\n2\n4", "preamble"),
    Refused(2020, 11, 1, ".LL.\nLLLL\nLLLL\n.LL.", "never settles"),
    Refused(2020, 13, 2, "5\n4,6", "never depart"),
    Refused(
        2020, 20, 2, "\n\n".join(f"Tile {n}:\n...\n...\n..." for n in range(4)), "0 pieces fit"
    ),
    Refused(2020, 21, 2, "a b (contains fish)", "do not settle"),
    Refused(2020, 21, 2, "a (contains fish, soy)", "no ingredient is left"),
    Refused(2021, 9, 2, "121", "2 low points"),
    Refused(2021, 11, 2, "05", "do not all flash"),
    Refused(2021, 12, 2, "start-A\nA-B\nB-end", "never end"),
    Refused(2021, 14, 1, "AB\n\nAB -> A", "pair AA"),
    Refused(2021, 17, 2, "target area: x=3..3, y=-1..1", "any height"),
    Refused(2021, 19, 2, TWIN_SCANNERS, "more than one way"),
    Refused(2021, 20, 2, "#" * 512 + "\n\n#", "background"),
    Refused(2021, 24, 2, monad([(1, 9, 0), (26, 0, 0)] * 7), "push and pop in pairs"),
    Refused(2021, 24, 2, monad([(1, 10, 0)] * 14), "push and pop in pairs"),
    Refused(2022, 7, 1, "$ ls\n1 a", "must start with"),
    Refused(2022, 7, 1, "$ cd /\n$ ls\n1 a\n$ ls\n2 b", "listed differently"),
    Refused(2022, 13, 2, "[[[2]]]\n[3]", "comes before"),
    Refused(2022, 15, 2, "Sensor at x=0, y=0: closest beacon is at x=1, y=1", "--param maxd"),
    Refused(2022, 16, 1, "Valve AA has flow rate=0; tunnel leads to valve AA", "leads back"),
    Refused(2022, 21, 2, "root: aa + bb\naa: humn * humn\nbb: 4\nhumn: 1", "both sides"),
    Refused(2022, 21, 2, "root: aa + bb\naa: humn * bb\nbb: 0\nhumn: 1", "whole number"),
    Refused(2022, 22, 2, "...\n...\n\n1", "does not fold"),
    Refused(2022, 24, 2, "#.#\n#>#\n#.#", "no way"),
    Refused(2023, 3, 1, "#.\n.#", "must have numbers"),
    Refused(2023, 4, 2, "Card 1: 5 | 5", "card 2, which is not there"),
    Refused(2023, 5, 1, "seeds: 1\n\nseed-to-location map:", "no ranges"),
    Refused(2023, 5, 1, "seeds: 1\n\nseed-to-soil map:\n1 2 3", "end at soil"),
    Refused(2023, 5, 1, "seeds: 1\n\nseed-to-location map:\n1 2 3\n9 4 1", "overlap"),
    Refused(2023, 8, 2, "L\n\nA = (Z, Z)\nZ = (A, A)\nBA = (A, A)", "never all"),
    Refused(2023, 9, 1, "1 2 4 8", "never gives 0s"),
    Refused(2023, 13, 1, "##\n##", "2 mirror lines"),
    Refused(2023, 15, 1, "1,2,3", "step 1"),
    Refused(2023, 18, 1, CROSSED_TRENCH, "loop"),
    Refused(2023, 19, 2, "in{x<1:gone,A}", "gone"),
    Refused(2023, 20, 2, "broadcaster -> a\n%a -> b", "rx"),
    Refused(2023, 21, 2, ".#.\n.S.\n...", "n_steps"),
    Refused(2023, 21, 2, "...\n.S.\n...\n...", "square"),
    Refused(2023, 22, 1, "0,0,1~2,0,1\n1,0,1~1,0,3", "line 2"),
    Refused(2023, 23, 1, "#.#\n...\n#.#", "forest"),
    Refused(2023, 24, 1, HAIL, "test_area_min"),
    Refused(2023, 25, 1, "a: b c d\nb: c d\nc: d", "several ways"),
    Refused(2024, 5, 1, "1|2\n2|3\n\n1,2,3", "pages 1 and 3"),
    Refused(2024, 14, 1, "p=1,2 v=3,4", "parameters width and height"),
    Refused(2024, 14, 2, "p=50,2 v=3,4", "never huddle"),
    Refused(2024, 17, 1, PROGRAM + "3,0", "does not halt"),
    Refused(2024, 17, 2, PROGRAM + "0,3,5,4,5,4,3,0", "one number in each round"),
    Refused(2024, 17, 2, PROGRAM + "0,4,5,4,3,0", "does not shift A"),
    Refused(2024, 17, 2, PROGRAM + "0,3,1,1,5,5,3,0", "carries B or C"),
    Refused(2024, 18, 1, "1,1\n2,0", "size (or width)"),
    Refused(2024, 18, 2, "0,1\n1,0", "size (or width)"),
    Refused(2024, 18, 1, "1,1\n2,0", "size (or width)", {"n_bytes": 1}),
    Refused(2024, 18, 1, "1,1\n2,0", "fallen (or n_bytes)", {"width": 3}),
    Refused(2024, 18, 1, "1,1\n2,0", "one parameter", {"width": 3, "size": 4}),
    Refused(2024, 20, 1, "#####\n#S.E#\n#####", "set dt_min"),
    Refused(2024, 20, 1, "####\n#S.#\n#.E#\n####", "single path", {"dt_min": 1}),
    Refused(2024, 24, 2, "x00: 1\ny00: 1\n\nx00 OR y00 -> z00", "operation=add"),
    Refused(2025, 7, 1, ".S..\n.^^.", "free cell"),
    Refused(2025, 8, 1, FOUR_BOXES, "--param pairs"),
    Refused(2025, 8, 1, FOUR_BOXES, "fewer than three circuits", {"pairs": 2}),
    Refused(2025, 9, 1, "0,0\n4,0\n4,4", "line 3"),
    Refused(2025, 9, 1, "0,2\n4,2\n4,4\n2,4\n2,0\n0,0", "runs into the loop"),
    Refused(2025, 11, 1, "you: aaa\naaa: you out", "back to itself"),
    Refused(2025, 12, 1, "0:\n##.\n#..\n...\n\n90x90: 2000", "too hard"),
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.year}-day{case.day:02}")
def test_an_input_is_refused_with_its_reason(case):
    [failure] = solve(case.year, case.day, case.text, case.params, parts=[case.part])
    assert failure.kind == "input"
    assert case.reason in failure.message
