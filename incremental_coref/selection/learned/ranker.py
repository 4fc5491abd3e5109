"""A learned selector: a view that describes the candidates, and a model that scores them.

Having no antecedent is the null candidate. It scores 0.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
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
            kind = data["kind"]
            if kind == "structured":
                from incremental_coref.selection.learned.kernel import KernelModel  # needs numpy

                self._model = KernelModel(data)
            else:
                self._model = AdditiveModel(data)
        self._view = view(kind, setting)

    def scores(self, anaphor: Markable, candidates: Sequence[Markable]) -> list[float]:
        scores = self._model.scores(self._view(anaphor, candidates))
        if isinstance(self._view, EntityView):
            return log_odds(scores, self._view.pools(anaphor, candidates))
        return scores

    def reasons(self, anaphor: Markable, candidates: Sequence[Markable]) -> list[Reasons]:
        shares = self._model.reasons(self._view(anaphor, candidates))
        return list(map(_weightiest, shares, self.scores(anaphor, candidates)))


def log_odds(scores: Sequence[float], pools: Sequence[Hashable]) -> list[float]:
    """Turn scores into log odds by the softmax. The best of a pool takes the whole pool's share."""
    top = max(0.0, *scores)
    shares = [math.exp(score - top) for score in scores]
    total = math.exp(-top) + sum(shares)
    leaders: dict[Hashable, int] = {}
    for at in sorted(range(len(scores)), key=lambda at: -scores[at]):
        if (leader := leaders.setdefault(pools[at], at)) != at:
            shares[leader] += shares[at]
    return [math.log((share + 1e-12) / (abs(total - share) + 1e-12)) for share in shares]


def _weightiest(shares: Reasons, score: float) -> Reasons:
    """Return the features that weigh most, and the rest of the score as one."""
    totals: dict[str, float] = defaultdict(float)
    for name, share in shares:
        totals[name] += share
    ranked = sorted(totals.items(), key=lambda item: -abs(item[1]))
    shown = [(name, share) for name, share in ranked[:SHOWN_REASONS] if share]
    return [*shown, ("all else", score - sum(share for _, share in shown))]
