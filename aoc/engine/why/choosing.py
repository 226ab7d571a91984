"""Choose the few pieces that have the most new facts for the least work by hand."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from aoc.engine.shrink.trials import Trial
from aoc.engine.why.facts import Fact
from aoc.engine.why.pieces import Piece

MOST_BYTES, MOST_LINES = 600, 24
MOST_REASONS = 2  # for each suspect
# How much the effort counts against a piece, for each of the five suspects. The first ones are
# quick to check, and the last ones cover more.
EFFORT_POWERS = 0.7, 0.5, 0.3, 0.1, 0
LEAST_EFFORT = 70  # below this, a smaller piece is no better
ALREADY_CHOSEN = 0.4  # a fact's weight is multiplied by this for each suspect that has it
SAME_KIND = 0.75  # and by this for each heavier fact of its kind in the same piece
TRIVIAL_ANSWER = 0.6  # an answer of 0 or 1 often means that nothing happens in the piece
WORTH_SAYING = 3  # a lighter fact is only given as a reason if there is no other


class Suspect(NamedTuple):
    trial: Trial
    reasons: list[Fact]  # the most suspicious first


def is_small(piece: Piece) -> bool:
    text = piece.trial.text
    return len(text.encode()) <= MOST_BYTES and text.count("\n") < MOST_LINES


def effort(text: str) -> int:
    """Estimate the work of solving a piece by hand. Each line is a step, however short it is."""
    return len(text) + 10 * text.count("\n")


def choose_suspects(pieces: Iterable[Piece]) -> list[Suspect]:
    left = list(filter(is_small, pieces))
    chosen: Counter[Hashable] = Counter()
    suspects: list[Suspect] = []
    for power in EFFORT_POWERS:
        if not left:
            break
        scores = [_score(piece, chosen, power) for piece in left]
        best = left[scores.index(max(scores))]
        left = [piece for piece in left if not _is_mostly_the_same(piece, best)]
        suspects.append(Suspect(best.trial, _reasons(best, chosen, suspects)))
        chosen.update(best.new_facts.keys())
    return suspects


def _is_mostly_the_same(one: Piece, other: Piece) -> bool:
    lines, other_lines = (set(piece.trial.text.split("\n")) for piece in (one, other))
    return len(lines & other_lines) > 0.4 * len(lines | other_lines)


def _score(piece: Piece, chosen: Counter[Hashable], power: float) -> float:
    weight = sum(weight for weight, _ in _weighted_facts(piece, chosen))
    if piece.trial.result.answer and piece.trial.result.answer.text in ("0", "1"):
        weight *= TRIVIAL_ANSWER
    return float((weight + 0.1) / max(effort(piece.trial.text), LEAST_EFFORT) ** power)


def _weighted_facts(piece: Piece, chosen: Counter[Hashable]) -> Iterator[tuple[float, Fact]]:
    facts = [(_weight(fact, chosen[key]), fact) for key, fact in piece.new_facts.items()]
    kinds: Counter[str] = Counter()
    for weight, fact in sorted(facts, key=lambda item: -item[0]):
        yield weight * SAME_KIND ** kinds[fact.kind], fact
        kinds[fact.kind] += 1


def _weight(fact: Fact, times_chosen: int) -> float:
    """Return the weight of a fact that some suspects have already.

    Most facts may be harmless in one piece and not in the next, and so keep some weight. A change
    to the code is settled by one piece.
    """
    return fact.weight * (0.1 if fact.kind == "change" else ALREADY_CHOSEN) ** times_chosen


def _reasons(piece: Piece, chosen: Counter[Hashable], earlier: list[Suspect]) -> list[Fact]:
    """Return the best facts of different kinds. A reason is only repeated if there is no other."""
    facts = piece.new_facts
    said = {reason.words for suspect in earlier for reason in suspect.reasons}
    by_kind: dict[str, Fact] = {}
    for key in sorted(facts, key=lambda key: -_weight(facts[key], chosen[key])):
        if facts[key].words not in said and facts[key].weight >= WORTH_SAYING:
            by_kind.setdefault(facts[key].kind, facts[key])
    heaviest = sorted(facts.values(), key=lambda fact: -fact.weight)[:1]
    return list(by_kind.values())[:MOST_REASONS] or heaviest
