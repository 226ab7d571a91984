"""Measure the suspects of `aoc why` on solvers that pass their example but are wrong.

Each solver is served as a day of a year that has no bundled solvers, with its one example and a
real input. With --named, it is served as its own day, to measure the bundled examples instead.
benchmarks/bugs.py describes the file of solvers. Words choose among them.
"""

import argparse
import json
import re
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import mean, median
from textwrap import indent
from time import perf_counter
from typing import Any, NamedTuple

from aoc import events
from aoc.engine.shrink.samples import Sampler
from aoc.engine.shrink.trials import Runner
from aoc.engine.why.examples import examples_of
from aoc.engine.worker import Limits
from aoc.model import Case
from aoc.scaffold.examples import add_example
from aoc.solvers.catalog import Catalog
from aoc.solvers.days import bundled_solver
from aoc.text import normalize, read_file
from aoc.workspace import find_workspace
from benchmarks.bugs import Bug, read_bugs
from benchmarks.harness import AOC, CACHE, scratch

NEW_YEAR, NEW_DAY = 2026, 1
DRAWS = 4  # of five random cuts; their results are averaged
BLAME = re.compile(r"\b(wrong|bug|fails?|differs from the|crashes|incorrect|mistake)\b")


class Row(NamedTuple):
    is_found: bool  # a suspect is a truly wrong case
    random_share: float  # of the draws of random cuts that have such a case
    seconds: float
    sizes: list[int]
    blames_fixed: bool


@contextmanager
def installed(bug: Bug, source: str, year: int, day: int) -> Iterator[Runner]:
    bug.install(source, year, day)
    with Runner(Catalog(find_workspace()).find(year, day), Limits()) as runner:
        yield runner


def answers(bug: Bug, source: str, texts: Sequence[str], seconds: float = 1) -> list[str | None]:
    with installed(bug, source, NEW_YEAR, NEW_DAY) as runner:
        results = [runner.solve(runner.case(text, bug.part), seconds) for text in texts]
    return [result.answer.text if result.answer else None for result in results]


def why(bug: Bug, source: str, answer: str) -> tuple[list[dict[str, Any]], str, int, float]:
    """Return the records of `aoc why`, its words for people, its exit status and its seconds."""
    bug.install(source, NEW_YEAR, NEW_DAY)
    path = Path(f"plugins/y{NEW_YEAR}/day{NEW_DAY:02}.toml")
    part1, part2 = (answer if bug.part == part else None for part in (1, 2))
    add_example(path, bug.example or "", part1, part2)
    words = [AOC, "why", str(NEW_YEAR), str(NEW_DAY), "--part", str(bug.part), "--json"]
    start = perf_counter()
    done = subprocess.run(words, capture_output=True, text=True)
    records = [json.loads(line) for line in done.stdout.splitlines()]
    return records, done.stderr, done.returncode, perf_counter() - start


def random_cuts(sampler: Sampler, sizes: Sequence[int]) -> list[str]:
    """Return five cuts that follow the input's structure, as close as possible to these sizes."""
    cuts = []
    for size in [*sizes, *[200] * 5][:5]:
        near = [sampler.sample(size) for _ in range(5)]
        cuts.append(min((abs(len(cut) - size), cut) for cut in near)[1])
    return cuts


