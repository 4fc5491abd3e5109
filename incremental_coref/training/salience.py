"""Count a salience table from gold data."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from incremental_coref.discourse.plan import Plan, Search
from incremental_coref.formats.annotation import Annotation, MarkedSpan
from incremental_coref.mentions.markable import Markable
from incremental_coref.profiles.tables import FeatureCounts, SalienceTable
from incremental_coref.resolution import MENTION_TYPES
from incremental_coref.training.gold import Aligned

#: What ``antecedents_of`` may be, and the anaphor types that each means.
ANAPHORS: dict[str, tuple[str, ...]] = {
    "pronoun": ("personal", "possessive", "reflexive", "relative", "demonstrative"),
    **{kind: (kind,) for kind in MENTION_TYPES},
}

#: A search gets counts only if the gold links this many of its anaphors, and this share of them.
#: Below that, the corpus is taken not to mark such anaphors.
LEAST_LINKS, LEAST_SHARE = 20, 0.02
#: A value that is seen less often is left out.
LEAST_SEEN = 3


@dataclass
class Counts:
    """What was counted in some documents. Counts add up, so a fold can be left out."""

    documents: int = 0
    unaligned: int = 0
    labels: Counter[str] = field(default_factory=Counter)
    #: By search, and whether the anaphor had a right candidate.
    anaphors: Counter[tuple[str, bool]] = field(default_factory=Counter)
    #: By search, feature, value, and whether the candidate was right.
    values: Counter[tuple[str, str, str, bool]] = field(default_factory=Counter)

    def add(self, other: Counts) -> None:
        """Add the counts of other documents."""
        self.documents += other.documents
        self.unaligned += other.unaligned
        self.labels.update(other.labels)
        self.anaphors.update(other.anaphors)
        self.values.update(other.values)

    def count_labels(self, gold: Aligned, antecedents_of: str | None = None) -> None:
        """Count the label of every gold mention's head, or only of some anaphors' antecedents."""
        self.documents += 1
        for span in _mentions(gold, antecedents_of):
            if place := gold.head(span):
                self.labels[place[0].labels[place[1]]] += 1
            else:
                self.unaligned += 1

    def observe(
        self, search: Search, anaphor: Markable, candidates: Sequence[Markable], right: list[bool]
    ) -> None:
        """Count the features of one anaphor's candidates."""
        self.anaphors[search.name, any(right)] += 1
        self.values.update(
            (search.name, name, feature(anaphor, candidate, rank), right[rank])
            for name, feature in search.features.items()
            for rank, candidate in enumerate(candidates)
        )

    def table(self, **origin: object) -> SalienceTable:
        """Return the table; a label's weight is its share of the mentions."""
        counts = dict(sorted(self.labels.items(), key=lambda item: (-item[1], item[0])))
        total = sum(counts.values())
        searches: dict[str, FeatureCounts] = {}
        for search, name, value in sorted({key[:3] for key in self.values}):
            linked, unlinked = self.anaphors[search, True], self.anaphors[search, False]
            right = self.values[search, name, value, True]
            seen = right + self.values[search, name, value, False]
            if linked >= max(LEAST_LINKS, LEAST_SHARE * (linked + unlinked)) and seen >= LEAST_SEEN:
                searches.setdefault(search, {}).setdefault(name, {})[value] = right, seen
        return SalienceTable(
            {label: round(count / total, 6) for label, count in counts.items()},
            counts,
            searches,
            {**origin, "documents": self.documents, "unaligned": self.unaligned},
        )


def counted_searches(plan: Plan) -> Collection[str]:
    """Name the searches that have features to count."""
    return {s.name for searches in plan.searches.values() for s in searches if s.features}


def count(plan: Plan, gold: Iterable[Annotation], antecedents_of: str | None = None) -> Counts:
    """Count labels and the features of the plan's searches in parsed gold documents."""
    counts, searches = Counts(), counted_searches(plan)
    for annotation in gold:
        aligned = Aligned(plan, annotation)
        counts.count_labels(aligned, antecedents_of)
        aligned.teach(searches, counts.observe)
    return counts


def _mentions(gold: Aligned, antecedents_of: str | None) -> Iterator[MarkedSpan]:
    annotation = gold.annotation
    if antecedents_of is None:
        yield from dict.fromkeys(
            [span for chain in annotation.chains if len(chain) > 1 for span in chain]
            + [span for link in annotation.links for span in (link.anaphor, *link.antecedents)]
        )
        return
    pairs = [(a, link.anaphor) for link in annotation.links for a in link.antecedents]
    for antecedent, anaphor in pairs or [p for c in annotation.chains for p in pairwise(c)]:
        markable = gold.markables.get(anaphor)
        if markable and markable.type in ANAPHORS[antecedents_of]:
            yield antecedent
