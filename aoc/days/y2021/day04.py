"""Giant Squid.

Technique: hash table.

We need the scores of the first and the last board to win at bingo. The plain way is to play the
game, marking every board after every draw.

It is simpler to note on which turn each number is drawn. A row or column is complete on the latest
turn of its five numbers, and a board wins on the earliest such turn. The numbers that are still
unmarked then are those with a later turn, so each board can be scored by itself.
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


def scores_by_turn(draws: list[int], boards: list[Board]) -> dict[int, list[int]]:
    """Return the scores of the boards that win on each turn."""
    turn_of = {number: turn for turn, number in enumerate(draws)}
    never = len(draws)
    scores: dict[int, list[int]] = {}
    for board in boards:
        rows_and_columns = [*board, *zip(*board)]
        turn = min(max(turn_of.get(n, never) for n in five) for five in rows_and_columns)
        if turn < never:
            unmarked = sum(n for row in board for n in row if turn_of.get(n, never) > turn)
            scores.setdefault(turn, []).append(unmarked * draws[turn])
    if not scores:
        raise InputError("no board ever wins")
    return scores


def only_score(scores: list[int]) -> int:
    """Return the one score of a turn, and refuse a tie."""
    if len(scores) > 1:
        raise InputError(f"{len(scores)} boards win on the turn that decides")
    return scores[0]


@hookimpl
def part1(data: Game) -> int:
    scores = scores_by_turn(*data)
    return only_score(scores[min(scores)])


@hookimpl
def part2(data: Game) -> int:
    draws, boards = data
    scores = scores_by_turn(draws, boards)
    if sum(map(len, scores.values())) < len(boards):
        raise InputError("a board never wins, so none is the last")
    return only_score(scores[max(scores)])
