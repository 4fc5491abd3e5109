"""The pass: each markable is visited once, left to right, and its link is final at once."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from incremental_coref.discourse.binding import overlap
from incremental_coref.discourse.memory import Memory, restrict_waiting_list
from incremental_coref.discourse.plan import Plan, Search
from incremental_coref.discourse.trace import Trace
from incremental_coref.mentions.markable import Markable
from incremental_coref.selection.selector import REFUSED


class Step(NamedTuple):
    """A link between markables. ``certainty`` is the winner's share of the selector's odds."""

    anaphor: Markable
    antecedents: tuple[Markable, ...]
    search: Search
    certainty: float


def visit(anaphor: Markable, plan: Plan, memory: Memory, trace: Trace | None) -> Step | None:
    """Try the searches of a markable's type in turn. With no antecedent, it is left waiting."""
    step = None
    for search in plan.searches[anaphor.type]:
        for name, holds in search.conditions:
            if not holds(anaphor):
                if trace:
                    trace.skipped(search, name)
                break
        else:
            if step := _search(anaphor, search, memory, trace):
                if len(step.antecedents) == 1:
                    memory.join(anaphor, step.antecedents[0], search.transparent)
                break
    memory.remember(anaphor)
    return step


def _search(anaphor: Markable, search: Search, memory: Memory, trace: Trace | None) -> Step | None:
    candidates = memory.within_reach(anaphor, search)
    if trace:
        trace.reached(search, candidates)
    if not candidates:
        return None
    for name, admits in search.filters:  # the filters of the type, then the binding constraints
        if len(candidates) > 1 or not admits(anaphor, candidates[0]):
            candidates = [candidate for candidate in candidates if admits(anaphor, candidate)]
            if trace:
                trace.filtered(name, candidates)
            if not candidates:
                return None
    if search.restrict_waiting_list:
        candidates = restrict_waiting_list(candidates)
        if trace:
            trace.filtered("restrict_waiting_list", candidates)
    scores = search.selector.scores(anaphor, candidates)
    if trace:
        trace.scored(anaphor, candidates, scores)
    return _choose(anaphor, candidates, scores, search)


def _choose(
    anaphor: Markable, candidates: list[Markable], scores: Sequence[float], search: Search
) -> Step | None:
    """Take the best candidate, or for a split anaphor the best of two sets."""
    minimum = search.selector.minimum
    best = max(scores)
    if best < minimum or best == REFUSED:
        return None
    if len(candidates) == 1 and not search.split:
        return Step(anaphor, (candidates[0],), search, 1 / (math.exp(minimum - best) + 1))
    winners = [candidates[scores.index(best)]]
    if search.split:
        rest = [i for i, c in enumerate(candidates) if _apart(c, winners[0])]
        second = max(rest, key=scores.__getitem__, default=None)
        if second is None or scores[second] < minimum or scores[second] == REFUSED:
            return None
        winners = sorted([*winners, candidates[second]], key=lambda winner: winner.order)
    won, total = 0.0, math.exp(minimum - best)
    for candidate, score in zip(candidates, scores, strict=True):
        odds = math.exp(score - best) if score < best else 1.0
        total += odds
        if candidate.prototype is winners[0].prototype:
            won += odds
    return Step(anaphor, tuple(winners), search, won / total)


def _apart(one: Markable, other: Markable) -> bool:
    return one.prototype is not other.prototype and not overlap(one, other)
