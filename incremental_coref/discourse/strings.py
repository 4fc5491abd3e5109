"""String-match filters. A set matches if one of its recent members does."""

from __future__ import annotations

from incremental_coref.discourse.filters import filter
from incremental_coref.mentions.markable import Markable


@filter
def full_match(anaphor: Markable, candidate: Markable) -> bool:
    """The words are the same, determiners apart: "a novel kinase", "the novel kinase"."""
    return any(member.words == anaphor.words for member in candidate.prototype.recent)


@filter
def modifier_subset(anaphor: Markable, candidate: Markable) -> bool:
    """The heads are the same, and the anaphor adds no modifier: "a novel kinase", "the kinase"."""
    return any(
        member.lemma == anaphor.lemma and set(anaphor.words) <= set(member.words)
        for member in candidate.prototype.recent
    )


@filter
def same_name(anaphor: Markable, candidate: Markable) -> bool:
    """Both are the same name, or terms with one identifier: "human p53", "p53"."""
    return anaphor.type == "name" and any(
        member.type == "name" and (_name(member) == _name(anaphor) or same_id(anaphor, member))
        for member in candidate.prototype.recent
    )


def same_id(one: Markable, other: Markable) -> bool:
    """Say whether both are given terms of one type and identifier."""
    a, b = one.term, other.term
    return bool(a and b and a.identifier and (a.type, a.identifier) == (b.type, b.identifier))


def _name(markable: Markable) -> str:
    """Return the given term, or the words from the first that is no adjective or determiner."""
    tree = markable.tree
    if markable.term:
        return tree.text(markable.term.start, markable.term.end).lower()
    tags = tree.tags[markable.last + 1 - len(markable.words) : markable.last + 1]
    first = next((i for i, tag in enumerate(tags) if tag[:2] in ("NN", "CD")), 0)
    return " ".join(markable.words[first:])
