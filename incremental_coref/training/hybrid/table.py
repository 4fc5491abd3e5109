"""Examples as arrays, and the part of them that a combination's detectors let through."""

from __future__ import annotations

from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from incremental_coref.selection.learned.ranker import log_odds
from incremental_coref.training.hybrid.examples import Case, Choice, Examples
from incremental_coref.training.hybrid.judge import Worth
from incremental_coref.training.hybrid.methods import CRF, HEURISTIC, Combination

Array = NDArray[Any]


class Table:
    """One entry a candidate, in each array. An anaphor's candidates are adjacent, nearest first.

    The matrix has one more row, which is empty: the null candidate.
    """

    def __init__(self, examples: Examples) -> None:
        self.examples = examples
        cases = np.array(examples.cases, dtype=int).reshape(-1, len(Case._fields))
        choices = np.array(examples.choices, dtype=int).reshape(-1, len(Choice._fields))
        self.case = np.repeat(np.arange(len(cases)), cases[:, -1])
        self.fold, *flags, _ = cases[self.case].T
        self._taught, self._listed, self._tagged, self._gold = (flag > 0 for flag in flags)
        self.right, self._tagged_candidate, self._gold_candidate = choices.T[:3] > 0
        self._target = choices[:, -1]
        self._worths = np.array(examples.worths).reshape(-1, len(Worth._fields))
        self.null = len(choices)
        self.names = list(examples.features)
        width = len(self.names) + len(examples.forest.subtrees)
        parts = np.array(examples.values, float), np.array(examples.columns)
        ends = np.array([*examples.ends, examples.ends[-1]])
        self.matrix = sparse.csr_matrix((*parts, ends), shape=(self.null + 1, max(width, 1)))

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
                own = log_odds(own, self._target[group].tolist())
            if (best := max(own)) >= minimum and best > -np.inf:
                winners.append(group[own.index(best)])
        total: Array = self._worths[winners].sum(axis=0)
        return total
