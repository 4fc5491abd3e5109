"""The ways of fitting a ranker. Each is set up once on its rows, and then fitted without each fold.

The paper's rankers are support vector machines on pairs of a better and a worse candidate, one of
which may be the null candidate. The entity rankers maximise the softmax probability of the right
candidates among all of an anaphor's.
"""

from __future__ import annotations

import random
import warnings
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import lightgbm
import numpy as np
from scipy import optimize, sparse
from sklearn.exceptions import ConvergenceWarning
from sklearn.svm import SVC, LinearSVC

from incremental_coref.selection.learned.kernel import DECAY, Kernel, Subtree
from incremental_coref.training.hybrid.table import Array, Table

Model = dict[str, Any]

#: The wrong candidates that a right one is paired with, and the pairs that the kernel learns from.
RIVALS, KERNEL_RIVALS, KERNEL_PAIRS = 10, 4, 2500
#: A pair with the null candidate counts as much as this many others.
NULL_WEIGHT = 2.0
LINEAR_COST, KERNEL_COST = 0.03, 0.1
PENALTY = 15.0
ROUNDS = 150
TREE_OPTIONS = {
    **{"learning_rate": 0.06, "num_leaves": 8, "min_data_in_leaf": 15, "lambda_l2": 5.0},
    **{"feature_fraction": 0.3, "max_bin": 31, "min_sum_hessian_in_leaf": 1.0},
    **{"use_missing": False, "feature_pre_filter": False, "force_row_wise": True},
    **{"deterministic": True, "num_threads": 1, "verbose": -1},
}


class Fit(NamedTuple):
    """The score of every row of the table, and a way to get the model as data."""

    scores: Array
    model: Callable[[], Model]


