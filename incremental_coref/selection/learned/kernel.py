"""The convolution kernel of Collins and Duffy: how many fragments two trees share.

    K(s, t) = the sum of D(m, n) over all nodes m of s and n of t
    D(m, n) = 0 if their productions differ, else decay * the product of 1 + D over their children

A forest stores each distinct subtree once, children before parents. One node is compared with all
nodes of its production at a stroke, so the work does not depend on how many trees share them.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from incremental_coref.mentions import modelfile
from incremental_coref.selection.learned.paths import Node
from incremental_coref.selection.selector import Reasons

DECAY = 0.4

Production = tuple[str, ...]
#: A label and its children: the number of an earlier subtree, or a leaf.
Subtree = tuple[Any, ...]
Floats = NDArray[np.float64]


class Forest:
    """Distinct subtrees, numbered as they come."""

    def __init__(self) -> None:
        self.subtrees: list[Subtree] = []
        self._numbers: dict[Subtree, int] = {}

    def add(self, tree: Node) -> list[int]:
        """Return the number of each of a tree's nodes, the root last."""
        found: list[int] = []
        self._add(tree, found)
        return found

    def _add(self, node: Node, found: list[int]) -> int:
        key = tuple([part if type(part) is str else self._add(part, found) for part in node])
        number = self._numbers.setdefault(key, len(self.subtrees))
        if number == len(self.subtrees):
            self.subtrees.append(key)
        found.append(number)
        return number


def productions(subtrees: Sequence[Subtree]) -> list[Production]:
    """Return each subtree's label followed by those of its children."""
    return [tuple([p if type(p) is str else subtrees[p][0] for p in parts]) for parts in subtrees]


class Kernel:
    """Compares nodes with some subtrees. ``members`` numbers those by production."""

    def __init__(self, subtrees: Sequence[Subtree], decay: float = DECAY) -> None:
        self._decay = decay
        self.members: dict[Production, list[int]] = {}
        own, slots = productions(subtrees), []
        children: dict[tuple[Production, int, Production], list[tuple[int, int]]] = {}
        for number, (production, parts) in enumerate(zip(own, subtrees, strict=True)):
            members = self.members.setdefault(production, [])
            slots.append(len(members))
            members.append(number)
            for place, part in enumerate(parts):
                if type(part) is int:
                    pairs = children.setdefault((production, place, own[part]), [])
                    pairs.append((slots[number], slots[part]))
        self._children = {key: tuple(np.array(pairs).T.copy()) for key, pairs in children.items()}

    def compare(self, subtrees: Sequence[Subtree]) -> Iterator[tuple[Production, Floats]]:
        """Yield each subtree's production, and its D with each of the ``members`` that have it."""
        own = productions(subtrees)
        found: list[Floats] = []
        for production, parts in zip(own, subtrees, strict=True):
            shared = np.full(len(self.members.get(production, ())), self._decay)
            for place, part in enumerate(parts):
                if type(part) is int and (
                    slots := self._children.get((production, place, own[part]))
                ):
                    shared[slots[0]] *= 1 + found[part][slots[1]]
            found.append(shared)
            yield production, shared


class KernelModel:
    """A weighted sum of kernels with the support trees, kept as a weight for each subtree."""

    def __init__(self, data: dict[str, Any]) -> None:
        subtrees: list[Subtree] = []
        weights = []
        for weight, label, *children in data["subtrees"]:
            parts = [
                c if type(c) is str else modelfile.position(c, len(subtrees)) for c in children
            ]
            subtrees.append((modelfile.text(label), *parts))
            weights.append(modelfile.number(weight))
        decay, self._bias = modelfile.number(data["decay"]), modelfile.number(data["bias"])
        if not 0 < decay <= 1:
            raise ValueError("its decay is not above 0 and at most 1")
        self._kernel = Kernel(subtrees, decay)
        every = np.array(weights)
        self._weights = {key: every[members] for key, members in self._kernel.members.items()}

    def scores(self, trees: Sequence[Node]) -> list[float]:
        """Score trees."""
        nodes, parts = self._weigh(trees)
        return [self._bias + sum(parts[number][1] for number in numbers) for numbers in nodes]

    def reasons(self, trees: Sequence[Node]) -> list[Reasons]:
        """Say what the fragments under each production add to a tree's score."""
        nodes, parts = self._weigh(trees)
        named = [(f"fragments of ({' '.join(production)})", weight) for production, weight in parts]
        return [[("any candidate", self._bias), *map(named.__getitem__, found)] for found in nodes]

    def _weigh(
        self, trees: Sequence[Node]
    ) -> tuple[list[list[int]], list[tuple[Production, float]]]:
        forest = Forest()
        nodes = [forest.add(tree) for tree in trees]
        return nodes, [
            (production, float(shared @ self._weights[production]) if len(shared) else 0.0)
            for production, shared in self._kernel.compare(forest.subtrees)
        ]
