"""The true and false positives of the detectors."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from incremental_coref.discourse.shapes import full_phrase
from incremental_coref.mentions.tagger import listed_anaphor, tagged_anaphor, tagged_candidate
from incremental_coref.training.gold import Aligned
from incremental_coref.training.hybrid.detectors import gold_pairs

COLUMNS = ("detects", "type", "gold", "heuristic true", "false", "CRF true", "false")

_DETECTORS = {
    "anaphors": (listed_anaphor, tagged_anaphor),
    "candidates": (full_phrase, tagged_candidate),
}


class Detected:
    """Anaphors are counted by their type in the grid, and candidates by their mention type."""

    def __init__(self, type_of: dict[str, str]) -> None:
        self._type_of = type_of
        self._counts: Counter[tuple[str, str, int]] = Counter()

    def count(self, gold: Aligned) -> None:
        """Add a document that was aligned under a profile with both taggers."""
        pairs = gold_pairs(gold.annotation)
        markables = [markable for tree in gold.trees for markable in tree.markables]
        for side, (stage, (heuristic, crf)) in enumerate(_DETECTORS.items()):
            spans = dict.fromkeys(pair[side] for pair in pairs)
            wanted = {gold.markables[span] for span in spans if span in gold.markables}
            self._counts[stage, "no mention", 0] += len(spans) - len(wanted)
            for markable in markables:
                type = "pronoun" if markable.is_pronoun else markable.type
                type = type if side else self._type_of.get(markable.type, "other")
                true = markable in wanted
                self._counts[stage, type, 0] += true
                if not markable.ignored:
                    self._counts[stage, type, 2 - true] += heuristic(markable)
                    self._counts[stage, type, 4 - true] += crf(markable)

    def rows(self) -> Iterator[tuple[str, ...]]:
        """Yield the table under ``COLUMNS``, the commonest type in the gold first."""
        kinds = {key[:2] for key in self._counts}
        for stage, type in sorted(kinds, key=lambda k: (k[0], -self._counts[k[0], k[1], 0], k[1])):
            if any(counts := [self._counts[stage, type, column] for column in range(5)]):
                yield stage, type, *map(str, counts)
