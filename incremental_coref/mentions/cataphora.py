"""Pronouns that may point forwards, within their own sentence.

Such a pronoun is visited after the subject that it may announce, and so finds it among its
candidates like any other. Nothing waits for a later sentence.
"""

from __future__ import annotations

from incremental_coref.mentions.finders import Notes, finder
from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.tree import SUBJECTS, Tree

_FRONTED = frozenset({"obl", "advcl", "nmod", "acl", "dep", "obl:unmarked"})


@finder
def fronted_pronouns(tree: Tree, notes: Notes) -> None:
    """A pronoun before its clause's subject waits for it: "In her book, Alice argues"."""
    for markable in tree.markables:
        if markable.type in ("personal", "possessive"):
            subject = _announced(markable)
            if subject and not subject.is_pronoun and subject.number in ("", markable.number):
                markable.visited_after = (subject.conjuncts or (subject,))[-1].head


def _announced(pronoun: Markable) -> Markable | None:
    tree, token = pronoun.tree, pronoun.head
    for up in tree.ancestors(token):
        subject = tree.child(up, *SUBJECTS)
        if subject is not None and subject > token and tree.labels[token] in _FRONTED:
            found = tree.phrases.get(subject)
            return found and (found.coordination or found)
        token = up
    return None
