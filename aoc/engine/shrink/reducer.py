"""Delta debugging: keep cutting a text for as long as what is left passes a test.

Large cuts come before small ones, and whole records go before any record is changed.
"""

from collections.abc import Callable
from itertools import product
from random import Random

from aoc.engine.shrink.cuts import inner_cuts, record_cuts
from aoc.engine.shrink.layout import Pieces, read_layout, write_layout

NO_LIMIT = 10_000
RANDOM_SLICES = 0  # remove slices that start anywhere, in place of aligned chunks
# Each stage names its cuts, and the most chunks that it divides their pieces into.
STAGES = [
    (record_cuts, 6),
    (record_cuts, 40),
    (inner_cuts, 8),
    (inner_cuts, 40),
    (record_cuts, RANDOM_SLICES),
    (record_cuts, NO_LIMIT),
    (inner_cuts, NO_LIMIT),
    (inner_cuts, RANDOM_SLICES),
]
FIRST_STAGES = 2  # these go on even when the text is small enough
SLICES = 150  # tried for each cut in a stage of random slices
MOST_TO_SLICE = 12  # lines or paragraphs; with more, the stage would take too long
# The longest first. Records can belong together in twos and in threes.
CHUNK_LENGTHS = sorted({base * 2**power for base in (1, 3) for power in range(25)}, reverse=True)


class Reducer:
    """Holds the smallest text so far. Seed 0 cuts from the front, and others in a random order."""

    def __init__(
        self, text: str, passes: Callable[[str], bool], seed: int = 0, may_have_grid: bool = True
    ) -> None:
        self.layout, self.text, self.passes = read_layout(text, may_have_grid), text, passes
        self.seed, self.random = seed, Random(seed)

    def reduce(self, is_small_enough: Callable[[], bool]) -> None:
        """Go through the stages, and start again from the first whenever one removes something."""
        stage = 0
        while stage < len(STAGES):
            before = self.text
            cuts, chunks = STAGES[stage]
            for cut in cuts(self.layout, chunks or MOST_TO_SLICE):
                if stage >= FIRST_STAGES and is_small_enough():
                    return
                if (pieces := cut(self.layout)) is None:
                    continue
                if chunks == RANDOM_SLICES:
                    self._remove_slices(pieces)
                else:
                    self._remove_chunks(pieces, chunks)
            stage = stage + 1 if self.text == before else 0

    def _remove_chunks(self, pieces: Pieces, most: int) -> None:
        kept = list(range(pieces.total))
        for length in CHUNK_LENGTHS:
            if length * most < len(kept):
                return
            if length == 1 or length <= len(kept) * 2 / 3:
                chunks = [kept[start : start + length] for start in range(0, len(kept), length)]
                if self.seed:
                    self.random.shuffle(chunks)
                for chunk in chunks:
                    kept = self._try_without(pieces, kept, chunk)

    def _remove_slices(self, pieces: Pieces) -> None:
        kept = list(range(pieces.total))
        ends = range(pieces.total + 1)
        if pieces.total**2 < 2 * SLICES:
            slices = list(product(ends, ends))
        else:
            starts = self.random.choices(ends, k=SLICES)
            slices = [(at, at + round(pieces.total ** self.random.random())) for at in starts]
        for start, stop in sorted(slices, key=lambda ends: ends[0] - ends[1]):
            kept = self._try_without(pieces, kept, list(range(start, stop)))

    def _try_without(self, pieces: Pieces, kept: list[int], chunk: list[int]) -> list[int]:
        """Remove the chunk if the text passes without it. Return the pieces that are kept."""
        left = set(kept).difference(chunk)
        if not pieces.least <= len(left) < len(kept):
            return kept
        layout = pieces.without(set(range(pieces.total)) - left)
        text = write_layout(layout)
        if not text.strip() or len(text) >= len(self.text) or not self.passes(text):
            return kept
        self.layout, self.text = layout, text
        return sorted(left)
