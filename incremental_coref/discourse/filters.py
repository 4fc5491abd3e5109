"""Filters of agreement and position. A filter says whether a candidate may stay.

A candidate is a waiting markable or the member that stands for a set. Features are read from its
prototype, and its place from the member itself.
"""

from __future__ import annotations

from collections.abc import Callable

from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.tree import SUBJECTS
from incremental_coref.profiles.registry import Registry

Filter = Callable[[Markable, Markable], bool]
filter: Registry[Filter] = Registry("filter")


@filter
def number(anaphor: Markable, candidate: Markable) -> bool:
    """The numbers agree: "they" is not "the gene"."""
    other = candidate.prototype.number
    return anaphor.number == other or not other or not anaphor.number


@filter
def person(anaphor: Markable, candidate: Markable) -> bool:
    """The persons agree: "they" is not "we"."""
    return anaphor.person == candidate.prototype.person


@filter
def gender(anaphor: Markable, candidate: Markable) -> bool:
    """The genders agree: "she" is not "the man", nor a set that "it" has joined."""
    other = candidate.prototype.gender
    return anaphor.gender == other or not other or not anaphor.gender


@filter
def animacy(anaphor: Markable, candidate: Markable) -> bool:
    """Both are animate, or neither is: "who" is not "the kinase"."""
    other = candidate.prototype.animacy
    return anaphor.animacy == other or not other or not anaphor.animacy


@filter
def compatible_type(anaphor: Markable, candidate: Markable) -> bool:
    """The semantic types fit: "this kinase" is not "T cells"."""
    return anaphor.tree.lexicon.fit(anaphor.semantic, candidate.prototype.semantic)


@filter
def precedes(anaphor: Markable, candidate: Markable) -> bool:
    """The candidate's core ends before the anaphor starts."""
    return candidate.end <= anaphor.start


@filter
def clause_subject(anaphor: Markable, candidate: Markable) -> bool:
    """The candidate is the subject of the anaphor's clause: "p53 regulates itself"."""
    tree = anaphor.tree
    if candidate.tree is not tree:
        return False
    subject = tree.subject(tree.clause(anaphor.head))
    return any(
        member.tree is tree and member.head == subject and not member.coordination
        for member in candidate.prototype.recent
    )


@filter
def adjacent(anaphor: Markable, candidate: Markable) -> bool:
    """The candidate stands right before the anaphor: "the receptor itself"."""
    return candidate.tree is anaphor.tree and candidate.last + 1 == anaphor.first


@filter
def holds_name(anaphor: Markable, candidate: Markable) -> bool:
    """A member of the candidate's set holds a name: "this protein" may be "p53"."""
    return candidate.prototype.named


@filter
def instance(anaphor: Markable, candidate: Markable) -> bool:
    """The candidate is called so, or a subject or object names one: "the drug", "aspirin"."""
    lexicon, prototype = anaphor.tree.lexicon, candidate.prototype
    if anaphor.lemma in prototype.kinds:
        return True
    subject = candidate.role in SUBJECTS
    if not subject and candidate.role != "obj":
        return False
    pointing = anaphor.determiner == "demonstrative"
    bare = not candidate.determiner and (pointing or candidate.number != "plural")
    if prototype.semantic:
        if subject and candidate.named and prototype.semantic == anaphor.semantic:
            return True
        fits = lexicon.fit(anaphor.semantic, prototype.semantic)
        return fits and (bare or candidate.type in ("name", "coordination"))
    molecular = anaphor.semantic in lexicon.words["types_of_symbols"]
    if candidate.named and candidate.type in ("name", "coordination"):
        return molecular
    # An unknown word that is the whole subject may be a name: "Furosemide acts quickly".
    return subject and bare and candidate.first == candidate.last and (pointing or molecular)


@filter
def whole_list(anaphor: Markable, candidate: Markable) -> bool:
    """A plural takes a whole list of its sort: "monocytes and neutrophils", "these cells"."""
    whole = candidate.coordination
    return (
        whole is None
        or anaphor.number != "plural"
        or anaphor.lemma == candidate.lemma
        or any(conjunct.semantic != anaphor.semantic for conjunct in whole.conjuncts)
    )
