"""Features for relative pronouns."""

from __future__ import annotations

from incremental_coref.mentions.markable import Markable, remembered
from incremental_coref.selection.features import feature


@feature
def attachment(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """How the candidate stands to the noun to which the parser attached the relative clause."""
    tree, noun = anaphor.tree, _attached(anaphor)
    if noun is None or candidate.tree is not tree:
        return "unattached"
    if candidate.head == noun:
        return "first conjunct" if candidate.coordination else "noun"
    phrase = tree.phrases.get(noun)
    if phrase and phrase.coordination is candidate:
        return "its coordination"
    if phrase and phrase.describes and phrase.describes.head == candidate.head:
        return "described"
    if candidate.describes and candidate.describes.head == noun:
        return "description"
    if candidate.head in tree.ancestors(noun):
        return "above"
    return "below" if noun in tree.ancestors(candidate.head) else "apart"


@remembered
def _attached(anaphor: Markable) -> int | None:
    tree = anaphor.tree
    for up in list(tree.ancestors(anaphor.head))[:5]:
        if tree.labels[up] in ("acl:relcl", "acl") and tree.heads[up] < anaphor.head:
            return tree.heads[up]
    return None


@feature
def relative_kind(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """The kind of relative clause: restrictive, after a comma, after a preposition, partitive."""
    tree, token = anaphor.tree, anaphor.head
    if anaphor.lemma in ("where", "when", "whereby") or tree.labels[token] == "mark":
        return anaphor.lemma
    before = tree.lower[token - 1] if token else ""
    if before == "of":
        return "partitive"
    if token and tree.upos[token - 1] == "ADP":
        return "preposition"
    return (
        "set off"
        if before in (",", "(", "-", "--")
        else "and"
        if before in ("and", "but")
        else "restrictive"
    )
