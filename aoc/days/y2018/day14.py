"""Chocolate Charts.

Technique: simulation.

Two elves stand on a growing list of digits. They append the digits of the sum of their two scores,
and then each steps forward by one more than its score, wrapping round at the end. Part 1 reads ten
digits at a given place. Part 2 searches for the input's digits, which takes some twenty million
recipes, and so many seconds if we make them one turn at a time.

We make them in bulk, with a trick that is well known in the Advent of Code community. An elf who
wraps round lands on one of the first ten recipes, and the walks from all ten have joined by recipe
23. From there on, both elves follow the same trail on every lap. So we note the scores along that
trail once. While both elves are on it, their coming scores are simply two slices of those notes.

The two slices are added in one step, by reading each as a long integer with a byte for each score.
No sum is more than 18, so nothing carries from one byte into the next. Near the board's start and
end, the elves take ordinary single turns.
"""

from array import array
from bisect import bisect_left
from collections.abc import Iterator

from aoc import InputError, hookimpl
from aoc.common import line

JOIN = 23  # the first recipe that every lap of the board passes through
MAX_RECIPES = 60_000_000

# Tables for `bytes.translate`, which give the two digits of a sum. A sum below 10 has no tens.
NO_DIGIT = 255
TENS = bytes(total // 10 if total >= 10 else NO_DIGIT for total in range(256))
UNITS = bytes(total % 10 for total in range(256))


@hookimpl
def parse(text: str) -> str:
    return line(r"[0-9]{1,18}", text)


def combine(first: bytearray, second: bytearray) -> bytearray:
    """Return the new recipes for these scores of the two elves: the digits of each pair's sum."""
    totals = (int.from_bytes(first) + int.from_bytes(second)).to_bytes(len(first))
    digits = bytearray(2 * len(totals))
    digits[::2], digits[1::2] = totals.translate(TENS), totals.translate(UNITS)
    return digits.translate(None, delete=bytes([NO_DIGIT]))


class Trail:
    """The recipes that an elf visits from JOIN onward: their places and their scores."""

    def __init__(self) -> None:
        self.places = array("I")
        self.scores = bytearray()

    def extend(self, board: bytearray) -> None:
        """Follow the trail as far as the board now goes."""
        places, scores, end = self.places, self.scores, len(board)
        place = places[-1] + 1 + scores[-1] if places else JOIN
        while place < end:
            score = board[place]
            places.append(place)
            scores.append(score)
            place += 1 + score


def boards() -> Iterator[bytearray]:
    """Yield the scoreboard each time that it has grown."""
    board, trail = bytearray([3, 7]), Trail()
    first, second = 0, 1  # the elves' places on the board
    while True:
        i, j = bisect_left(trail.places, first), bisect_left(trail.places, second)
        turns = len(trail.places) - 1 - max(i, j)  # until the elf in front is at the trail's end
        if min(first, second) >= JOIN and turns > 0:
            board += combine(trail.scores[i : i + turns], trail.scores[j : j + turns])
            first, second = trail.places[i + turns], trail.places[j + turns]
        else:
            board += combine(board[first : first + 1], board[second : second + 1])
            first = (first + 1 + board[first]) % len(board)
            second = (second + 1 + board[second]) % len(board)
        yield board
        if len(board) > MAX_RECIPES:
            raise InputError(f"the answer does not lie in the first {MAX_RECIPES:,} recipes")
        trail.extend(board)


@hookimpl
def part1(data: str) -> str:
    skipped = int(data)
    if skipped > MAX_RECIPES:
        raise InputError(f"{skipped:,} recipes are too many; the limit is {MAX_RECIPES:,}")
    board = next(board for board in boards() if len(board) >= skipped + 10)
    return "".join(map(str, board[skipped : skipped + 10]))


@hookimpl
def part2(data: str) -> int:
    wanted = bytes(map(int, data))
    growing = boards()
    start = 0
    while True:
        board = next(growing)
        found = board.find(wanted, start)
        if found >= 0:
            return found
        start = max(0, len(board) - len(wanted))  # A match may begin in the last few digits.
