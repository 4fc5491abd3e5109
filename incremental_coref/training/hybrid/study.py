"""Score every combination by cross-validation, and make profiles of the chosen ones.

The same gold, options and seed give the same result.
"""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Protocol, TypeVar

import numpy as np

from incremental_coref.discourse import catalogue
from incremental_coref.discourse.plan import Plan
from incremental_coref.errors import InputError
from incremental_coref.formats.annotation import Annotation
from incremental_coref.mentions import modelfile
from incremental_coref.profiles import Profile
from incremental_coref.profiles.profile import ModelFile
from incremental_coref.profiles.tables import PrecisionTable
from incremental_coref.training.hybrid.collector import FURTHER, Collector
from incremental_coref.training.hybrid.detectors import Preparation, align, marked
from incremental_coref.training.hybrid.grid import Choice, Grid
from incremental_coref.training.hybrid.judge import Worth
from incremental_coref.training.hybrid.learners import Fit, learner
from incremental_coref.training.hybrid.methods import BASE, Combination, Methods, settle, taggers
from incremental_coref.training.hybrid.table import Array, Table
from incremental_coref.training.precision import bands, judged_links

T = TypeVar("T")

#: An anaphor type is learned only if the gold links this many. Otherwise the base profile keeps it.
LEAST_LINKS = 20


class Track(Protocol):
    """Yields the items of one stage, and may show how far it has come."""

    def __call__(self, items: Sequence[T], description: str, /) -> Iterable[T]: ...


def _quietly(items: Sequence[T], description: str) -> Iterable[T]:
    return items


class Study:
    """The ``grid`` of some ``combinations`` on parsed gold, over a ``base`` profile.

    The rankers also learn from ``further`` gold, which is not scored. ``links`` counts the gold's
    anaphors by type.
    """

    def __init__(
        self,
        gold: Sequence[Annotation],
        base: Profile,
        combinations: Collection[Combination],
        *,
        metric: str,
        folds: int = 5,
        seed: int = 0,
        further: Sequence[Annotation] = (),
        track: Track = _quietly,
    ) -> None:
        self.base, self.methods = base, Methods(base.unreported)
        self._seed, self._track = seed, track
        shuffled = random.Random(seed).sample(gold, len(gold))
        # Each fold's documents, and whether they belong to the half that teaches the taggers.
        self._folds = [
            [(one, at % 2 == 0) for at, one in enumerate(shuffled[fold::folds])]
            for fold in range(folds)
        ]
        self.preparation = Preparation(base, folds, self.methods.detectable, taggers(combinations))
        self.links: Counter[str] = Counter()
        tried = self._prepare(combinations)
        for fold in track(range(folds), "Fitting the detectors"):
            self.preparation.profile(fold)
        rates = {type: self._rate(type) for type in tried}
        collector = Collector(self.methods, tried, rates, metric, seed)
        for fold in track(range(folds), "Describing the candidates"):
            collector.read(Plan(self.preparation.profile(fold)), fold, self._folds[fold])
        if further:
            plan = Plan(self.preparation.profile())
            collector.read(plan, FURTHER, [(one, False) for one in further])
        self.detected = collector.detected
        self._tables = {key: Table(examples) for key, examples in collector.examples.items()}
        rest = [worth for type, worth in collector.base.items() if type not in tried]
        self.grid = Grid(collector.pairs, collector.links, sum(rest, np.zeros(len(Worth._fields))))
        for type, one in track([(t, c) for t in tried for c in tried[t]], "Cross-validating"):
            worth = collector.base[type] if one.method == BASE else self._held_out(type, one)
            self.grid.cells.setdefault(type, {})[one] = worth / rates[type]

    def _prepare(self, combinations: Collection[Combination]) -> dict[str, list[Combination]]:
        """Make the first reading, and return what can be tried on each type."""
        places = [(at, fold) for fold, of in enumerate(self._folds) for at in range(len(of))]
        methods, spared = self.methods, Counter[str]()
        for at, fold in self._track(sorted(places), "Counting"):
            gold = self.preparation.read(fold, *self._folds[fold][at])
            for anaphor in marked(gold, methods.type_of)[0]:
                self.links[type := methods.type_of[anaphor.type]] += 1
                if type in methods.spared:
                    spared[type] += catalogue.condition.get(methods.spared[type])(anaphor)
        methods.spared = {t: name for t, name in methods.spared.items() if spared[t] < LEAST_LINKS}
        tried = {
            type: suited
            for type in methods.types
            if self.links[type] >= LEAST_LINKS and (suited := methods.suited(type, combinations))
        }
        if not tried:
            found = ", ".join(f"{self.links[type]} {type}" for type in methods.types)
            raise InputError(
                f"There is too little gold to train on: its anaphors are {found}. Give data with "
                f"at least {LEAST_LINKS} of one type, or use 'salience fit', which needs less."
            )
        return tried

    def _rate(self, type: str) -> float:
        judged = sum(self.preparation.judged[kind] for kind in self.methods.types[type])
        return min(1.0, self.methods.most[type] / max(judged, 1))

    def _learner(self, type: str, one: Combination) -> Callable[[int | None], Fit]:
        table = self._tables[type, one.view]
        return learner(one.method, table, table.rows(one, training=True), self._seed)

    def _held_out(self, type: str, one: Combination) -> Array:
        table, fit = self._tables[type, one.view], self._learner(type, one)
        rows, minimum = table.rows(one), settle(self.methods.searches(type, one))[0].minimum
        total = table.examples.spared.copy()
        for fold in range(len(self._folds)):
            total += table.worth(rows[table.fold[rows] == fold], fit(fold).scores, minimum)
        return total

    def profile(self, choice: Choice, without: int | None = None) -> Profile:
        """Return the profile of a choice, fitted on all folds or on all but one."""
        searches = []
        for type, one in choice.items():
            model = None
            if one.kind:
                data = {"kind": one.kind, **self._learner(type, one)(without).model()}
                model = ModelFile(Path(f"{self.methods.types[type][0]}.json"), modelfile.dump(data))
            searches += settle(self.methods.searches(type, one), model)
        prepared = self.preparation.profile(without, taggers(choice.values()))
        return replace(prepared, searches=(*searches, *prepared.searches))

    def precision(self, choice: Choice) -> PrecisionTable:
        """Measure the chosen types' rules on held-out folds, but for rare ones of the base."""
        links: dict[str, list[tuple[float, bool]]] = {}
        kinds = {kind for type in choice for kind in self.methods.types[type]}
        for fold in self._track(range(len(self._folds)), "Estimating confidences"):
            plan = Plan(self.profile(choice, fold))
            rules = {s.rule: s.name for kind in kinds for s in plan.searches[kind] if s.reported}
            for annotation, _ in self._folds[fold]:
                gold = align(plan, annotation)
                for rule, certainty, right in judged_links(gold, set(rules.values())):
                    if rule in rules:
                        links.setdefault(rule, []).append((certainty, right))
        inherited = self.base.precision.rules
        own = {r: of for r, of in links.items() if r not in inherited or len(of) >= LEAST_LINKS}
        return PrecisionTable({rule: bands(own[rule]) for rule in sorted(own)})
