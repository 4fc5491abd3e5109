"""Read the gold once, and keep what every method sees of every anaphor.

The base profile makes the pass, so sets are as imperfect as they will be on new text. Before it
visits an anaphor, each method's search collects its candidates. What the detectors say is recorded,
and applied later.
"""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from incremental_coref.discourse.memory import Memory
from incremental_coref.discourse.plan import Plan, Search
from incremental_coref.discourse.walk import visit
from incremental_coref.formats.annotation import Annotation
from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.tagger import listed_anaphor, tagged_anaphor, tagged_candidate
from incremental_coref.selection.learned.entity import EntityView
from incremental_coref.selection.learned.ranker import View, view
from incremental_coref.training.gold import Aligned
from incremental_coref.training.hybrid.detected import Detected
from incremental_coref.training.hybrid.detectors import align, marked
from incremental_coref.training.hybrid.judge import Judge, Worth
from incremental_coref.training.hybrid.methods import BASE, Combination, Methods, settle
from incremental_coref.training.hybrid.table import Array, Case, Examples, Option

#: The fold of further data, which is always learned from and never scored.
FURTHER = -1
#: The types that further data serves. Corpora differ most in whether they mark the others at all.
FURTHER_TYPES = ("personal", "definite")


class _Probe(NamedTuple):
    """One view of one type: its searches by mention type, and where its examples go."""

    searches: dict[str, list[Search]]
    view: View | None
    examples: Examples


class Collector:
    """The ``examples`` of all documents, by anaphor type and view.

    ``rates`` is the share of each type's anaphors that is kept. ``base`` sums by type the worth of
    the base profile's links for those, and ``pairs`` and ``links`` count the gold's.
    """

    def __init__(
        self,
        methods: Methods,
        tried: dict[str, list[Combination]],
        rates: dict[str, float],
        metric: str,
        seed: int,
    ) -> None:
        self._methods, self._rates, self._metric = methods, rates, metric
        self._random = random.Random(seed)
        self._views = {(t, c.view): c for t, of in tried.items() for c in of if c.method != BASE}
        self.examples = {key: Examples(one.kind) for key, one in self._views.items()}
        self.base: dict[str, Array] = defaultdict(lambda: np.zeros(len(Worth._fields)))
        self.pairs = self.links = 0
        self.detected = Detected(methods.type_of)

    def read(self, plan: Plan, fold: int, documents: Iterable[tuple[Annotation, bool]]) -> None:
        """Take in one fold under a plan that has not seen it, with who taught the taggers."""
        probes: dict[str, list[_Probe]] = defaultdict(list)
        for (type, _), one in self._views.items():
            if fold != FURTHER or type in FURTHER_TYPES:
                probes[type].append(self._probe(plan, type, one))
        for annotation, taught in documents:
            gold = align(plan, annotation)
            judge = Judge(plan, gold, "links" if fold == FURTHER else self._metric)
            if fold != FURTHER:
                self.pairs += judge.pairs
                self.links += judge.links
                self.detected.count(gold)
            self._pass(plan, gold, judge, probes, Case(fold, taught, False, False, False, 0))

    def _probe(self, plan: Plan, type: str, one: Combination) -> _Probe:
        searches, seen = defaultdict(list), None
        for settings in settle(self._methods.searches(type, Combination(one.method))):
            plan.reach = max(plan.reach, settings.limit)
            if one.kind:
                settings = replace(settings, select="nearest")
                seen = view(one.kind, plan.setting(settings))
            for kind, search in plan.compile(settings):
                searches[kind].append(search)
        return _Probe(searches, seen, self.examples[type, one.view])

    def _pass(
        self, plan: Plan, gold: Aligned, judge: Judge, probes: dict[str, list[_Probe]], blank: Case
    ) -> None:
        memory = Memory(plan)
        anaphors, antecedents = map(set, marked(gold, self._methods.detectable))
        for anaphor in (m for tree in gold.trees for m in tree.markables if not m.ignored):
            type = self._methods.type_of.get(anaphor.type, "")
            kept = gold.judges(anaphor) and self._random.random() < self._rates.get(type, 1)
            totals = [self.base[type]]
            if kept and probes[type]:
                found = listed_anaphor(anaphor), tagged_anaphor(anaphor), anaphor in anaphors
                case = Case(blank.fold, blank.taught, *found, size=0)
                for probe in probes[type]:
                    if not (search := _applying(probe.searches[anaphor.type], anaphor)):
                        totals.append(probe.examples.spared)
                    elif any(found) or probe.examples.kind == "entity":
                        candidates = _candidates(search, anaphor, memory)
                        _record(probe, search, case, anaphor, candidates, antecedents, judge)
            step = visit(anaphor, plan, memory, None)
            if step and step.search.reported:
                for total in totals if kept and blank.fold != FURTHER else ():
                    total += judge.worth(anaphor, step.antecedents[0])
                judge.link(anaphor, step.antecedents[0])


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
    pools: Sequence[Hashable] = candidates
    if isinstance(probe.view, EntityView):
        pools = probe.view.pools(anaphor, candidates)
    examples.cases.append(case._replace(size=len(candidates)))
    examples.worths += worths
    examples.options += [
        Option(right, tagged_candidate(candidate), candidate in antecedents, pools.index(pool))
        for candidate, right, pool in zip(
            candidates, judge.right(anaphor, worths), pools, strict=True
        )
    ]
    if probe.view:
        rows = probe.view(anaphor, candidates)
        if case.fold == FURTHER and examples.kind == "entity":
            rows = [row | {"in further data": 1.0} for row in rows]
        examples.add_rows(rows)
    else:
        examples.add_rows([{"score": s} for s in search.selector.scores(anaphor, candidates)])
