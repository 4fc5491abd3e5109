"""Finders add to a sentence's markables, or add to what is known of them.

A profile lists the finders that run, in order. A finder sees the sentence, and notes of its own
from the sentences before; it never sees a later sentence.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from incremental_coref.document import Term
from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.phrases import coordination, noun_phrase
from incremental_coref.mentions.tree import SUBJECTS, Tree
from incremental_coref.profiles.registry import Registry

Notes = dict[str, Any]
Finder = Callable[[Tree, Notes], None]
finder: Registry[Finder] = Registry("finder")


@finder
def coordinations(tree: Tree, notes: Notes) -> None:
    """The whole of a coordination, beside each conjunct: "Smad2 and Smad3"."""
    if "conj" in tree.labels:
        firsts = {h for h, label in zip(tree.heads, tree.labels, strict=True) if label == "conj"}
        for markable in map(tree.phrases.get, sorted(firsts)):
            if markable and not markable.coordination and not markable.ignored:
                whole = coordination(markable)
                if whole:
                    tree.markables.append(whole)


@finder
def inner_terms(tree: Tree, notes: Notes) -> None:
    """A given term inside a phrase or word: "p53" in "p53 levels" and "p53-dependent"."""
    if tree.terms:
        spans = {(m.start, m.end) for m in tree.markables}
        heading = {m.term for m in tree.markables}
        for term in tree.terms:
            if term not in heading and (term.start, term.end) not in spans:
                spans.add((term.start, term.end))
                tree.markables.append(inner_name(tree, term.start, term.end, term))


def inner_name(tree: Tree, start: int, end: int, term: Term | None = None) -> Markable:
    """Return a name with exactly this span, which may cut a token."""
    tokens = tree.covering(start, end)
    markable = Markable(tree, "name", tokens[-1], tokens[0], tokens[-1])
    markable.start, markable.end, markable.term, markable.named = start, end, term, True
    markable.words = tuple(markable.text.lower().split()) or markable.words
    markable.lemma, markable.number = markable.words[-1], "singular"
    markable.label = markable.role = "compound"
    if term:
        markable.semantic = tree.lexicon.terms.get(term.type.lower(), "")
        markable.animacy = tree.lexicon.animacy.get(markable.semantic, "")
    return markable


@finder
def descriptions(tree: Tree, notes: Notes) -> None:
    """An apposition or predicate says what its subject is: "CDK4, a kinase", "CDK4 is a kinase"."""
    for token, markable in tree.phrases.items():
        if markable.role == "predicate" and markable.label != "appos":
            other = tree.child(token, *SUBJECTS)
        elif markable.label == "appos" or (
            markable.label == "dep" and tree.words[markable.first - 1] == "("
        ):
            other = tree.heads[token]
        else:
            continue
        described = tree.phrases.get(-1 if other is None else other)
        if described and described.head < token and not markable.is_pronoun:
            markable.describes = described
            if not described.is_pronoun:
                _share(described, markable)
                _share(markable, described)


def _share(one: Markable, other: Markable) -> None:
    one.kinds = tuple(dict.fromkeys(one.kinds + other.kinds))[:4]
    if not one.semantic and (one.type == "name" or other.type == "name"):
        one.semantic, one.animacy = other.semantic, one.animacy or other.animacy
    one.gender = one.gender or other.gender


@finder
def partitives(tree: Tree, notes: Notes) -> None:
    """A quantifier that heads a phrase: "one of the genes", "most of these cells"."""
    quantifiers = tree.lexicon.words["partitives"]
    for whole in list(tree.phrases.values()) if "of" in tree.lower else ():
        token = tree.heads[whole.head]
        if (
            whole.label != "nmod"
            or tree.lower[token] not in quantifiers
            or whole.type == "relative"
        ):
            continue
        if token not in tree.phrases and tree.lower[token + 1 : token + 2] == ("of",):
            part = tree.phrases[token] = noun_phrase(tree, token)
            part.number = "singular" if part.lemma in ("one", "each") else whole.number
            part.semantic, part.animacy, part.kinds = whole.semantic, whole.animacy, whole.kinds
            part.determiner = "quantified"
            tree.markables.append(part)


@finder
def portions(tree: Tree, notes: Notes) -> None:
    """A portion is of the sort of its whole: "a number of genes", "a member of the Ets family"."""
    lists = tree.lexicon.words
    for token, markable in tree.phrases.items():
        group = markable.lemma in lists["group_nouns"]
        if group or markable.lemma in lists["specimen_nouns"]:
            whole = tree.phrases.get(next(iter(c for c in tree.children[token] if c > token), -1))
            if whole and tree.preposition(whole.head) == "of":
                markable.semantic, markable.animacy = whole.semantic, whole.animacy
                markable.kinds += whole.kinds
                if group and whole.number == "plural" and markable.determiner == "indefinite":
                    markable.number = ""
