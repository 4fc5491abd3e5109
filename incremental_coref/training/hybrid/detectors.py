"""Fit what comes before the rankers: count tables, word lists and the two CRF taggers.

Each is fitted once without each fold, so that the rankers learn from them as they will find them on
new text. The taggers learn from one half of the documents only.
"""

from __future__ import annotations

import copy
import tempfile
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path
from typing import Any

import pycrfsuite

from incremental_coref.discourse.plan import Plan
from incremental_coref.formats.annotation import Annotation, MarkedSpan
from incremental_coref.mentions import modelfile
from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.tagger import LABELS, attributes, listing
from incremental_coref.mentions.tree import Tree
from incremental_coref.profiles import Profile
from incremental_coref.profiles.files import RULES
from incremental_coref.profiles.lexicon import Lexicon
from incremental_coref.profiles.merge import read_merged
from incremental_coref.profiles.profile import ModelFile
from incremental_coref.profiles.tables import SalienceTable
from incremental_coref.profiles.yamlfile import Section
from incremental_coref.training.gold import Aligned
from incremental_coref.training.salience import Counts, counted_searches

#: The taggers learn from at most about this many words.
TAGGER_WORDS = 100_000
TAGGER_OPTIONS = {"c1": 0.2, "c2": 0.02, "max_iterations": 30}


def gold_pairs(annotation: Annotation) -> list[tuple[MarkedSpan, MarkedSpan]]:
    """Return each anaphor with its antecedent: as the file links them, or along the chains."""
    if annotation.links:
        return list({x.anaphor: x.antecedents[0] for x in reversed(annotation.links)}.items())[::-1]
    return [(later, earlier) for chain in annotation.chains for earlier, later in pairwise(chain)]


def align(plan: Plan, annotation: Annotation) -> Aligned:
    """Align a document. One that rejects pairs, as GAP does, asks about single pronouns only."""
    return Aligned(plan, annotation, complete=not annotation.rejected)


def marked(gold: Aligned, types: Collection[str]) -> tuple[list[Markable], list[Markable]]:
    """Return the markables of some types that the gold has as anaphors, and their antecedents."""
    found = [(gold.markables.get(a), gold.markables.get(b)) for a, b in gold_pairs(gold.annotation)]
    pairs = [(anaphor, other) for anaphor, other in found if anaphor and anaphor.type in types]
    return [anaphor for anaphor, _ in pairs], [other for _, other in pairs if other]


@dataclass
class _Fold:
    counts: Counts = field(default_factory=Counts)
    words: dict[str, set[str]] = field(
        default_factory=lambda: {"listed_phrases": set(), "listed_heads": set()}
    )
    #: A sentence's attributes, and its labels for each tagger.
    sentences: list[tuple[Any, dict[str, list[str]]]] = field(default_factory=list)


