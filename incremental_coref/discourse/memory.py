"""The waiting list and the coreference sets, as far as a search can reach them.

A markable waits while its prototype has size 1. Of a set, only the prototype's recent members are
reached. A search looks into a window of sentences or into an index, and sees at most its ``limit``
of markables, so the work for one anaphor does not grow with the document.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable
from itertools import islice
from operator import attrgetter

from incremental_coref.discourse.plan import Plan, Search
from incremental_coref.mentions.markable import Markable, Prototype

# How a markable's keys are made, how many sets a key keeps, and the latest member of each.
_Index = tuple[Callable[[Markable], tuple[str, ...]], int, dict[str, dict[Prototype, Markable]]]
_ORDER = attrgetter("order")


class Memory:
    """What one pass remembers."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._recent: deque[Markable] = deque(maxlen=plan.reach)
        self._indexes: dict[str, _Index] = {
            name: (keys, size, {}) for name, (keys, size) in plan.indexes.items()
        }

    def within_reach(self, anaphor: Markable, search: Search) -> list[Markable]:
        """Return the waiting markables and the members that stand for sets, most recent first."""
        markables: Iterable[Markable] = reversed(self._recent)
        if search.index:
            keys, _, index = self._indexes[search.index]
            markables = []
            for key in keys(anaphor):
                if key in index:
                    markables += index[key].values()
            if len(markables) > 1:
                markables = sorted(set(markables), key=_ORDER, reverse=True)
            elif not search.window and not search.also:
                return markables
        oldest = anaphor.tree.number - search.window + 1 if search.window else 0
        candidates: list[Markable] = []
        seen = set()
        for markable in islice(markables, search.limit):
            if markable.tree.number < oldest:
                break
            prototype = markable.prototype
            if prototype not in seen or (search.recent_members and markable in prototype.recent):
                seen.add(prototype)
                candidates.append(markable)
        for other in search.also:
            further = self.within_reach(anaphor, other)
            candidates = sorted({*candidates, *further}, key=_ORDER, reverse=True)
        return candidates

    def join(self, anaphor: Markable, antecedent: Markable, transparent: bool) -> None:
        """Add the anaphor to the antecedent's set, which a waiting antecedent thereby founds."""
        if transparent:
            anaphor.target = antecedent.target or antecedent
        if self._plan.prototypes:
            antecedent.prototype.absorb(anaphor, self._plan.recent_members)

    def remember(self, markable: Markable) -> None:
        """Make a markable a candidate for those that follow."""
        self._recent.append(markable)
        for keys, size, index in self._indexes.values():
            for key in keys(markable):
                entries = index.get(key)
                if entries is None:
                    index[key] = {markable.prototype: markable}
                    continue
                entries.pop(markable.prototype, None)
                entries[markable.prototype] = markable
                if len(entries) > size:
                    del entries[next(iter(entries))]


def restrict_waiting_list(candidates: list[Markable]) -> list[Markable]:
    """Drop the waiting markables that are older than the latest mention of a compatible set."""
    for position, candidate in enumerate(candidates):
        if candidate.prototype.size > 1:
            sets = [other for other in candidates[position:] if other.prototype.size > 1]
            return candidates[:position] + sets
    return candidates
