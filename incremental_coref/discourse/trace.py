"""A record of one visit, taken while it happens. Without a trace, the pass records nothing."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from incremental_coref.discourse.plan import Search
from incremental_coref.mentions.markable import Markable, Prototype, known_features
from incremental_coref.resolution import Verdict
from incremental_coref.selection.selector import REFUSED


@dataclass
class _Attempt:
    search: Search
    verdicts: dict[Markable, Verdict] = field(default_factory=dict)
    sets: dict[Markable, Prototype] = field(default_factory=dict)
    lacking: str = ""

    def failure(self) -> str:
        if self.lacking:
            return f"is only for anaphors that meet '{self.lacking}'"
        if not self.verdicts:
            return "found nothing within reach"
        if all(verdict.score is None for verdict in self.verdicts.values()):
            return "had every candidate removed"
        if self.search.split:
            return "found no two candidates that score enough"
        return f"found no candidate that scores {self.search.selector.minimum:g} or more"


class Trace:
    """The searches that were tried for one markable, and what became of their candidates."""

    def __init__(self) -> None:
        self._attempts: list[_Attempt] = []

    def skipped(self, search: Search, condition: str) -> None:
        """Note that the anaphor does not meet a search's condition."""
        self._attempts.append(_Attempt(search, lacking=condition))

    def reached(self, search: Search, candidates: list[Markable]) -> None:
        """Note the candidates of a search, with their prototypes as they are now."""
        verdicts = {
            c: Verdict(c.start, c.end, c.text, c.prototype.size, known_features(c.prototype))
            for c in candidates
        }
        self._attempts.append(_Attempt(search, verdicts, {c: c.prototype for c in candidates}))

    def filtered(self, name: str, kept: list[Markable]) -> None:
        """Note who is left after a filter or constraint."""
        verdicts, left = self._attempts[-1].verdicts, set(kept)
        for candidate, verdict in verdicts.items():
            if verdict.removed_by is None and candidate not in left:
                verdicts[candidate] = replace(verdict, removed_by=name)

    def scored(
        self, anaphor: Markable, candidates: list[Markable], scores: Sequence[float]
    ) -> None:
        """Note the scores, and ask the selector what they are made of."""
        attempt = self._attempts[-1]
        reasons = attempt.search.selector.reasons(anaphor, candidates)
        for candidate, score, parts in zip(candidates, scores, reasons, strict=True):
            weighty = tuple(sorted(parts, key=lambda part: -abs(part[1])))
            verdict = attempt.verdicts[candidate]
            attempt.verdicts[candidate] = (
                replace(verdict, removed_by="selector")
                if score == REFUSED
                else replace(verdict, score=float(score), reasons=weighty)
            )

    def verdicts(self, winners: tuple[Markable, ...]) -> tuple[Verdict, ...]:
        """Return one verdict for each set or waiting markable, the most recent first.

        It is that of the last search to see the set, on the member that came furthest.
        """
        shown: dict[Prototype, tuple[Markable, Verdict]] = {}
        for attempt in self._attempts:
            for member, verdict in sorted(attempt.verdicts.items(), key=_progress):
                shown[attempt.sets[member]] = member, verdict
        for winner in winners:
            attempt = self._attempts[-1]
            shown[attempt.sets[winner]] = winner, replace(attempt.verdicts[winner], chosen=True)
        return tuple(v for _, v in sorted(shown.values(), key=lambda pair: -pair[0].order))

    def failure(self) -> str:
        """Say why no search found an antecedent."""
        tried = [a for a in self._attempts if not a.lacking] or self._attempts
        causes = "; ".join(f"the search '{a.search.name}' {a.failure()}" for a in tried)
        return causes or "the profile has no search for this type"


def _progress(pair: tuple[Markable, Verdict]) -> tuple[float, int]:
    member, verdict = pair
    return REFUSED if verdict.score is None else verdict.score, member.order
