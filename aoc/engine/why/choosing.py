"""Choose the few pieces that have the most new facts for the least work by hand."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from aoc.engine.shrink.trials import Trial
from aoc.engine.why.facts import Fact
from aoc.engine.why.pieces import Piece

MOST_BYTES = 600
# How much the effort counts against a piece, for each of the five suspects. The first ones are
# quick to check, and the last ones cover more.
EFFORT_POWERS = 0.5, 0.4, 0.3, 0.15, 0.05
LEAST_EFFORT = 100  # below this, a smaller piece is no better
ALREADY_CHOSEN = 0.4  # a fact's weight is multiplied by this for each suspect that has it
SAME_KIND = 0.75  # and by this for each heavier fact of its kind in the same piece
WORTH_SAYING = 3  # a lighter fact is only given as a reason if there is no other


class Suspect(NamedTuple):
    trial: Trial
    reasons: list[Fact]  # the most suspicious first


def is_small(piece: Piece) -> bool:
    return len(piece.trial.text.encode()) <= MOST_BYTES


def effort(piece: Piece) -> int:
    """Estimate the work of solving a piece by hand. Each line is a step, however short it is."""
    return len(piece.trial.text) + 10 * piece.trial.text.count("\n")


def choose_suspects(pieces: Iterable[Piece]) -> list[Suspect]:
    left = list(filter(is_small, pieces))
    chosen: Counter[Hashable] = Counter()
    suspects = []
    for power in EFFORT_POWERS[: len(left)]:
        scores = [_score(piece, chosen, power) for piece in left]
        best = left.pop(scores.index(max(scores)))
        suspects.append(Suspect(best.trial, _reasons(best, chosen)))
        chosen.update(best.new_facts.keys())
    return suspects


def _score(piece: Piece, chosen: Counter[Hashable], power: float) -> float:
    weight = sum(weight for weight, _ in _weighted_facts(piece, chosen))
    return float((weight + 0.1) / max(effort(piece), LEAST_EFFORT) ** power)


def _weighted_facts(piece: Piece, chosen: Counter[Hashable]) -> Iterator[tuple[float, Fact]]:
    facts = [(_weight(fact, chosen[key]), fact) for key, fact in piece.new_facts.items()]
    kinds: Counter[str] = Counter()
    for weight, fact in sorted(facts, key=lambda item: -item[0]):
        yield weight * SAME_KIND ** kinds[fact.kind], fact
        kinds[fact.kind] += 1


def _weight(fact: Fact, times_chosen: int) -> float:
    """A fact may be harmless in one piece and not in the next, but one piece settles a change."""
    return fact.weight * (0.1 if fact.kind == "change" else ALREADY_CHOSEN) ** times_chosen


def _reasons(piece: Piece, chosen: Counter[Hashable]) -> list[Fact]:
    """Return the heaviest fact of each kind. Those that no earlier suspect has come first."""
    facts = piece.new_facts
    by_kind: dict[str, Fact] = {}
    for key in sorted(facts, key=lambda key: -facts[key].weight / (1 + 3 * chosen[key])):
        by_kind.setdefault(facts[key].kind, facts[key])
    reasons = list(by_kind.values())
    return [fact for fact in reasons if fact.weight >= WORTH_SAYING] or reasons[:1]
