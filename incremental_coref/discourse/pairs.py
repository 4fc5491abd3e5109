"""Anaphors that pick from a pair ("the latter", "X and its") or join one ("X binds Y. They")."""

from __future__ import annotations

from incremental_coref.discourse.filters import filter
from incremental_coref.mentions.conditions import bare, condition, restatement, sortal
from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.tree import SUBJECTS, Tree

_ORDINALS = {"former": 0, "latter": -1}


def _pairs(tree: Tree) -> list[tuple[Markable, ...]]:
    """Return the singular things that one verb relates, if they are of a kind: "Ras binds Raf"."""
    if "pairs" not in tree.memo:
        found = tree.memo["pairs"] = []
        for subject in tree.phrases.values():
            if subject.label in SUBJECTS and _individual(subject):
                others = (tree.phrases.get(t) for t in tree.children[tree.heads[subject.head]])
                found += [
                    (subject, other)
                    for other in others
                    if other and other.head > subject.head and _alike(subject, other)
                ][:1]
    pairs: list[tuple[Markable, ...]] = tree.memo["pairs"]
    return pairs


def _individual(markable: Markable) -> bool:
    return (
        markable.number != "plural"
        and not (markable.ignored or markable.coordination or restatement(markable))
        and (
            markable.type in ("name", "personal")
            or markable.animacy == "animate"
            or sortal(markable)
            or (markable.first == 0 and bare(markable))
        )
    )


def _alike(one: Markable, other: Markable) -> bool:
    return (
        other.role in ("obj", "iobj", "obl")
        and _individual(other)
        and one.tree.lexicon.fit(one.semantic, other.semantic)
    )


@condition
def former_or_latter(markable: Markable) -> bool:
    """A phrase that picks by order: "the former", "the latter protein"."""
    return markable.words[0] in _ORDINALS and (len(markable.words) == 1 or sortal(markable))


@filter
def at_that_place(anaphor: Markable, candidate: Markable) -> bool:
    """The candidate is the first of a pair or list for "the former", the last for "the latter"."""
    groups = (
        [candidate.coordination.conjuncts] if candidate.coordination else _pairs(candidate.tree)
    )
    place = _ORDINALS.get(anaphor.words[0])
    return place is not None and any(
        group[place] is candidate and group[-1].end <= anaphor.start for group in groups
    )


@condition
def may_be_split(markable: Markable) -> bool:
    """A plural that can mean two things named apart: "they", "both", "the two proteins"."""
    if markable.number != "plural" or markable.named:
        return False
    if markable.is_pronoun:
        return markable.lemma != "those"
    two = markable.determiner == "demonstrative" or markable.words[0] == "two"
    return two and len(markable.words) <= 1 + (markable.words[0] == "two") and sortal(markable)


@filter
def one_of_two(anaphor: Markable, candidate: Markable) -> bool:
    """The candidate is one of the last two things that a verb related: "Ras binds Raf"."""
    pairs = [pair for pair in _pairs(candidate.tree) if pair[1].end <= anaphor.start]
    return bool(pairs) and candidate in pairs[-1]


@condition
def in_conjunct(markable: Markable) -> bool:
    """A possessive right after "and" or "or": "talin and its partners"."""
    tree = markable.tree
    return (
        markable.head > 0
        and tree.labels[markable.head - 1] == "cc"
        and tree.labels[tree.heads[markable.head]] == "conj"
    )


@filter
def conjunct_before(anaphor: Markable, candidate: Markable) -> bool:
    """The candidate is the conjunct before the anaphor's phrase, and a name or a sortal noun."""
    owner = anaphor.tree.phrases.get(anaphor.tree.heads[anaphor.head])
    whole = owner and owner.coordination
    return (
        bool(whole)
        and candidate.coordination is whole
        and (candidate.type == "name" or sortal(candidate))
        and candidate.determiner != "possessed"
    )
