"""What the entity ranker sees: the rules' verdicts, the prototype, the salience table and the path.

The rules are the *advisers*, the searches for which an exclusive search stands in. Whatever
conditions, filters and features they name are seen too, so the ranker follows its base profile.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Protocol

from incremental_coref.mentions.markable import Markable
from incremental_coref.selection.learned.paths import Row, steps
from incremental_coref.selection.selector import REFUSED, Feature, Selector, Setting

Predicates = tuple[tuple[str, Callable[..., bool]], ...]

#: Scores of advisers are cut off here, and divided by ``_SCALE`` to be the size of other features.
_FARTHEST, _SCALE = 12.0, 4.0


class Adviser(Protocol):
    """A search, as far as it is consulted."""

    name: str
    rule: str
    conditions: Predicates
    window: int | None
    filters: Predicates
    features: dict[str, Feature]
    selector: Selector


class EntityView:
    """Describes the candidates of one search."""

    def __init__(self, setting: Setting) -> None:
        self._features = setting.features
        self._labels = (setting.salience or setting.profile.salience).weights
        self._advisers: dict[str, list[Adviser]] = {}
        for adviser in setting.advisers:
            self._advisers.setdefault(adviser.rule.partition("/")[0], []).append(adviser)

    def __call__(self, anaphor: Markable, candidates: Sequence[Markable]) -> list[Row]:
        shared = dict.fromkeys(_context(anaphor), 1.0)
        features, advisers = dict(self._features), []
        for adviser in self._advisers.get(anaphor.type, ()):
            if all(holds(anaphor) for _, holds in adviser.conditions):
                shared[f"'{adviser.name}' applies"] = 1.0
                features.update(adviser.features)
                advisers.append(adviser)
        rows = []
        for rank, candidate in enumerate(candidates):
            names = [f"{name}: {of(anaphor, candidate, rank)}" for name, of in features.items()]
            row = shared | dict.fromkeys(names + _entity(anaphor, candidate), 1.0)
            row["salience of the label"] = self._labels.get(candidate.label, 0.0)
            row["nearer candidates"] = min(rank, 20) / 10
            rows.append(row)
        undecided = True
        for adviser in advisers:
            winner = _consult(adviser, anaphor, candidates, rows)
            if winner is not None and undecided:
                undecided = False
                rows[winner]["the rules' choice"] = 1.0
        for row in rows if undecided else ():
            row["the rules find nothing"] = 1.0
        return rows


def _consult(
    adviser: Adviser, anaphor: Markable, candidates: Sequence[Markable], rows: list[Row]
) -> int | None:
    """Write an adviser's verdicts into the rows, and return its choice."""
    name, left = f"'{adviser.name}'", []
    oldest = anaphor.tree.number - adviser.window + 1 if adviser.window else 0
    for at, candidate in enumerate(candidates):
        if candidate.tree.number >= oldest:
            failed = next(
                (f for f, admits in adviser.filters if not admits(anaphor, candidate)), ""
            )
            rows[at][f"{name} removes it: {failed}" if failed else f"{name} admits it"] = 1.0
            if not failed:
                left.append(at)
    scores = adviser.selector.scores(anaphor, [candidates[at] for at in left]) if left else ()
    best = max(scores, default=REFUSED)
    if best == REFUSED:
        return None
    for at, score in zip(left, scores, strict=True):
        rows[at][f"{name} score"] = (min(max(score, -_FARTHEST), _FARTHEST) + _FARTHEST) / _SCALE
        rows[at][f"{name} score beside its best"] = max(score - best + _FARTHEST, 0.0) / _SCALE
    winner = left[scores.index(best)]
    rows[winner][f"{name} ranks it first"] = 1.0
    return winner if best >= adviser.selector.minimum else None


def _context(anaphor: Markable) -> list[str]:
    """Describe the anaphor, which tells how likely it is to have an antecedent at all."""
    tree, governor = anaphor.tree, anaphor.tree.heads[anaphor.head]
    return [
        "any candidate",
        f"anaphor: {anaphor.lemma}",
        f"anaphor's form: {anaphor.type} {anaphor.number}",
        f"anaphor's label: {anaphor.label}",
        f"before the anaphor: {tree.tags[anaphor.first - 1] if anaphor.first else 'nothing'}",
        f"after the anaphor: {''.join(tree.tags[anaphor.last + 1 : anaphor.last + 2])}",
        f"anaphor's governor: {tree.lemma(governor) if governor >= 0 else ''}",
    ]


def _entity(anaphor: Markable, candidate: Markable) -> list[str]:
    prototype, path = candidate.prototype, steps(anaphor, candidate)
    return [
        f"prototype: {prototype.semantic or 'no type'}{', named' * prototype.named}",
        f"numbers: {anaphor.number} ... {prototype.number}",
        f"set size: {min(prototype.size, 5)}",
        f"latest member: {prototype.recent[-1] is candidate}",
        f"path: {' '.join(path)}",
        f"path ends: {' '.join(path[-2:])}",
        f"path length: {min(len(path), 8)}",
    ]
