"""Indexes, conditions and filters for phrases that come again. They read ``Markable.wording``."""

from __future__ import annotations

from incremental_coref.discourse.filters import filter
from incremental_coref.discourse.indexes import index
from incremental_coref.mentions.conditions import condition, sortal
from incremental_coref.mentions.markable import Markable


@index
def phrase(markable: Markable) -> tuple[str, ...]:
    """The whole phrase in any spelling: "the levels of TNF-α" finds "TNF alpha levels"."""
    wording = markable.wording
    return (wording.core + wording.tail, *wording.variants) if wording.core else ()


@index
def stem(markable: Markable) -> tuple[str, ...]:
    """The name without its modifiers: "the p53 gene" finds "human p53"."""
    wording = markable.wording
    return (wording.stem,) if wording.stem else ()


@filter
def abbreviates(anaphor: Markable, candidate: Markable) -> bool:
    """The anaphor is the short form that is defined here: "nitric oxide (NO)"."""
    return anaphor.describes is candidate and anaphor.wording.core in candidate.wording.core


@condition
def short_form(markable: Markable) -> bool:
    """A phrase that opens a bracket after the one that it describes: "nitric oxide (NO)"."""
    return markable.describes is not None and markable.tree.words[markable.first - 1] == "("


@filter
def no_contrast(anaphor: Markable, candidate: Markable) -> bool:
    """No modifier sets them apart: "mutant Notch" is not "Notch", nor "rat p53" "human p53"."""
    mine, prototype = anaphor.wording.modifiers, candidate.prototype
    contrasts = anaphor.tree.lexicon.words["contrasts"]
    for member in (prototype.first, *prototype.recent):
        theirs = member.wording.modifiers
        if mine != theirs and member.wording.stem == anaphor.wording.stem:
            if not contrasts.isdisjoint(mine ^ theirs) or (mine - theirs and theirs - mine):
                return False
    return True


@condition
def namelike(markable: Markable) -> bool:
    """A name, or a phrase that works as one: "p53", "the p53 gene", "glucose", "Fos and Jun"."""
    if markable.type == "name":
        return len(markable.wording.core) > 1 or markable.term is not None
    if markable.conjuncts:
        return all(map(namelike, markable.conjuncts))
    return markable.wording.names_something or (
        markable.named and markable.semantic not in ("", "process")
    )


@filter
def near_if_vague(anaphor: Markable, candidate: Markable) -> bool:
    """A vague phrase looks back one sentence, as a nearer name may explain it: "this protein"."""
    if anaphor.tree.number - candidate.tree.number <= 1:
        return True
    return anaphor.type != "demonstrative_np" and not (len(anaphor.words) == 1 and sortal(anaphor))
