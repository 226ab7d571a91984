"""Giant Squid: no game is played, as a board wins on the turn that fills its earliest line.

A line is full on the turn that draws its last number.
"""

from aoc import InputError, hookimpl
from aoc.common import int_records, ints, line, sections

Board = list[tuple[int, ...]]
Game = tuple[list[int], list[Board]]  # the numbers drawn, and the boards

SIZE = 5
ROW = " +".join([r"(\d{1,9})"] * SIZE)


@hookimpl
def parse(text: str) -> Game:
    (first, _), *blocks = sections(text)
    draws = ints(line(r"\d{1,9}(?:,\d{1,9})*", first))
    if len(set(draws)) < len(draws):
        raise InputError("line 1: a number is drawn twice")
    if not blocks:
        raise InputError("no board follows the numbers that are drawn")
    boards = [int_records(ROW, *block) for block in blocks]
    for number, board in enumerate(boards, 1):
        if len(board) != SIZE or len({n for row in board for n in row}) != SIZE * SIZE:
            raise InputError(f"board {number} is not {SIZE} rows of different numbers")
    return draws, boards


def wins(draws: list[int], boards: list[Board]) -> dict[int, list[int]]:
    """The scores of the boards that win on each turn."""
    turns, never = {n: turn for turn, n in enumerate(draws)}, len(draws)
    scores: dict[int, list[int]] = {}
    for board in boards:
        turn = min(max(turns.get(n, never) for n in row) for row in [*board, *zip(*board)])
        if turn < never:
            unmarked = sum(n for row in board for n in row if turns.get(n, never) > turn)
            scores.setdefault(turn, []).append(unmarked * draws[turn])
    if not scores:
        raise InputError("no board ever wins")
    return scores


def only(scores: list[int]) -> int:
    if len(scores) > 1:
        raise InputError(f"{len(scores)} boards win on the turn that decides")
    return scores[0]


@hookimpl
def part1(data: Game) -> int:
    scores = wins(*data)
    return only(scores[min(scores)])


@hookimpl
def part2(data: Game) -> int:
    draws, boards = data
    scores = wins(draws, boards)
    if sum(map(len, scores.values())) < len(boards):
        raise InputError("a board never wins, so none is the last")
    return only(scores[max(scores)])
