"""Delta debugging over several kinds of cut: coarse before fine, and gentle before rough."""

from collections.abc import Callable
from itertools import product
from random import Random

from aoc.engine.shrink.cuts import part_cuts, record_cuts
from aoc.engine.shrink.drafts import Pieces, read, write

ALL = 10_000
ANYWHERE = 0  # in place of chunks, runs that start anywhere
# The cuts to try, and into how many chunks at most.
STAGES = [
    (record_cuts, 6),
    (record_cuts, 40),
    (part_cuts, 8),
    (part_cuts, 40),
    (record_cuts, ANYWHERE),
    (record_cuts, ALL),
    (part_cuts, ALL),
    (part_cuts, ANYWHERE),
]
FEW = 12  # lines or paragraphs, each of which is worth a stage of runs
GENTLE = 2  # the stages that go on when the text is small enough
RUNS = 150  # tried for each cut in a stage of runs
# Lengths of chunks, the longest first. Records can belong together in twos and threes.
LENGTHS = sorted({factor * 2**power for factor in (1, 3) for power in range(25)}, reverse=True)


class Reducer:
    """Cuts a text for as long as `holds` is true of what is left. Seed 0 goes from the front."""

    def __init__(self, text: str, holds: Callable[[str], bool], seed: int = 0) -> None:
        self.draft, self.text, self.holds = read(text), text, holds
        self.seed, self.random = seed, Random(seed)

    def reduce(self, is_enough: Callable[[], bool]) -> None:
        """After each gain it starts again with the gentlest stage."""
        stage = 0
        while stage < len(STAGES):
            before = self.text
            cuts, chunks = STAGES[stage]
            for cut in cuts(self.draft, chunks or FEW):
                if stage >= GENTLE and is_enough():
                    return
                if (pieces := cut(self.draft)) is None:
                    continue
                if chunks == ANYWHERE:
                    self._cut_runs(pieces)
                else:
                    self._cut_chunks(pieces, chunks)
            stage = stage + 1 if self.text == before else 0

    def _cut_chunks(self, pieces: Pieces, most: int) -> None:
        kept = list(range(pieces.total))
        for length in LENGTHS:
            if length * most < len(kept):
                return
            if length == 1 or length <= len(kept) * 2 / 3:
                chunks = [kept[start : start + length] for start in range(0, len(kept), length)]
                if self.seed:
                    self.random.shuffle(chunks)
                for chunk in chunks:
                    kept = self._try(pieces, kept, chunk)

    def _cut_runs(self, pieces: Pieces) -> None:
        kept = list(range(pieces.total))
        ends = range(pieces.total + 1)
        if pieces.total**2 < 2 * RUNS:
            runs = list(product(ends, ends))
        else:
            starts = self.random.choices(ends, k=RUNS)
            runs = [(at, at + round(pieces.total ** self.random.random())) for at in starts]
        for start, stop in sorted(runs, key=lambda run: run[0] - run[1]):
            kept = self._try(pieces, kept, list(range(start, stop)))

    def _try(self, pieces: Pieces, kept: list[int], chunk: list[int]) -> list[int]:
        """The pieces that are kept after trying to do without the chunk."""
        left = set(kept).difference(chunk)
        if not pieces.least <= len(left) < len(kept):
            return kept
        draft = pieces.without(set(range(pieces.total)) - left)
        text = write(draft)
        if not text.strip() or len(text) >= len(self.text) or not self.holds(text):
            return kept
        self.draft, self.text = draft, text
        return sorted(left)
