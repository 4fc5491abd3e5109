"""Ordered rules: the first rule that any candidate meets decides."""

from __future__ import annotations

from collections.abc import Sequence

from incremental_coref.mentions.markable import Markable
from incremental_coref.profiles.yamlfile import known, mistake
from incremental_coref.selection.selector import REFUSED, Reasons, Setting

#: How one of several candidates is taken. ``sentence`` tries every rule on a sentence before it
#: goes to an earlier one. ``tree_walk`` goes depth first from the root, right to left.
AMONG = ("nearest", "sentence", "tree_walk")


class Ordered:
    """A rule scores a point more than the next. A candidate's place in line costs less than one."""

    minimum = REFUSED

    def __init__(self, setting: Setting) -> None:
        search = setting.search
        if not setting.rules:
            cause = f"the search '{search.name}' selects by ordered rules but has none"
            raise mistake(search.select, cause, "Add 'rules: [number]', say.")
        self._rules = setting.rules
        self._among = known(search.among or "nearest", AMONG, "order among candidates")

    def scores(self, anaphor: Markable, candidates: Sequence[Markable]) -> list[float]:
        reasons = self.reasons(anaphor, candidates)
        return [sum(weight for _, weight in parts) if parts else REFUSED for parts in reasons]

    def reasons(self, anaphor: Markable, candidates: Sequence[Markable]) -> list[Reasons]:
        line = sorted(candidates, key=_walked) if self._among == "tree_walk" else candidates
        places = {candidate: place / len(line) for place, candidate in enumerate(line)}
        return [self._verdict(anaphor, candidate, places[candidate]) for candidate in candidates]

    def _verdict(self, anaphor: Markable, candidate: Markable, place: float) -> Reasons:
        for earlier, (name, meets) in enumerate(self._rules):
            if meets(anaphor, candidate):
                reasons: Reasons = [(f"rule {earlier + 1}: {name}", len(self._rules) - earlier)]
                if place:
                    reasons.append(("place in line", -place))
                back = anaphor.tree.number - candidate.tree.number
                if back and self._among == "sentence":
                    reasons.append(("earlier sentence", -back * len(self._rules)))
                return reasons
        return []


def _walked(markable: Markable) -> tuple[int, list[int], int]:
    tree = markable.tree
    descent = [-token for token in (markable.head, *tree.ancestors(markable.head))][::-1]
    return -tree.number, descent, markable.start - markable.end
