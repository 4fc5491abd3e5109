"""Indexes, conditions and filters for phrases that come again. They read ``Markable.wording``."""

from __future__ import annotations

from incremental_coref.discourse.filters import filter
from incremental_coref.discourse.indexes import index
from incremental_coref.mentions.conditions import condition, sortal
from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.spelling import spell


@index
def phrase(markable: Markable) -> tuple[str, ...]:
    """The whole phrase in any spelling: "the levels of TNF-α" finds "TNF alpha levels"."""
    return markable.wording.keys


@index
def phrase_in_any_number(markable: Markable) -> tuple[str, ...]:
    """As ``phrase``, by the head's lemma too: "joints" finds "joint".

    After a modifier the ``animal_nouns`` count as one: "old animals" finds "old mice".
    """
    wording, lemma = markable.wording, markable.lemma
    alike = lemma in markable.tree.lexicon.words["animal_nouns"] and len(markable.words) > 1
    if not wording.core or markable.conjuncts or (markable.number != "plural" and not alike):
        return wording.keys
    head = spell(markable.words[-1])
    if not wording.core.endswith(head):  # an abbreviation, which is written out
        return (*wording.keys, wording.core[:-1] + wording.tail)
    modifiers = wording.core.removesuffix(head)
    return (*wording.keys, modifiers + ("\t" if alike else spell(lemma)) + wording.tail)


@index
def stem(markable: Markable) -> tuple[str, ...]:
    """The name without its modifiers: "the p53 gene" finds "human p53"."""
    wording = markable.wording
    return (wording.stem,) if wording.stem else ()


@index
def head_noun(markable: Markable) -> tuple[str, ...]:
    """As ``head``, for whole phrases with a common noun: "the vector" finds "a viral vector"."""
    if markable.is_pronoun or markable.role in ("compound", "reference"):
        return ()
    return () if markable.type == "name" and markable.first == markable.last else (markable.lemma,)


@index
def authors(markable: Markable) -> tuple[str, ...]:
    """Those who wrote the article: "the authors" finds "we"."""
    if markable.type == "speaker":
        return ("we",) if (markable.person, markable.number) == ("first", "plural") else ()
    writers = markable.wording.core in markable.tree.lexicon.words["writers"]
    return ("we",) if writers and markable.type == "definite" else ()


@filter
def abbreviates(anaphor: Markable, candidate: Markable) -> bool:
    """One is the short form of the other, which is defined here: "nitric oxide (NO)"."""
    core = anaphor.wording.core
    return (
        anaphor.describes is candidate and len(core) > 3 and candidate.wording.core.endswith(core)
    )


@condition
def gloss(markable: Markable) -> bool:
    """A phrase that opens a bracket after the one that it describes: "nitric oxide (NO)"."""
    return markable.describes is not None and markable.tree.words[markable.first - 1] == "("


@filter
def no_contrast(anaphor: Markable, candidate: Markable) -> bool:
    """No modifier sets them apart: "mutant Notch" is not "Notch", nor "rat p53" "human p53"."""
    mine, prototype = anaphor.wording.modifiers, candidate.prototype
    lists = anaphor.tree.lexicon.words
    species = mine & lists["species"]
    for member in (prototype.first, *prototype.recent):
        theirs = member.wording.modifiers
        if mine != theirs and member.wording.stem == anaphor.wording.stem:
            if not lists["contrasts"].isdisjoint(mine ^ theirs):
                return False
            if species and species.isdisjoint(theirs) and not lists["species"].isdisjoint(theirs):
                return False
    return True


@filter
def no_other_case(anaphor: Markable, candidate: Markable) -> bool:
    """An acronym is not the word with its letters: "AID" is not "aid"."""
    mine, theirs = anaphor.tree.words[anaphor.last], candidate.tree.words[candidate.last]
    if mine == theirs or mine.lower() != theirs.lower() or len(mine) < 3 or not mine.isalpha():
        return True
    return {mine, theirs} != {mine.lower(), mine.upper()}


@filter
def no_other_identifier(anaphor: Markable, candidate: Markable) -> bool:
    """Given terms that are spelt alike do not differ in identifier: "CAT" the gene and the scan."""
    mine = anaphor.wording.identifier
    return not mine or all(m.wording.identifier in ("", mine) for m in candidate.prototype.recent)


@condition
def worded(markable: Markable) -> bool:
    """A phrase with a wording; by default only names have one: "p53", "the p53 gene", "glucose"."""
    return bool(markable.wording.keys)


@condition
def linked(markable: Markable) -> bool:
    """A member of a set, as against a markable that is still waiting."""
    return markable.prototype.size > 1


@filter
def near_if_vague(anaphor: Markable, candidate: Markable) -> bool:
    """A vague phrase looks back one sentence, as a nearer name may explain it: "this protein"."""
    if anaphor.tree.number - candidate.tree.number <= 1:
        return True
    return anaphor.type != "demonstrative_np" and not (len(anaphor.words) == 1 and sortal(anaphor))
