"""Read the gold once, and keep what every method sees of every anaphor.

The base profile makes the pass, so sets are as imperfect as they will be on new text. Before it
visits an anaphor, each method's search collects its candidates. What the detectors say is recorded,
and applied later.
"""

from __future__ import annotations

import random
from array import array
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple

import numpy as np

from incremental_coref.discourse.memory import Memory
from incremental_coref.discourse.plan import Plan, Search
from incremental_coref.discourse.walk import visit
from incremental_coref.formats.annotation import Annotation
from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.tagger import listed_anaphor, tagged_anaphor, tagged_candidate
from incremental_coref.selection.learned.kernel import Forest
from incremental_coref.selection.learned.ranker import View, view
from incremental_coref.training.hybrid.detected import Detected
from incremental_coref.training.hybrid.detectors import align, marked
from incremental_coref.training.hybrid.judge import Judge, Worth
from incremental_coref.training.hybrid.methods import Combination, Methods, settle


class Case(NamedTuple):
    """An anaphor with at least one candidate. ``taught`` is the taggers' half of the documents."""

    fold: int
    taught: bool
    listed: bool
    tagged: bool
    gold: bool
    size: int


class Choice(NamedTuple):
    """A candidate. ``target`` numbers the occurrence at which a link to it would point."""

    right: bool
    tagged: bool
    gold: bool
    target: int


class Examples:
    """All that one view saw of one anaphor type: a sparse row, a choice and a worth a candidate.

    A column is a feature, or for the kernel a distinct subtree. Ordered rules have one: the score.
    ``spared`` sums the worth of the base profile's links for anaphors outside the view's searches.
    """

    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.cases: list[Case] = []
        self.choices: list[Choice] = []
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


class _Probe(NamedTuple):
    searches: list[Search]
    view: View | None
    examples: Examples
    uses_detectors: bool


class Collector:
    """The examples of all documents, by anaphor type and view.

    ``rates`` is the share of each type's anaphors that is kept. ``base`` sums by type the worth of
    the base profile's links.
    """

    def __init__(
        self,
        methods: Methods,
        views: dict[str, Collection[Combination]],
        rates: dict[str, float],
        metric: str,
        seed: int,
    ) -> None:
        self._methods, self._views, self._rates, self._metric = methods, views, rates, metric
        self._random = random.Random(seed)
        self.examples = {(t, c.view): Examples(c.kind) for t, of in views.items() for c in of}
        self.base: dict[str, Any] = defaultdict(lambda: np.zeros(len(Worth._fields)))
        self.expected = 0
        self.detected = Detected(methods.type_of)

    def read(self, plan: Plan, fold: int, documents: Iterable[tuple[Annotation, bool]]) -> None:
        """Take in one fold, under a plan that has not seen it."""
        probes = {
            type: [self._probe(plan, type, c) for c in of] for type, of in self._views.items()
        }
        for annotation, taught in documents:
            self._document(plan, probes, annotation, fold, taught)

    def _probe(self, plan: Plan, type: str, combination: Combination) -> _Probe:
        kind, searches, seen = combination.kind, [], None
        for settings in settle(self._methods.searches(type, Combination(combination.method))):
            if kind:
                settings = replace(settings, select="nearest")
                seen = view(kind, plan.setting(settings))
            searches.append(next(plan.compile(settings))[1])
        examples = self.examples[type, combination.view]
        return _Probe(searches, seen, examples, combination.view != "entity")

    def _document(
        self,
        plan: Plan,
        probes: dict[str, list[_Probe]],
        annotation: Annotation,
        fold: int,
        taught: bool,
    ) -> None:
        gold, memory = align(plan, annotation), Memory(plan)
        judge = Judge(plan, gold, self._metric)
        anaphors, antecedents = map(set, marked(gold, self._methods.type_of))
        self.expected += judge.expected
        self.detected.count(gold)
        for anaphor in (m for tree in gold.trees for m in tree.markables if not m.ignored):
            type, judged, spared = (
                self._methods.type_of.get(anaphor.type, ""),
                gold.judges(anaphor),
                [],
            )
            if type in probes and judged:
                found = listed_anaphor(anaphor), tagged_anaphor(anaphor), anaphor in anaphors
                case = Case(fold, taught, *found, size=0)
                kept = self._random.random() < self._rates[type]
                for probe in probes[type]:
                    if not (search := _applying(probe.searches, anaphor)):
                        spared.append(probe.examples)
                    elif kept and (any(found) or not probe.uses_detectors):
                        candidates = _candidates(search, anaphor, memory)
                        _record(probe, search, case, anaphor, candidates, antecedents, judge)
            step = visit(anaphor, plan, memory, None)
            if step and step.search.reported:
                worth = np.array(judge.worth(anaphor, step.antecedents[0])) * judged
                judge.link(anaphor, step.antecedents[0])
                self.base[type] += worth
                for examples in spared:
                    examples.spared += worth


def _applying(searches: list[Search], anaphor: Markable) -> Search | None:
    return next((s for s in searches if all(holds(anaphor) for _, holds in s.conditions)), None)


def _candidates(search: Search, anaphor: Markable, memory: Memory) -> list[Markable]:
    candidates = memory.within_reach(anaphor, search)
    for _, admits in search.filters:
        candidates = [candidate for candidate in candidates if admits(anaphor, candidate)]
    return candidates


def _record(
    probe: _Probe,
    search: Search,
    case: Case,
    anaphor: Markable,
    candidates: list[Markable],
    antecedents: set[Markable],
    judge: Judge,
) -> None:
    if not candidates:
        return
    examples, worths = probe.examples, [judge.worth(anaphor, c) for c in candidates]
    examples.cases.append(case._replace(size=len(candidates)))
    examples.worths += worths
    examples.choices += [
        Choice(right, tagged_candidate(c), c in antecedents, (c.target or c).order)
        for c, right in zip(candidates, judge.right(anaphor, worths), strict=True)
    ]
    if probe.view:
        examples.add_rows(probe.view(anaphor, candidates))
    else:
        examples.add_rows([{"score": s} for s in search.selector.scores(anaphor, candidates)])
