"""Percentile bootstrap intervals. Documents are resampled whole, and the seed is fixed."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import astuple
from operator import attrgetter

from incremental_coref.evaluation.counts import C, Score


def interval(
    counts: Sequence[C],
    statistic: Callable[[C], float] = attrgetter("f1"),
    *,
    confidence: float = 0.95,
    resamples: int = 1000,
    seed: int = 0,
) -> tuple[float, float]:
    """Return the bounds of ``statistic``, a function of the sum of per-document ``counts``."""
    import numpy as np

    if not counts:
        raise ValueError("An interval needs the counts of at least one document.")
    names = sorted({name for one in counts for name in one.scores})
    table = np.array([[x for name in names for x in astuple(one[name])] for one in counts], float)
    random = np.random.RandomState(seed)  # the one generator whose stream numpy never changes
    values = []
    for _ in range(resamples):
        drawn = random.randint(len(counts), size=len(counts))
        sums = table[drawn].sum(axis=0).reshape(-1, 4).tolist()
        scores = {name: Score(*row) for name, row in zip(names, sums, strict=True)}
        values.append(statistic(type(counts[0])(scores)))
    low, high = np.quantile(values, [(1 - confidence) / 2, (1 + confidence) / 2])
    return float(low), float(high)
