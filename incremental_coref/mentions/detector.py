"""From a sentence to its markables, in the order of the pass.

The order is that of the heads. A coordination follows its last conjunct, and a pronoun that may
point forwards follows the phrase that it is ``visited_after``.
"""

from __future__ import annotations

import sys
from collections.abc import Sequence

from incremental_coref.document import Sentence, Term
from incremental_coref.mentions.conditions import condition
from incremental_coref.mentions.finders import Notes, finder
from incremental_coref.mentions.markable import Markable, Prototype
from incremental_coref.mentions.phrases import INNER, noun_phrase
from incremental_coref.mentions.pronouns import pronoun
from incremental_coref.mentions.tagger import Tagger
from incremental_coref.mentions.tree import NOUN_TAGS, Tree
from incremental_coref.profiles import Profile
from incremental_coref.profiles.registry import predicates

_ARGUMENTS = frozenset({"nsubj", "nsubj:pass", "obj", "iobj", "obl", "nmod", "nmod:poss"})
_STAND_INS = frozenset({"JJ", "CD", "FW", "SYM", "VBG"})


class Detector:
    """A profile's way of finding markables. It keeps nothing between calls."""

    def __init__(self, profile: Profile) -> None:
        self._lexicon = profile.lexicon
        self._taggers = {name: Tagger.read(file) for name, file in profile.taggers.items()}
        self._finders = [finder.get(name) for name in profile.finders]
        self._ignore = {kind: predicates(condition, of) for kind, of in profile.ignore.items()}

    def __call__(self, sentence: Sentence, terms: Sequence[Term], notes: Notes) -> Tree:
        """Return the tree with its markables. ``notes`` lasts for one document."""
        number = notes["sentence"] = notes.get("sentence", -1) + 1
        paragraph = notes["paragraph"] = notes.get("paragraph", 0) + sentence.starts_paragraph
        tree = Tree(sentence, self._lexicon, number, paragraph)
        tree.terms = [term for term in terms if tree.covering(term.start, term.end)]
        for name, tagger in self._taggers.items():
            tree.tagged[name] = tagger(tree)
        _find_phrases(tree)
        self._set_aside(tree.markables)
        found = len(tree.markables)
        for find in self._finders:
            find(tree, notes)
        self._set_aside(tree.markables[found:])
        tree.markables.sort(key=_place)
        order = notes.get("order", 0)
        for markable in tree.markables:
            markable.order = order = order + 1
            markable.prototype = Prototype(markable)
        notes["order"] = order
        return tree

    def _set_aside(self, markables: list[Markable]) -> None:
        for markable in markables:
            if markable.type in self._ignore:
                met = (name for name, holds in self._ignore[markable.type] if holds(markable))
                markable.ignored = next(met, markable.ignored)


def _place(markable: Markable) -> tuple[int, int, int]:
    if markable.visited_after >= 0:
        return markable.visited_after, sys.maxsize, markable.head
    head = markable.conjuncts[-1].head if markable.conjuncts else markable.head
    return head, markable.end, -markable.start


def _find_phrases(tree: Tree) -> None:
    labels, heads, pronouns = tree.labels, tree.heads, tree.lexicon.pronouns
    heading, within = _term_heads(tree) if tree.terms else ({}, set())
    taken = -1
    for token, (word, tag) in enumerate(zip(tree.lower, tree.tags, strict=True)):
        markable = None
        if word in pronouns and token not in within:
            markable = pronoun(tree, token)
        if markable is None:
            nominal = tag in NOUN_TAGS or token in heading
            if not nominal and not (tag in _STAND_INS and _stands_in(tree, token)):
                continue
            label = labels[token]
            if token <= taken or (token in within and token not in heading):
                continue
            if label in INNER or (label == "conj" and labels[heads[token]] in INNER):
                continue
            markable = noun_phrase(tree, token, heading.get(token))
            taken = markable.last
        tree.phrases[token] = markable
        tree.markables.append(markable)


def _stands_in(tree: Tree, token: int) -> bool:
    """Say whether another part of speech does a noun's work: "the latter", "these two"."""
    if tree.labels[token] not in _ARGUMENTS:
        return False
    return tree.child(token, "det") is not None or (
        tree.tags[token] != "VBG" and any(c.isupper() for c in tree.words[token][1:])
    )


def _term_heads(tree: Tree) -> tuple[dict[int, Term], set[int]]:
    """Return the longest term that each token heads, and all tokens inside terms."""
    heading: dict[int, Term] = {}
    within: set[int] = set()
    for term in sorted(tree.terms, key=lambda term: term.start - term.end):
        tokens = tree.covering(term.start, term.end)
        if term.end < tree.ends[tokens[-1]] or term.start > tree.starts[tokens[0]]:
            continue
        if within.isdisjoint(tokens):
            heading[tokens[0] if len(tokens) == 1 else tree.top(tokens)] = term
            within.update(tokens)
    return heading, within
