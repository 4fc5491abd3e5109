"""What a link would be worth, so that a choice can be scored without another pass.

Under the metric ``protein`` a link counts once for each given term behind it, as in the BioNLP
task. Under ``links`` it counts once, and is right if the gold has both ends in one chain.
"""

from __future__ import annotations

from typing import NamedTuple

from incremental_coref.discourse.plan import Plan
from incremental_coref.document import Span
from incremental_coref.evaluation import bionlp
from incremental_coref.formats.annotation import Annotation
from incremental_coref.mentions.markable import Markable
from incremental_coref.training.gold import Aligned
from incremental_coref.training.hybrid.detectors import gold_pairs

METRICS = ("protein", "links")


class Worth(NamedTuple):
    """What a link adds to the right and the given pairs of the metric, and of ``links``."""

    correct: int
    given: int
    correct_links: int
    links: int = 1


def protein_pairs(annotation: Annotation) -> dict[Span, set[Span]]:
    """Return for each gold anaphor the proteins that the scorer expects behind it."""
    pairs: dict[Span, set[Span]] = {}
    for missing in bionlp.count(annotation, Annotation(annotation.document, ())).errors:
        pairs.setdefault(missing.anaphor, set()).add(missing.antecedent)
    return pairs


class Judge:
    """Follows one pass over one document. ``expected`` is the number of gold pairs in it."""

    def __init__(self, plan: Plan, gold: Aligned, metric: str) -> None:
        self._spans, self._gold, self._by_protein = plan.spans, gold, metric == "protein"
        pairs = gold_pairs(gold.annotation)
        proteins = protein_pairs(gold.annotation) if self._by_protein else {}
        self.expected = sum(map(len, proteins.values())) if self._by_protein else len(pairs)
        self._wanted: dict[Markable, set[Span]] = {}
        for span, _ in pairs:
            if (anaphor := gold.markables.get(span)) and (span.start, span.end) in proteins:
                (start, end), least = self._spans(anaphor), span.minimal or (span.start, span.end)
                if span.start <= start <= least[0] and least[1] <= end <= span.end:
                    self._wanted[anaphor] = proteins[span.start, span.end]
        self._behind: dict[Markable, set[Span]] = {}
        self._known: dict[tuple[Markable, Markable], set[Span]] = {}

    def worth(self, anaphor: Markable, candidate: Markable) -> Worth:
        """Return what the link would be worth."""
        right = int(self._gold.corefer(anaphor, candidate.target or candidate))
        if not self._by_protein:
            return Worth(right, 1, right)
        given = self._proteins(anaphor, candidate)
        return Worth(len(given.intersection(self._wanted.get(anaphor, ()))), len(given), right)

    def right(self, anaphor: Markable, worths: list[Worth]) -> list[bool]:
        """Say which candidates a ranker should take.

        Where proteins are wanted, it is those that give them best: a set has other occurrences too.
        """
        if wanted := len(self._wanted.get(anaphor, ())):
            shares = [2 * worth.correct / (worth.given + wanted) for worth in worths]
            return [share == max(shares) and share > 0.5 for share in shares]
        return [bool(worth.correct_links) for worth in worths]

    def link(self, anaphor: Markable, antecedent: Markable) -> None:
        """Note a link that the pass has reported."""
        if self._by_protein:
            self._behind[anaphor] = self._proteins(anaphor, antecedent)

    def _proteins(self, anaphor: Markable, candidate: Markable) -> set[Span]:
        key = anaphor, candidate.target or candidate
        if key not in self._known:
            if (anaphor, anaphor) not in self._known:
                self._known = {(anaphor, anaphor): self._inside(anaphor)}
            behind = self._behind.get(key[1]) or self._inside(key[1], anaphor)
            self._known[key] = max(behind, self._known[anaphor, anaphor], key=len)
        return self._known[key]

    def _inside(self, markable: Markable, anaphor: Markable | None = None) -> set[Span]:
        terms = [term for term in markable.tree.terms if term.start >= markable.start]
        end = self._spans(markable, anaphor)[1] if terms else 0
        return {(term.start, term.end) for term in terms if term.end <= end}
