"""What the ordered rules of the hybrid approach ask of a candidate."""

from __future__ import annotations

import re

from incremental_coref.discourse.filters import filter
from incremental_coref.mentions.conditions import condition
from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.tree import SUBJECTS

_NAME_SHAPE = re.compile(r"[a-z].*[^a-z]|\d.*[A-Za-z]|[A-Z].*\d")


@condition
def full_phrase(markable: Markable) -> bool:
    """A noun phrase that is no pronoun and no part of a base phrase: "p53 levels", not "p53"."""
    return not markable.is_pronoun and markable.role not in ("compound", "amod")


@condition
def with_name_shape(markable: Markable) -> bool:
    """A phrase with a word shaped like "c-Myb", "5-LO" or "Elf-1"."""
    return any(map(_NAME_SHAPE.match, markable.tree.words[markable.first : markable.last + 1]))


@condition
def with_protein_name(markable: Markable) -> bool:
    """A phrase with a given protein, or that is the name of one: "the p53 gene"."""
    tree, types = markable.tree, markable.tree.lexicon.words["protein_types"]
    return (markable.type == "name" and markable.semantic in types) or any(
        markable.start <= term.start < markable.end
        and tree.lexicon.terms.get(term.type.lower()) in types
        for term in tree.terms
    )


@condition
def family_headed(markable: Markable) -> bool:
    """A phrase headed by a word of the list ``family_heads``: "the Rel family"."""
    return markable.lemma in markable.tree.lexicon.words["family_heads"]


@condition
def with_and(markable: Markable) -> bool:
    """A phrase that holds "and": "Fos and Jun", "the Fos and Jun proteins"."""
    return "and" in markable.words


@filter
def equal_heads(anaphor: Markable, candidate: Markable) -> bool:
    """The two mentions have the same head: "a novel kinase", "this kinase"."""
    return anaphor.lemma == candidate.lemma


@filter
def in_one_sentence(anaphor: Markable, candidate: Markable) -> bool:
    """Both stand in one sentence: "Calpain cleaves its substrate"."""
    return anaphor.tree is candidate.tree


@filter
def subjects_of_one_verb(anaphor: Markable, candidate: Markable) -> bool:
    """Both belong to the subject of one verb: "Fos and Jun both bind DNA"."""
    tree = anaphor.tree
    if candidate.tree is not tree or candidate.role not in SUBJECTS or candidate.coordination:
        return False
    within = anaphor.role in SUBJECTS or tree.heads[anaphor.head] == candidate.head
    return within and tree.clause(anaphor.head) == tree.clause(candidate.head)


@filter
def before_or(anaphor: Markable, candidate: Markable) -> bool:
    """The candidate is the phrase before the "or" that the anaphor follows: "A, B, or both"."""
    between = anaphor.tree.lower[candidate.last + 1 : anaphor.first]
    return anaphor.tree is candidate.tree and between in (("or",), (",", "or"))
