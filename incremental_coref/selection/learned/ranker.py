"""A learned selector: a view that describes the candidates, and a model that scores them.

Having no antecedent is the null candidate. It scores 0.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, Protocol

from incremental_coref.mentions import modelfile
from incremental_coref.mentions.markable import Markable
from incremental_coref.profiles.yamlfile import mistake
from incremental_coref.selection.learned import pairs, paths
from incremental_coref.selection.learned.additive import AdditiveModel
from incremental_coref.selection.learned.entity import EntityView
from incremental_coref.selection.selector import Reasons, Setting

View = Callable[[Markable, Sequence[Markable]], Sequence[Any]]

#: The kinds of model. Each is named after what it sees.
KINDS = ("reconcile", "flat", "structured", "entity")
SHOWN_REASONS = 6


class Model(Protocol):
    """Scores what a view gives."""

    def scores(self, rows: Sequence[Any], /) -> list[float]: ...

    def reasons(self, rows: Sequence[Any], /) -> list[Reasons]: ...


def view(kind: str, setting: Setting) -> View:
    """Return what describes the candidates to a model of this kind, in training and in use."""
    if kind == "entity":
        return EntityView(setting)
    if kind == "structured":
        return paths.subtrees
    return paths.flat if kind == "flat" else pairs.reconcile


class Ranker:
    """The entity ranker's scores are log odds: a candidate against its rivals and the null one."""

    def __init__(self, setting: Setting) -> None:
        search = setting.search
        if search.model is None:
            cause = f"the search '{search.name}' selects by a learned model but names none"
            raise mistake(search.select, cause, "Add 'model: FILE', a file that 'train' wrote.")
        self.minimum = search.minimum
        self._model: Model
        with modelfile.reading(search.model, *KINDS) as data:
            self._kind = data["kind"]
            if self._kind == "structured":
                from incremental_coref.selection.learned.kernel import KernelModel  # needs numpy

                self._model = KernelModel(data)
            else:
                self._model = AdditiveModel(data)
        self._view = view(self._kind, setting)

    def scores(self, anaphor: Markable, candidates: Sequence[Markable]) -> list[float]:
        scores = self._model.scores(self._view(anaphor, candidates))
        if self._kind != "entity":
            return scores
        return log_odds(scores, [candidate.target or candidate for candidate in candidates])

    def reasons(self, anaphor: Markable, candidates: Sequence[Markable]) -> list[Reasons]:
        shares = self._model.reasons(self._view(anaphor, candidates))
        return list(map(_weightiest, shares, self.scores(anaphor, candidates)))


def log_odds(scores: Sequence[float], targets: Sequence[object]) -> list[float]:
    """Turn scores into log odds by the softmax. Candidates with one target pool their shares."""
    top = max(0.0, *scores)
    shares = [math.exp(score - top) for score in scores]
    total = math.exp(-top) + sum(shares)
    pooled: dict[object, float] = defaultdict(float)
    for target, share in zip(targets, shares, strict=True):
        pooled[target] += share
    return [math.log((pooled[t] + 1e-12) / (abs(total - pooled[t]) + 1e-12)) for t in targets]


def _weightiest(shares: Reasons, score: float) -> Reasons:
    """Return the features that weigh most, and the rest of the score as one."""
    totals: dict[str, float] = defaultdict(float)
    for name, share in shares:
        totals[name] += share
    ranked = sorted(totals.items(), key=lambda item: -abs(item[1]))
    shown = [(name, share) for name, share in ranked[:SHOWN_REASONS] if share]
    return [*shown, ("all else", score - sum(share for _, share in shown))]
