"""Selectors that read count tables."""

from __future__ import annotations

import math
from collections.abc import Sequence
from operator import itemgetter

from incremental_coref.mentions.markable import Markable
from incremental_coref.profiles.tables import FeatureCounts, SalienceTable
from incremental_coref.selection.selector import (
    REFUSED,
    Feature,
    Joint,
    Nearest,
    Reasons,
    Selector,
    Setting,
    selector,
)

#: How many antecedents' worth of the overall rate is mixed into every count.
SMOOTHING = 1.5


class ByLabel:
    """The 2011 salience: the weight of the dependency label, and nothing else."""

    minimum = REFUSED

    def __init__(self, weights: dict[str, float]) -> None:
        self._weights = weights

    def scores(self, anaphor: Markable, candidates: Sequence[Markable]) -> list[float]:
        return [self._weights.get(candidate.label, 0.0) for candidate in candidates]

    def reasons(self, anaphor: Markable, candidates: Sequence[Markable]) -> list[Reasons]:
        return [[(f"label: {c.label}", self._weights.get(c.label, 0.0))] for c in candidates]


class ByCounts:
    """Naive Bayes: the log odds of being the antecedent, with one addend a feature.

    A feature's addend is the log of how much likelier its value is among antecedents than among
    the other candidates. A value or feature that was never counted adds nothing.
    """

    def __init__(self, features: dict[str, Feature], counts: FeatureCounts, minimum: float) -> None:
        self.minimum = minimum
        tallies = next(iter(counts.values())).values()
        right = sum(tally[0] for tally in tallies) + 1
        odds = right / (sum(tally[1] for tally in tallies) + 2 - right)
        self._prior = math.log(odds)
        # Each plain feature is worked out once a candidate, and one of the anaphor once for all.
        joints = {
            name: feature.parts if isinstance(feature, Joint) else {name: feature}
            for name, feature in features.items()
            if name in counts
        }
        parts = {name: part for joint in joints.values() for name, part in joint.items()}
        shared = [name for name in parts if name.startswith(("anaphor_", "when "))]
        order = shared + [name for name in parts if name not in shared]
        self._shared = [parts[name] for name in shared]
        self._own = [parts[name] for name in order[len(shared) :]]
        self._names = list(joints)
        self._tables = [
            (
                itemgetter(*map(order.index, joint)),
                {
                    tuple(value.split(" + ")) if len(joint) > 1 else value: math.log(
                        (hits + SMOOTHING) / ((seen - hits) * odds + SMOOTHING)
                    )
                    for value, (hits, seen) in counts[name].items()
                },
            )
            for name, joint in joints.items()
        ]

    def _values(self, anaphor: Markable, candidates: Sequence[Markable]) -> list[list[str]]:
        shared = [part(anaphor, anaphor, 0) for part in self._shared]
        return [
            shared + [part(anaphor, candidate, rank) for part in self._own]
            for rank, candidate in enumerate(candidates)
        ]

    def scores(self, anaphor: Markable, candidates: Sequence[Markable]) -> list[float]:
        scores = []
        for values in self._values(anaphor, candidates):
            score = self._prior
            for key, weights in self._tables:
                score += weights.get(key(values), 0.0)
            scores.append(score)
        return scores

    def reasons(self, anaphor: Markable, candidates: Sequence[Markable]) -> list[Reasons]:
        return [
            [
                (
                    f"{name}: {value if isinstance(value, str) else ' + '.join(value)}",
                    weights[value],
                )
                for name, (key, weights) in zip(self._names, self._tables, strict=True)
                if (value := key(values)) in weights
            ]
            for values in self._values(anaphor, candidates)
        ]


@selector
def salience(setting: Setting) -> Selector:
    """The most salient: by the counts of the search's features, or else by dependency label.

    A table that has only label weights is followed as it is, even if the profile's own has counts.
    """
    table = setting.salience or setting.profile.salience
    counted = _counted(setting, table, setting.profile.salience) if table.searches else None
    return counted or ByLabel(table.weights)


@selector
def counts(setting: Setting) -> Selector:
    """The likeliest by the counts of the search's features, or without counts the most recent."""
    return _counted(setting, setting.salience, setting.profile.salience) or Nearest()


def _counted(setting: Setting, *tables: SalienceTable | None) -> Selector | None:
    for table in tables:
        if table and setting.features and (found := table.searches.get(setting.search.name)):
            return ByCounts(setting.features, found, setting.search.minimum)
    return None