def measure_suspects(bug: Bug, show: bool) -> Row | None:
    """Print and return a row of the table."""
    real_path = CACHE / f"{bug.year}_{bug.day:02}_input.txt"
    shutil.copyfile(real_path, CACHE / f"{NEW_YEAR}_{NEW_DAY:02}_input.txt")
    texts = [normalize(bug.example or ""), read_file(real_path)]
    (answer, right), (buggy_answer, wrong) = (
        answers(bug, source, texts, seconds=60) for source in (bug.fixed, bug.buggy)
    )
    start = f"| {bug.puzzle} | {bug.mistake} |"
    if answer is None or answer != buggy_answer or bug.answer not in (None, answer, _int(answer)):
        print(f"{start} | | | | left out: it does not pass its example |")
        return None
    if right is None or right == wrong:
        print(f"{start} | | | | left out: the mistake does not show on this input |")
        return None

    records, words, _, seconds = why(bug, bug.buggy, answer)
    shown = [record for record in records if record["input"]]
    sizes, sampler = [len(record["input"].encode()) for record in shown], Sampler(texts[1])
    truths = answers(bug, bug.fixed, [record["input"] for record in shown])
    marks = [truth not in (None, record["answer"]) for record, truth in zip(shown, truths)]

    cuts = [cut for _ in range(DRAWS) for cut in random_cuts(sampler, sizes)]
    pairs = zip(answers(bug, bug.fixed, cuts), answers(bug, bug.buggy, cuts))
    is_wrong = [None not in pair and pair[0] != pair[1] for pair in pairs]
    random_share = mean(any(is_wrong[draw * 5 : draw * 5 + 5]) for draw in range(DRAWS))

    fixed_records, fixed_words, status, _ = why(bug, bug.fixed, answer)
    prose = re.sub(r"`.*?`|(?m:^ {7}.*)", "", fixed_words)  # without quoted code and inputs
    kinds = {record["kind"] for record in fixed_records} - {"suspect", "slow"}
    is_slow = any(record["kind"] == "slow" for record in fixed_records)  # which is not "wrong"
    blames = bool((status and not is_slow) or kinds or BLAME.search(prose))

    found = "".join("X" if mark else "-" for mark in marks)
    figures = f"{found} | {random_share:.0%} | {' '.join(map(str, sizes))} | {seconds:.1f}"
    print(f"{start} {figures}{' THE FIXED ONE IS BLAMED' * blames} |", flush=True)
    if show:
        print(indent(words + fixed_words * blames, "    "))
    return Row(any(marks), random_share, seconds, sizes, blames)


def _int(text: str) -> int | None:
    return int(text) if re.fullmatch(r"-?\d+", text) else None


def report_suspects(bugs: list[Bug], show: bool) -> None:
    if events.is_locked(NEW_YEAR, NEW_DAY) or bundled_solver(NEW_YEAR, NEW_DAY):
        raise SystemExit("set NEW_YEAR to a year that has begun and has no bundled solvers")
    print("| puzzle | mistake | suspects (X: truly wrong) | random cuts | bytes | seconds |")
    print("| --- | --- | --- | --: | --- | --: |")
    rows = [row for bug in bugs if bug.example and (row := measure_suspects(bug, show))]
    found, sizes = sum(row.is_found for row in rows), [n for row in rows for n in row.sizes]
    by_chance = sum(row.random_share for row in rows)
    print(f"suspects include a truly wrong case: {found} of {len(rows)} ({found / len(rows):.0%})")
    print(f"five random cuts of the same size do: {by_chance:.1f} ({by_chance / len(rows):.0%})")
    print(f"a suspect's bytes: median {median(sizes):.0f}, most {max(sizes)}")
    print(f"the median time is {median(row.seconds for row in rows):.1f} s")
    print(f"fixed solvers that are called wrong: {sum(row.blames_fixed for row in rows)}")


def failed_examples(bug: Bug, source: str, examples: list[Case]) -> list[Case]:
    """Return the examples that a solver fails. One whose parameters it lacks is left out."""
    with installed(bug, source, bug.year, bug.day) as runner:
        results = [runner.solve(case._replace(source="file"), 5) for case in examples]
    is_refused = [bool(result.failure and result.failure.kind == "plugin") for result in results]
    return [c for c, r, refused in zip(examples, results, is_refused) if r.failed and not refused]


def report_named_examples(bugs: list[Bug]) -> None:
    print("| puzzle | mistake | named examples that fail | examples that the FIXED one fails |")
    print("| --- | --- | --- | --- |")
    caught = unfair = 0
    for bug in bugs:
        judge = bundled_solver(bug.year, bug.day)
        examples = examples_of(judge, bug.part) if judge else []
        fixed = failed_examples(bug, bug.fixed, examples)
        buggy = [c for c in failed_examples(bug, bug.buggy, examples) if c.name and c not in fixed]
        caught, unfair = caught + bool(buggy), unfair + len(fixed)
        cells = ("; ".join(case.name or case.label for case in found) for found in (buggy, fixed))
        print(f"| {bug.puzzle} | {bug.mistake} | {' | '.join(cells)} |", flush=True)
    print(f"a named example fails for {caught} of {len(bugs)} ({caught / len(bugs):.0%})")
    print(f"bundled examples on which a fixed solver fails: {unfair}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--solvers", type=Path, default=Path(__file__).with_name("held_out.toml"))
    parser.add_argument("--named", action="store_true", help="measure the bundled examples")
    parser.add_argument("--show", action="store_true", help="print each explanation")
    options = parser.parse_args()
    chosen = read_bugs(options.solvers, options.words)
    with scratch(real_inputs=not options.named):
        if options.named:
            report_named_examples(chosen)
        else:
            report_suspects(chosen, options.show)
