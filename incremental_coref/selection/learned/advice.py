"""The rules' verdicts on some candidates, as features.

The rules are the *advisers*: the searches for which an exclusive search stands in. Whatever filters
and selectors they name are followed, so a ranker gains from its base profile without naming them.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Protocol

from incremental_coref.mentions.markable import Markable
from incremental_coref.selection.learned.paths import Row
from incremental_coref.selection.selector import REFUSED, Feature, Selector

Predicates = tuple[tuple[str, Callable[..., bool]], ...]

#: A score is cut off this far from 0, and counted from there: having none is like the worst.
_FARTHEST = 12.0


class Adviser(Protocol):
    """A search, as far as it is consulted. ``keys`` are those of its index, if it has one."""

    name: str
    rule: str
    conditions: Predicates
    window: int | None
    keys: Callable[[Markable], tuple[str, ...]] | None
    filters: Predicates
    features: dict[str, Feature]
    selector: Selector


def advise(
    advisers: Sequence[Adviser], anaphor: Markable, candidates: Sequence[Markable], rows: list[Row]
) -> None:
    """Write every adviser's verdicts into the candidates' rows, and mark the first one's choice."""
    choices = [_consult(adviser, anaphor, candidates, rows) for adviser in advisers]
    first = next((choice for choice in choices if choice is not None), None)
    if first is None:
        for row in rows:
            row["the rules find nothing"] = 1.0
    else:
        rows[first]["the rules' choice"] = 1.0


def _consult(
    adviser: Adviser, anaphor: Markable, candidates: Sequence[Markable], rows: list[Row]
) -> int | None:
    name, left = f"'{adviser.name}'", []
    oldest = anaphor.tree.number - adviser.window + 1 if adviser.window else 0
    sought = set(adviser.keys(anaphor)) if adviser.keys else set()
    for at, candidate in enumerate(candidates):
        rows[at][f"{name} applies"] = 1.0
        if candidate.tree.number < oldest:
            continue
        if adviser.keys and sought.isdisjoint(adviser.keys(candidate)):
            continue
        for filter, admits in adviser.filters:
            if not admits(anaphor, candidate):
                rows[at][f"{name} removes it: {filter}"] = 1.0
                break
        else:
            rows[at][f"{name} admits it"] = 1.0
            left.append(at)
    scores = adviser.selector.scores(anaphor, [candidates[at] for at in left]) if left else ()
    best = max(scores, default=REFUSED)
    if best == REFUSED:
        return None
    for at, score in zip(left, scores, strict=True):
        rows[at][f"{name} score"] = min(max(score, -_FARTHEST), _FARTHEST) + _FARTHEST
        rows[at][f"{name} score beside its best"] = max(score - best + _FARTHEST, 0.0)
    winner = left[scores.index(best)]
    rows[winner][f"{name} ranks it first"] = 1.0
    return winner if best >= adviser.selector.minimum else None
