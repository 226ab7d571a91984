"""Chocolate Charts: both elves walk the same trail, so their recipes are made in bulk.

An elf who passes the board's end lands on one of the first ten recipes, and the walks from all of
those have joined by recipe 23. The scores on the trail from there are noted once. While both elves
are on it, two slices of it are added as long integers, a byte for each score.
"""

from array import array
from bisect import bisect_left
from collections.abc import Iterator

from aoc import InputError, hookimpl
from aoc.common import line

JOIN = 23
MAX_RECIPES = 60_000_000

NO_DIGIT = b"\xff"
TENS = bytes(total // 10 or NO_DIGIT[0] for total in range(256))
UNITS = bytes(total % 10 for total in range(256))


@hookimpl
def parse(text: str) -> str:
    return line(r"[0-9]{1,18}", text)


def combine(first: bytearray, second: bytearray) -> bytearray:
    """The digits of the sum of each pair of scores."""
    totals = (int.from_bytes(first) + int.from_bytes(second)).to_bytes(len(first))
    digits = bytearray(2 * len(totals))
    digits[::2], digits[1::2] = totals.translate(TENS), totals.translate(UNITS)
    return digits.translate(None, delete=NO_DIGIT)


def boards() -> Iterator[bytearray]:
    """The scoreboard, each time that it has grown."""
    board, a, b = bytearray([3, 7]), 0, 1
    trail, scores, ahead = array("I"), bytearray(), JOIN
    while True:
        i, j = bisect_left(trail, a), bisect_left(trail, b)
        steps = len(trail) - 1 - max(i, j)
        if min(a, b) >= JOIN and steps > 0:
            board += combine(scores[i : i + steps], scores[j : j + steps])
            a, b = trail[i + steps], trail[j + steps]
        else:
            board += combine(board[a : a + 1], board[b : b + 1])
            a, b = (a + 1 + board[a]) % len(board), (b + 1 + board[b]) % len(board)
        yield board
        end = len(board)
        if end > MAX_RECIPES:
            raise InputError(f"the answer does not lie in the first {MAX_RECIPES:,} recipes")
        while ahead < end:
            trail.append(ahead)
            scores.append(score := board[ahead])
            ahead += 1 + score


@hookimpl
def part1(data: str) -> str:
    skipped = int(data)
    if skipped > MAX_RECIPES:
        raise InputError(f"{skipped:,} recipes are too many; the limit is {MAX_RECIPES:,}")
    board = next(board for board in boards() if len(board) >= skipped + 10)
    return "".join(map(str, board[skipped : skipped + 10]))


@hookimpl
def part2(data: str) -> int:
    wanted, growing, searched = bytes(map(int, data)), boards(), 0
    while (found := (board := next(growing)).find(wanted, searched)) < 0:
        searched = max(0, len(board) - len(wanted))
    return found