class Pairs:
    """Pairs of rows, the better first, with their weights and folds."""

    def __init__(self, table: Table, rows: Array, rivals: int, most: int, seed: int) -> None:
        chance, pairs = random.Random(seed), []
        groups = table.groups(rows)
        chance.shuffle(groups)
        for group in groups:
            right, wrong = group[table.right[group]], group[~table.right[group]].tolist()
            if len(wrong) > rivals:
                wrong[rivals // 2 :] = chance.sample(wrong[rivals // 2 :], rivals - rivals // 2)
            fold, null = table.fold[group[0]], table.null
            if len(right):
                pairs += [(right[0], other, 1.0, fold) for other in wrong]
                pairs.append((right[0], null, NULL_WEIGHT, fold))
            else:
                pairs += [(null, other, NULL_WEIGHT / len(wrong), fold) for other in wrong]
            if len(pairs) >= most:
                break
        columns = np.array(pairs, dtype=float).reshape(-1, 4).T
        self.better, self.worse, _, self.fold = columns.astype(int)
        self.weight = columns[2]

    def without(self, fold: int | None) -> tuple[Array, Array]:
        """Return the pairs outside a fold, and a sign for each that makes two classes of them."""
        kept = np.flatnonzero(self.fold != fold)
        return kept, np.resize([1.0, -1.0], len(kept))


class LinearPairs:
    """A linear machine on the differences of features."""

    def __init__(self, table: Table, rows: Array, seed: int) -> None:
        self._table, self._seed = table, seed
        self._pairs = pairs = Pairs(table, rows, RIVALS, 100_000, seed)
        self._differences = table.matrix[pairs.better] - table.matrix[pairs.worse]

    def __call__(self, without: int | None) -> Fit:
        kept, signs = self._pairs.without(without)
        weights = np.zeros(self._table.matrix.shape[1])
        if len(kept) > 1:
            machine = LinearSVC(
                C=LINEAR_COST, fit_intercept=False, dual=True, tol=0.01, random_state=self._seed
            )
            differences = sparse.diags(signs) @ self._differences[kept]
            with warnings.catch_warnings():
                warnings.simplefilter("ignore", ConvergenceWarning)
                weights = machine.fit(differences, signs, self._pairs.weight[kept]).coef_[0]
        return _linear(self._table, weights)


class KernelPairs:
    """A machine under the preference kernel: K(a, c) - K(a, d) - K(b, c) + K(b, d).

    With D between subtrees, and a row that counts a tree's subtrees, K(s, t) is s D t + 1. It is 0
    for the null candidate.
    """

    def __init__(self, table: Table, rows: Array, seed: int) -> None:
        self._table = table
        self._pairs = pairs = Pairs(table, rows, KERNEL_RIVALS, KERNEL_PAIRS, seed)
        better, worse = table.matrix[pairs.better], table.matrix[pairs.worse]
        subtrees = table.examples.forest.subtrees
        used = np.union1d(better.indices, worse.indices)
        self._support = _closed(subtrees, used)
        self._differences = (better - worse)[:, used]
        self._real = (pairs.better != table.null) * 1.0 - (pairs.worse != table.null)
        self._shared = _shared(subtrees, self._support)
        self._gram = (self._differences @ self._shared[used]).toarray() @ self._differences.T
        self._gram += np.outer(self._real, self._real)

    def __call__(self, without: int | None) -> Fit:
        kept, signs = self._pairs.without(without)
        duals = np.zeros(len(self._real))
        if len(kept) > 1:
            gram = self._gram[np.ix_(kept, kept)] * np.outer(signs, signs)
            machine = SVC(C=KERNEL_COST, kernel="precomputed", tol=0.01)
            machine.fit(gram, signs, self._pairs.weight[kept])
            duals[kept[machine.support_]] = np.abs(machine.dual_coef_[0])
        weights, bias = (self._differences.T @ duals).round(5), round(self._real @ duals, 5)
        scores = self._table.matrix @ (self._shared @ weights) + bias
        return Fit(scores, partial(self._model, weights, float(bias)))

    def _model(self, weights: Array, bias: float) -> Model:
        needed = set(np.flatnonzero(weights).tolist())
        for number in reversed(range(len(self._support))):
            if number in needed:
                needed.update(part for part in self._support[number] if type(part) is int)
        kept = sorted(needed)
        subtrees = zip(weights[kept].tolist(), _closed(self._support, kept), strict=True)
        return {"decay": DECAY, "bias": bias, "subtrees": [[w, *parts] for w, parts in subtrees]}


def _shared(subtrees: list[Subtree], support: list[Subtree]) -> Any:
    """Return D between every subtree and every one of ``support``, as a sparse matrix."""
    kernel = Kernel(support)
    members = {production: np.array(of, np.int32) for production, of in kernel.members.items()}
    values, columns, ends = [np.zeros(0)], [np.zeros(0, np.int32)], [0]
    for production, shared in kernel.compare(subtrees):
        ends.append(ends[-1] + len(shared))
        if len(shared):
            values.append(shared)
            columns.append(members[production])
    parts = np.concatenate(values), np.concatenate(columns), ends
    return sparse.csr_matrix(parts, shape=(len(subtrees), len(support)))


def _closed(subtrees: list[Subtree], kept: Any) -> list[Subtree]:
    """Renumber some subtrees that hold all their children."""
    numbers = {int(old): new for new, old in enumerate(kept)}
    return [tuple([numbers.get(part, part) for part in subtrees[old]]) for old in numbers]


class _Softmax:
    """The loss on some rows. An anaphor without a right candidate should take the null one."""

    def __init__(self, table: Table, rows: Array) -> None:
        self._right, self._starts = table.right[rows], table.starts(rows)
        self._sizes = np.diff(self._starts, append=len(rows))
        self._none = ~np.logical_or.reduceat(self._right, self._starts)

    def __call__(self, scores: Array) -> tuple[float, Array, Array]:
        """Return the loss, its gradient and the probabilities."""
        odds = np.exp(np.clip(scores, -50, 50))
        every = np.add.reduceat(odds, self._starts) + 1
        right = np.add.reduceat(odds * self._right, self._starts) + self._none
        shares = odds / np.repeat(every, self._sizes)
        gradient = shares - odds * self._right / np.repeat(right, self._sizes)
        return float(np.log(every / right).sum()), gradient, shares


class LinearSoftmax:
    """A conditional logit with a penalty on the squares of its weights."""

    def __init__(self, table: Table, rows: Array, seed: int) -> None:
        self._table, self._rows, self._seed = table, rows, seed

    def __call__(self, without: int | None) -> Fit:
        return _linear(self._table, self._weights(without))

    def _problem(self, without: int | None, least: int) -> tuple[Any, Array, _Softmax | None]:
        """Return the rows outside a fold, in the columns that at least ``least`` of them have."""
        rows = self._rows[self._table.fold[self._rows] != without]
        matrix = self._table.matrix[rows]
        columns = np.flatnonzero(matrix.getnnz(axis=0) >= least)
        return matrix[:, columns], columns, _Softmax(self._table, rows) if len(columns) else None

    def _weights(self, without: int | None) -> Array:
        matrix, columns, softmax = self._problem(without, least=3)
        weights = np.zeros(self._table.matrix.shape[1])
        if softmax is None:
            return weights

        def loss(trial: Array) -> tuple[float, Array]:
            value, gradient, _ = softmax(matrix @ trial)
            return value + PENALTY / 2 * float(trial @ trial), matrix.T @ gradient + PENALTY * trial

        options = {"maxiter": 150, "ftol": 1e-6}
        found = optimize.minimize(
            loss, weights[columns], jac=True, method="L-BFGS-B", options=options
        )
        weights[columns] = found.x
        return weights


class BoostedSoftmax(LinearSoftmax):
    """Boosted trees, averaged with the linear model, which knows the rare features."""

    def __call__(self, without: int | None) -> Fit:
        matrix, columns, softmax = self._problem(without, least=15)
        if softmax is None:
            return super().__call__(without)
        linear = _linear(self._table, self._weights(without) / 2)

        def objective(scores: Array, _: object) -> tuple[Array, Array]:
            _, gradient, shares = softmax(scores)
            return gradient, shares * (1 - shares)

        options = {**TREE_OPTIONS, "objective": objective, "seed": self._seed}
        booster = lightgbm.train(options, lightgbm.Dataset(matrix), ROUNDS)
        scores = booster.predict(self._table.matrix[:, columns], num_threads=1)
        names = [self._table.names[column] for column in columns]

        def model() -> Model:
            trees = [tree["tree_structure"] for tree in booster.dump_model()["tree_info"]]
            return {**linear.model(), "trees": [_nodes(tree, names, []) for tree in trees]}

        return Fit(linear.scores + np.asarray(scores) / 2, model)


def _nodes(tree: dict[str, Any], names: list[str], nodes: list[list[Any]]) -> list[list[Any]]:
    """Append a LightGBM tree at half its weight, each node before its branches."""
    nodes.append(
        node := [round(tree["leaf_value" if "leaf_value" in tree else "internal_value"] / 2, 4)]
    )
    if "split_feature" in tree:
        node += [names[tree["split_feature"]], round(tree["threshold"], 6)]
        for branch in ("left_child", "right_child"):
            node.append(len(nodes))
            _nodes(tree[branch], names, nodes)
    return nodes


def _linear(table: Table, weights: Array) -> Fit:
    weights = weights.round(3)

    def model() -> Model:
        named = {table.names[column]: float(weights[column]) for column in np.flatnonzero(weights)}
        return {"weights": dict(sorted(named.items()))}

    return Fit(table.matrix @ weights, model)


def learner(method: str, table: Table, rows: Array, seed: int) -> Callable[[int | None], Fit]:
    """Set up a method's way of fitting."""
    if method == "rules":
        return lambda without: Fit(table.matrix @ np.ones(table.matrix.shape[1]), dict)
    if method.endswith("structured"):
        return KernelPairs(table, rows, seed)
    ours = {"entity-linear": LinearSoftmax, "entity-trees": BoostedSoftmax}
    return ours[method](table, rows, seed) if method in ours else LinearPairs(table, rows, seed)
