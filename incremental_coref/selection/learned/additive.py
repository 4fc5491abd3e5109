"""A model that adds up weights and the leaves of regression trees.

A feature that the model does not know weighs nothing, and one that a row lacks is 0. So a model
outlives a change in the features. A tree's nodes point forwards only, so every descent ends.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from incremental_coref.mentions import modelfile
from incremental_coref.selection.learned.paths import Row
from incremental_coref.selection.selector import Reasons

#: Value, feature, threshold, and the nodes for "at most" and "above". A leaf has no feature.
Split = tuple[float, str, float, Any, Any]

MAX_NODES = 255


class AdditiveModel:
    """``weights`` by feature, and ``trees`` as lists of nodes."""

    def __init__(self, data: dict[str, Any]) -> None:
        self._weights = {name: modelfile.number(w) for name, w in data["weights"].items()}
        self._trees = [_tree(nodes) for nodes in data.get("trees", ())]

    def scores(self, rows: Sequence[Row]) -> list[float]:
        """Score rows."""
        weights, scores = self._weights, []
        for row in rows:
            score = sum([weights[name] * value for name, value in row.items() if name in weights])
            get = row.get
            for node in self._trees:
                while node[1]:
                    node = node[4] if get(node[1], 0.0) > node[2] else node[3]
                score += node[0]
            scores.append(score)
        return scores

    def reasons(self, rows: Sequence[Row]) -> list[Reasons]:
        """Share each score out. A tree credits a feature with the change in value at its splits."""
        return [self._shares(row) for row in rows]

    def _shares(self, row: Row) -> Reasons:
        shares = [(name, self._weights.get(name, 0.0) * value) for name, value in row.items()]
        for node in self._trees:
            shares.append(("any candidate", node[0]))
            while node[1]:
                value, name, threshold, low, high = node
                node = high if row.get(name, 0.0) > threshold else low
                shares.append((name if name in row else f"not {name}", node[0] - value))
        return shares


def _tree(nodes: list[Any]) -> Split:
    """Link up ``[value]`` and ``[value, feature, threshold, at most, above]``, the root first."""
    size = modelfile.position(len(nodes), MAX_NODES + 1, 1)
    linked: dict[int, Split] = {}
    for at in reversed(range(size)):
        value, *split = nodes[at]
        linked[at] = modelfile.number(value), "", 0.0, None, None
        if split:
            name, threshold, *branches = split
            low, high = (linked[modelfile.position(branch, size, at + 1)] for branch in branches)
            linked[at] = linked[at][0], modelfile.text(name), modelfile.number(threshold), low, high
    return linked[0]
