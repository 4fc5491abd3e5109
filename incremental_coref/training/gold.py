"""Gold data beside a profile's markables, and a pass that follows the gold."""

from __future__ import annotations

import copy
import os
from bisect import bisect_right
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from incremental_coref.discourse.memory import Memory
from incremental_coref.discourse.plan import Plan, Search
from incremental_coref.discourse.reading import sentences_with_terms
from incremental_coref.discourse.walk import Step, visit
from incremental_coref.formats import read_annotations
from incremental_coref.formats.annotation import Annotation, MarkedSpan
from incremental_coref.mentions.finders import Notes
from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.tree import Tree
from incremental_coref.parsers import load_parser
from incremental_coref.selection.selector import REFUSED, Reasons

#: Is told a search, its anaphor, the candidates that are left and which of them are right.
Observer = Callable[[Search, Markable, Sequence[Markable], list[bool]], None]


def read_gold(paths: Iterable[str | os.PathLike[str]]) -> list[Annotation]:
    """Read the annotations in files and folders."""
    return [annotation for path in paths for annotation in read_annotations(path)]


def parsed(
    annotations: Iterable[Annotation], parser: str = "builtin", model: str | None = None
) -> Iterator[Annotation]:
    """Parse the documents that have no trees."""
    loaded = None
    for annotation in annotations:
        if annotation.document.sentences is None:
            loaded = loaded or load_parser(parser, model)
            annotation = replace(annotation, document=next(loaded.pipe([annotation.document])))
        yield annotation


class Aligned:
    """A parsed gold document and its markables. It serves for one pass, which changes them.

    A gold mention is aligned by its head. Where a corpus is not ``complete``, nothing is learned
    from an anaphor that it does not mark.
    """

    def __init__(self, plan: Plan, annotation: Annotation, complete: bool = True) -> None:
        self.annotation, self._plan, self._complete = annotation, plan, complete
        notes: Notes = {}
        pairs = sentences_with_terms(annotation.document)
        self.trees = [plan.detector(sentence, terms, notes) for sentence, terms in pairs]
        self._starts = [tree.starts[0] for tree in self.trees]
        self.markables = {
            span: markable
            for chain in annotation.chains
            for span in chain
            if (markable := self._markable(span))
        }
        self._chain = {
            self.markables[span]: number
            for number, chain in enumerate(annotation.chains)
            for span in chain
            if span in self.markables and len(chain) > 1
        }
        self._parts = {
            self.markables[link.anaphor]: [self.markables.get(part) for part in link.antecedents]
            for link in annotation.links
            if len(link.antecedents) > 1 and link.anaphor in self.markables
        }

    def head(self, span: MarkedSpan) -> tuple[Tree, int] | None:
        """Return the head of a gold mention, or None if no one sentence holds it."""
        position = bisect_right(self._starts, span.end - 1) - 1
        if position < 0 or (position and self.trees[position - 1].ends[-1] > span.start):
            return None
        tree = self.trees[position]
        tokens = tree.covering(span.start, span.end)
        return (tree, tree.top(tokens)) if tokens else None

    def _markable(self, span: MarkedSpan) -> Markable | None:
        if not (place := self.head(span)):
            return None
        tree, head = place
        least = span.minimal or (span.start, span.end)
        options = [
            m
            for m in tree.markables
            if span.start < m.head_span[1] and m.head_span[0] < span.end and m.end <= span.end + 1
        ]
        return max(
            options,
            key=lambda m: (
                (m.start, m.end) == (span.start, span.end),
                not m.ignored,
                m.start < least[1] and least[0] < m.end and m.start <= span.start + 1,
                m.first <= head <= m.last,
                m.end - m.start,
            ),
            default=None,
        )

    def judges(self, anaphor: Markable) -> bool:
        """Say whether the gold tells what an anaphor refers to, if only by leaving it unmarked."""
        return self._complete or anaphor in self._chain

    def corefer(self, anaphor: Markable, candidate: Markable) -> bool:
        """Say whether the gold has both in one chain, or the candidate as a part of the anaphor."""
        pointed = candidate.target or candidate
        if pointed in self._parts.get(anaphor, ()):
            return True
        chain = self._chain.get(anaphor)
        if chain is None:
            return False
        members = [candidate, pointed]
        if not self._complete:  # only one mention of the referent may be marked
            members += [candidate.prototype.first, *candidate.prototype.recent]
        return any(self._chain.get(m) == chain for m in members if m is not anaphor)

    def steps(self, plan: Plan | None = None) -> Iterator[Step]:
        """Make the pass."""
        plan = plan or self._plan
        memory = Memory(plan)
        for tree in self.trees:
            for markable in tree.markables:
                if not markable.ignored and (step := visit(markable, plan, memory, None)):
                    yield step

    def teach(self, searches: Collection[str], observe: Observer) -> None:
        """Make the pass with the gold choosing in ``searches``, and show each of those choices."""
        plan = copy.copy(self._plan)
        plan.searches = {
            kind: [
                replace(s, selector=_Oracle(self, s, observe)) if s.name in searches else s
                for s in found
            ]
            for kind, found in plan.searches.items()
        }
        for _ in self.steps(plan):
            pass


class _Oracle:
    minimum = REFUSED

    def __init__(self, gold: Aligned, search: Search, observe: Observer) -> None:
        self._gold, self._search, self._observe = gold, search, observe

    def scores(self, anaphor: Markable, candidates: Sequence[Markable]) -> list[float]:
        right = [self._gold.corefer(anaphor, candidate) for candidate in candidates]
        if self._gold.judges(anaphor):
            self._observe(self._search, anaphor, candidates, right)
        return [0.0 if is_right else REFUSED for is_right in right]

    def reasons(self, anaphor: Markable, candidates: Sequence[Markable]) -> list[Reasons]:
        return [[] for _ in candidates]
