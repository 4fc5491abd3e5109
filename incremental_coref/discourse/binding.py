"""Binding constraints. Each says whether a pair is free; a set is bound if a recent member is."""

from __future__ import annotations

from incremental_coref.discourse.filters import Filter
from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.tree import SUBJECTS
from incremental_coref.profiles.registry import Registry

constraint: Registry[Filter] = Registry("binding constraint")

_ARGUMENTS = SUBJECTS | {"obj", "iobj", "obl", "obl:agent"}
_NOMINAL = frozenset({"nmod", "nmod:poss", "compound", "amod", "conj", "appos"})


def _neighbours(anaphor: Markable, candidate: Markable) -> list[Markable]:
    """Return the members of the candidate's set that stand in the anaphor's sentence."""
    recent, tree = candidate.prototype.recent, anaphor.tree
    return [m for m in recent if m.tree is tree] if recent[-1].tree is tree else []


@constraint
def co_arguments(anaphor: Markable, candidate: Markable) -> bool:
    """Two arguments of one verb differ: in "the modulator enhanced it", "it" is no modulator."""
    if anaphor.role not in _ARGUMENTS or anaphor.type == "reflexive":
        return True
    tree, verb = anaphor.tree, _governor(anaphor)
    for member in _neighbours(anaphor, candidate):
        if member.role in _ARGUMENTS and _governor(member) == verb:
            # A fronted phrase is outside the clause: "In cells, they divide".
            if member.role in SUBJECTS or anaphor.role not in SUBJECTS:
                return False
        elif anaphor.role == "obj" and member.head == tree.subject(verb):
            return False
    return True


def _governor(markable: Markable) -> int:
    whole = markable.coordination or markable
    return markable.tree.heads[whole.head]


@constraint
def containment(anaphor: Markable, candidate: Markable) -> bool:
    """Nothing refers to a phrase that holds it: in "the role of its ligand", "its" is no role."""
    for member in _neighbours(anaphor, candidate):
        if overlap(anaphor, member) or _contains(member, anaphor) or _contains(anaphor, member):
            return False
    return True


def overlap(one: Markable, other: Markable) -> bool:
    """Say whether two cores share a character."""
    return one.start < other.end and other.start < one.end


def _contains(outer: Markable, inner: Markable) -> bool:
    tree, token = inner.tree, inner.head
    for up in tree.ancestors(token):
        if tree.labels[token] not in _NOMINAL:
            return False
        if up == outer.head:
            return tree.labels[token] not in ("conj", "appos") or bool(outer.conjuncts)
        token = up
    return False
