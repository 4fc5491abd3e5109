"""What a link would be worth, so that a choice can be scored without another pass.

Under the metric ``protein`` a link counts once for each given term behind it, as in the BioNLP
task. Under ``links`` it counts once, and is right if the gold has both ends in one chain.
"""

from __future__ import annotations

from operator import and_, or_
from typing import NamedTuple

from incremental_coref.discourse.plan import Plan
from incremental_coref.document import Span
from incremental_coref.evaluation import bionlp
from incremental_coref.formats.annotation import Annotation
from incremental_coref.mentions.markable import Markable
from incremental_coref.selection.learned.entity import terms_within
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
    """Follows one pass over one document. ``pairs`` and ``links`` count the gold's in it."""

    def __init__(self, plan: Plan, gold: Aligned, metric: str) -> None:
        self._spans, self._gold, self._by_protein = plan.spans, gold, metric == "protein"
        pairs = gold_pairs(gold.annotation)
        proteins = protein_pairs(gold.annotation) if self._by_protein else {}
        self.links = len(pairs)
        self.pairs = sum(map(len, proteins.values())) if self._by_protein else len(pairs)
        self._wanted: dict[Markable, set[Span]] = {}
        for span, _ in pairs:
            if (anaphor := gold.markables.get(span)) and (span.start, span.end) in proteins:
                (start, end), least = self._spans(anaphor), span.minimal or (span.start, span.end)
                if span.start <= start <= least[0] and least[1] <= end <= span.end:
                    self._wanted[anaphor] = proteins[span.start, span.end]
        self._behind: dict[Markable, tuple[Span, ...]] = {}

    def worth(self, anaphor: Markable, candidate: Markable) -> Worth:
        """Return what the link would be worth."""
        right = int(self._gold.corefer(anaphor, candidate.target or candidate))
        if not self._by_protein:
            return Worth(right, 1, right)
        given, wanted = self._proteins(anaphor, candidate), self._wanted.get(anaphor, ())
        return Worth(sum(protein in wanted for protein in given), len(given), right)

    def right(self, anaphor: Markable, worths: list[Worth]) -> list[bool]:
        """Say which candidates a ranker should take.

        They are those that give the wanted proteins best. If the gold's own antecedent is not among
        them, it is right as well: then its span or its set is at fault, not the choice.
        """
        linked = [bool(worth.correct_links) for worth in worths]
        wanted = len(self._wanted.get(anaphor, ()))
        shares = [worth.correct and 2 * worth.correct / (worth.given + wanted) for worth in worths]
        best = [share == max(shares) and share > 0.5 for share in shares]
        return best if any(map(and_, best, linked)) else list(map(or_, best, linked))

    def link(self, anaphor: Markable, antecedent: Markable) -> None:
        """Note a link that the pass has reported."""
        if self._by_protein:
            self._behind[anaphor] = self._proteins(anaphor, antecedent)

    def _proteins(self, anaphor: Markable, candidate: Markable) -> tuple[Span, ...]:
        target = candidate.target or candidate
        behind = self._behind.get(target) or terms_within(self._spans, target, anaphor)
        return max(behind, terms_within(self._spans, anaphor, None), key=len)
