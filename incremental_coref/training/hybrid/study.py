"""Score every combination by cross-validation, and make profiles of the chosen ones.

The same gold, options and seed give the same result.
"""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Protocol, TypeVar

import numpy as np

from incremental_coref.discourse import catalogue
from incremental_coref.discourse.plan import Plan
from incremental_coref.errors import InputError
from incremental_coref.formats.annotation import Annotation
from incremental_coref.mentions import modelfile
from incremental_coref.profiles import Profile
from incremental_coref.profiles.profile import ModelFile
from incremental_coref.profiles.tables import PrecisionTable
from incremental_coref.training.hybrid.detectors import TAGGERS, Preparation, align, marked
from incremental_coref.training.hybrid.examples import Collector
from incremental_coref.training.hybrid.grid import Choice, Grid
from incremental_coref.training.hybrid.learners import learner
from incremental_coref.training.hybrid.methods import BASE, CRF, Combination, Methods, settle
from incremental_coref.training.hybrid.table import Table
from incremental_coref.training.precision import bands, judged_links

T = TypeVar("T")

#: An anaphor type is learned only if the gold links this many. Otherwise the base profile keeps it.
LEAST_LINKS = 20
#: Of a type with more anaphors than this, a random sample is learned from and scored.
MOST_ANAPHORS = 8000


class Track(Protocol):
    """Yields the items of one stage, and may show how far it has come."""

    def __call__(self, items: Sequence[T], description: str, /) -> Iterable[T]: ...


def _quietly(items: Sequence[T], description: str) -> Iterable[T]:
    return items


class Study:
    """The ``grid`` of some ``combinations`` on parsed gold, over a ``base`` profile."""

    def __init__(
        self,
        gold: Sequence[Annotation],
        base: Profile,
        combinations: Collection[Combination],
        *,
        metric: str,
        folds: int = 5,
        seed: int = 0,
        track: Track = _quietly,
    ) -> None:
        self.base, self.metric, self.seed, self.methods = base, metric, seed, Methods()
        self._track = track
        shuffled = random.Random(seed).sample(gold, len(gold))
        #: Each fold's documents. Every second one teaches the taggers.
        self.folds = [shuffled[fold::folds] for fold in range(folds)]
        self.preparation = Preparation(base, folds, self.methods.type_of)
        #: The gold's links by anaphor type.
        self.links: Counter[str] = Counter()
        self._prepare()
        self._profiles = [
            self.preparation.profile(fold) for fold in track(range(folds), "Fitting the detectors")
        ]
        types = [type for type in self.methods.types if self._is_learnable(type)]
        if not types:
            found = ", ".join(f"{self.links[type]} {type}" for type in self.methods.types)
            raise InputError(
                f"There is too little gold: its anaphors are {found}. Give data with at least "
                f"{LEAST_LINKS} of one type that the profile reports, or use 'salience fit'."
            )
        self._collect(types, combinations)

    def _prepare(self) -> None:
        places = [(at, fold) for fold, of in enumerate(self.folds) for at in range(len(of))]
        methods, spared = self.methods, Counter[str]()
        for at, fold in self._track(sorted(places), "Counting"):
            gold = self.preparation.read(self.folds[fold][at], fold, at % 2 == 0)
            for anaphor in marked(gold, methods.type_of)[0]:
                self.links[type := methods.type_of[anaphor.type]] += 1
                if type in methods.spared:
                    spared[type] += catalogue.condition.get(methods.spared[type])(anaphor)
        methods.spared = {t: name for t, name in methods.spared.items() if spared[t] < LEAST_LINKS}

    def _is_learnable(self, type: str) -> bool:
        reported = set(self.methods.types[type]).difference(self.base.unreported)
        return bool(reported) and self.links[type] >= LEAST_LINKS

    def _collect(self, types: list[str], combinations: Collection[Combination]) -> None:
        judged = {t: sum(self.preparation.judged[k] for k in self.methods.types[t]) for t in types}
        rates = {type: min(1.0, MOST_ANAPHORS / max(judged[type], 1)) for type in types}
        views = {one.view: one for one in combinations if one.method != BASE}.values()
        collector = Collector(
            self.methods, dict.fromkeys(types, views), rates, self.metric, self.seed
        )
        for fold in self._track(range(len(self.folds)), "Describing the candidates"):
            documents = [(one, at % 2 == 0) for at, one in enumerate(self.folds[fold])]
            collector.read(Plan(self._profiles[fold]), fold, documents)
        self.detected = collector.detected
        self._tables = {key: Table(examples) for key, examples in collector.examples.items()}
        rest = [worth for type, worth in collector.base.items() if type not in types]
        self.grid = Grid(collector.expected, sum(rest, np.zeros(4)))
        cells = [(type, one) for type in types for one in combinations]
        for type, one in self._track(cells, "Cross-validating"):
            self.grid.cells.setdefault(type, {})[one] = (
                collector.base[type]
                if one.method == BASE
                else self._held_out(type, one) / rates[type]
                + collector.examples[type, one.view].spared
            )

    def _learner(self, type: str, one: Combination) -> Any:
        table = self._tables[type, one.view]
        return learner(one.method, table, table.rows(one, training=True), self.seed)

    def _held_out(self, type: str, one: Combination) -> Any:
        table, fit = self._tables[type, one.view], self._learner(type, one)
        rows, minimum = table.rows(one), settle(self.methods.searches(type, one))[0].minimum
        return sum(
            table.worth(rows[table.fold[rows] == fold], fit(fold).scores, minimum)
            for fold in range(len(self.folds))
        )

    def profile(self, choice: Choice, without: int | None = None) -> Profile:
        """Return the profile of a choice, fitted on all folds or on all but one."""
        if without is None and len(self._profiles) == len(self.folds):
            self._profiles.append(self.preparation.profile())
        prepared, searches = self._profiles[-1 if without is None else without], []
        for type, one in choice.items():
            model = None
            if one.kind:
                data = {"kind": one.kind, **self._learner(type, one)(without).model()}
                model = ModelFile(Path(f"{self.methods.types[type][0]}.json"), modelfile.dump(data))
            searches += settle(self.methods.searches(type, one), model)
        used = [name for name in TAGGERS if any(getattr(c, name) == CRF for c in choice.values())]
        return replace(
            prepared,
            taggers={name: prepared.taggers[name] for name in used},
            searches=(*searches, *prepared.searches),
        )

    def precision(self, choice: Choice) -> PrecisionTable:
        """Measure the chosen types' rules on held-out folds. Others keep the base's figures."""
        links: dict[str, list[tuple[float, bool]]] = {}
        kinds = {kind for type in choice for kind in self.methods.types[type]}
        for fold in self._track(range(len(self.folds)), "Estimating confidences"):
            plan = Plan(self.profile(choice, fold))
            reported = {s.rule: s.name for kind in kinds for s in plan.searches[kind] if s.reported}
            for annotation in self.folds[fold]:
                for rule, certainty, right in judged_links(
                    align(plan, annotation), {*reported.values()}
                ):
                    if rule in reported:
                        links.setdefault(rule, []).append((certainty, right))
        inherited = self.base.precision.rules
        own = {r: of for r, of in links.items() if r not in inherited or len(of) >= LEAST_LINKS}
        return PrecisionTable(inherited | {rule: bands(own[rule]) for rule in sorted(own)})