class Preparation:
    """What a first reading of the gold yields, kept by fold."""

    def __init__(
        self, base: Profile, folds: int, types: Collection[str], taggers: Collection[str]
    ) -> None:
        self._taggers, self._fitted = taggers, dict[tuple[str, int | None], ModelFile]()
        self._base, self._plan, self._types = base, Plan(base), types
        self._folds = [_Fold() for _ in range(folds)]
        self._words = 0
        lists = read_merged(RULES / "words" / "hybrid.yaml")["words"]
        self._lists = Lexicon(Section("words", {"words": lists})).words
        #: By mention type, the markables that the gold judges.
        self.judged: Counter[str] = Counter()

    def read(self, fold: int, annotation: Annotation, teaches_taggers: bool) -> Aligned:
        """Take in a parsed document."""
        gold, kept = align(self._plan, annotation), self._folds[fold]
        anaphors, antecedents = marked(gold, self._types)
        for anaphor in anaphors:
            if not anaphor.is_pronoun:
                kept.words["listed_phrases"].add(listing(anaphor))
                kept.words["listed_heads"].add(anaphor.lemma)
        for tree in gold.trees:
            self.judged.update(m.type for m in tree.markables if not m.ignored and gold.judges(m))
            if teaches_taggers and self._taggers and self._words < TAGGER_WORDS:
                self._words += len(tree.words)
                labels = {
                    "anaphors": _labels(tree, anaphors),
                    "candidates": _labels(tree, antecedents),
                }
                kept.sentences.append((pycrfsuite.ItemSequence(attributes(tree)), labels))
        kept.counts.count_labels(gold, "pronoun")
        gold.teach(counted_searches(self._plan), kept.counts.observe)
        return gold

    def words(self, without: int | None = None) -> dict[str, list[str]]:
        """Return the lists of the phrases and heads that the gold has as anaphors."""
        folds = self._others(without)
        return {name: sorted({w for f in folds for w in f.words[name]}) for name in folds[0].words}

    def salience(self, without: int | None = None) -> SalienceTable:
        """Return the counts of the searches that the gold uses enough."""
        total, base = Counts(), self._base.salience
        for fold in self._others(without):
            total.add(fold.counts)
        table = total.table()
        return table if table.weights else replace(table, weights=base.weights, counts=base.counts)

    def profile(self, without: int | None = None, taggers: Iterable[str] | None = None) -> Profile:
        """Return the base profile with all that was fitted on every fold, or on all but one.

        A search that the gold hardly uses keeps the base profile's counts.
        """
        table, base = self.salience(without), self._base.salience
        lexicon = copy.copy(self._base.lexicon)
        lexicon.words = copy.copy(lexicon.words)
        lexicon.words.update(self._lists)
        lexicon.words.update((name, frozenset(of)) for name, of in self.words(without).items())
        taggers = self._taggers if taggers is None else taggers
        return replace(
            self._base,
            lexicon=lexicon,
            salience=replace(table, searches=base.searches | table.searches),
            taggers={name: self._tagger(name, without) for name in taggers},
        )

    def _tagger(self, name: str, without: int | None) -> ModelFile:
        if (name, without) not in self._fitted:
            sentences = (sentence for fold in self._others(without) for sentence in fold.sentences)
            model = fit_tagger((items, labels[name]) for items, labels in sentences)
            self._fitted[name, without] = ModelFile(Path(f"{name}.json"), modelfile.dump(model))
        return self._fitted[name, without]

    def _others(self, without: int | None) -> list[_Fold]:
        return [fold for number, fold in enumerate(self._folds) if number != without]


def _labels(tree: Tree, markables: Sequence[Markable]) -> list[str]:
    """Tag the cores. Of two that overlap, the first is kept."""
    labels = ["O"] * len(tree.words)
    for markable in markables:
        first, stop = markable.first, markable.last + 1
        if markable.tree is tree and set(labels[first:stop]) == {"O"}:
            labels[first:stop] = ["B"] + ["I"] * (stop - first - 1)
    return labels


def fit_tagger(sentences: Iterable[tuple[Any, list[str]]]) -> dict[str, Any]:
    """Train a CRF on attributes and labels, and return its model as data."""
    trainer, seen = pycrfsuite.Trainer(params=TAGGER_OPTIONS, verbose=False), set()
    for items, labels in sentences:
        trainer.append(items, labels)
        seen.update(labels)
    weights: dict[str, list[float]] = {}
    steps: dict[tuple[str, str], float] = {}
    if len(seen) > 1:
        with tempfile.TemporaryDirectory() as folder:
            trainer.train(path := str(Path(folder, "model")))
            with pycrfsuite.Tagger().open(path) as tagger:
                model = tagger.info()
        steps = model.transitions
        for (name, label), weight in sorted(model.state_features.items()):
            if rounded := round(weight, 3):
                weights.setdefault(name, [0, 0, 0])[LABELS.index(label)] = rounded
    transitions = [
        [round(steps.get((one, other), 0), 3) if other in seen else -1000 for other in LABELS]
        for one in LABELS
    ]
    return {"kind": "crf", "transitions": transitions, "weights": weights}
