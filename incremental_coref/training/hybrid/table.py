"""Examples as they are gathered and as arrays, and the part that some detectors let through."""

from __future__ import annotations

from array import array
from collections import defaultdict
from collections.abc import Sequence
from itertools import count, pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from incremental_coref.selection.learned.kernel import Forest
from incremental_coref.selection.learned.ranker import log_odds
from incremental_coref.training.hybrid.judge import Worth
from incremental_coref.training.hybrid.methods import CRF, HEURISTIC, Combination

Array = NDArray[Any]


class Case(NamedTuple):
    """An anaphor with at least one candidate. ``taught`` is the taggers' half of the documents."""

    fold: int
    taught: bool
    listed: bool
    tagged: bool
    gold: bool
    size: int


class Option(NamedTuple):
    """A candidate. Those of one ``pool`` come to the same."""

    right: bool
    tagged: bool
    gold: bool
    pool: int


class Examples:
    """All that one view saw of one anaphor type: a sparse row, an option and a worth a candidate.

    A column is a feature, or for the kernel a distinct subtree. Ordered rules have one: the score.
    ``spared`` sums the worth of the base profile's links for anaphors outside the view's searches.
    """

    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.cases: list[Case] = []
        self.options: list[Option] = []
        self.worths: list[Worth] = []
        self.spared = np.zeros(len(Worth._fields))
        self.features: dict[str, int] = defaultdict(count().__next__)
        self.forest = Forest()
        self.columns, self.values, self.ends = array("i"), array("f"), array("i", [0])

    def add_rows(self, rows: Sequence[Any]) -> None:
        """Store what a view gave."""
        for row in rows:
            if self.kind == "structured":
                nodes = self.forest.add(row)
                self.columns.extend(nodes)
                self.values.extend([1.0] * len(nodes))
            else:
                self.columns.extend(map(self.features.__getitem__, row))
                self.values.extend(row.values())
            self.ends.append(len(self.columns))


class Table:
    """One entry a candidate, in each array. An anaphor's candidates are adjacent, nearest first.

    The matrix has one more row, which is empty: the null candidate.
    """

    def __init__(self, examples: Examples) -> None:
        self.examples = examples
        cases = np.array(examples.cases, dtype=int).reshape(-1, len(Case._fields))
        options = np.array(examples.options, dtype=int).reshape(-1, len(Option._fields))
        self.case = np.repeat(np.arange(len(cases)), cases[:, -1])
        self.fold, *flags, _ = cases[self.case].T
        self._taught, self._listed, self._tagged, self._gold = (flag > 0 for flag in flags)
        self.right, self._tagged_candidate, self._gold_candidate = options.T[:3] > 0
        self._pool = options[:, -1]
        self._worths = np.array(examples.worths).reshape(-1, len(Worth._fields))
        self.null = len(options)
        self.names = list(examples.features)
        width = len(self.names) + len(examples.forest.subtrees)
        parts = np.array(examples.values, float), np.array(examples.columns)
        ends = np.array([*examples.ends, examples.ends[-1]])
        self.matrix = sparse.csr_matrix((*parts, ends), shape=(self.null + 1, width))

    def rows(self, combination: Combination, training: bool = False) -> Array:
        """Return the rows that the detectors admit.

        In training, the gold stands in for a tagger on the half that the tagger has learned from.
        """
        gold = self._taught & training
        admitted = np.ones(self.null, bool)
        if combination.anaphors == HEURISTIC:
            admitted &= self._listed
        if combination.anaphors == CRF:
            admitted &= np.where(gold, self._gold, self._tagged)
        if combination.candidates == CRF:
            admitted &= np.where(gold, self._gold_candidate, self._tagged_candidate)
        return np.flatnonzero(admitted)

    def starts(self, rows: Array) -> Array:
        """Return the places in ``rows`` at which an anaphor's candidates begin."""
        return np.flatnonzero(np.diff(self.case[rows], prepend=-1))

    def groups(self, rows: Array) -> list[Array]:
        """Split rows by anaphor."""
        return [rows[a:b] for a, b in pairwise([*self.starts(rows), len(rows)])]

    def worth(self, rows: Array, scores: Array, minimum: float) -> Array:
        """Choose among each anaphor's rows as the pass does, and sum the worth of those links."""
        winners = []
        for group in self.groups(rows):
            own = scores[group].tolist()
            if self.examples.kind == "entity":
                own = log_odds(own, self._pool[group].tolist())
            if (best := max(own)) >= minimum and best > -np.inf:
                winners.append(group[own.index(best)])
        total: Array = self._worths[winners].sum(axis=0)
        return total
