"""Markables for the words of the pronoun table.

Every such word becomes one; the profile's ``ignore`` conditions then set aside those that do not
refer, so that an explanation can say why.
"""

from __future__ import annotations

from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.tree import NOUN_TAGS, SUBJECTS, Tree

_RELATIVE_CLAUSES = ("acl:relcl", "advcl:relcl")


def pronoun(tree: Tree, token: int) -> Markable | None:
    """Return the pronoun at a token, unless it is a name that is spelt like one: "type I", "US"."""
    word, tag, label = tree.words[token], tree.tags[token], tree.labels[token]
    entry = tree.lexicon.pronouns[tree.lower[token]]
    if word.isupper() and len(word) > 1 and not tree.sentence.text.isupper():
        return None
    if entry.type == "speaker" and not tag.startswith("PRP"):
        return None
    if tag in NOUN_TAGS and token and word[0].isupper():
        return None
    kind = entry.type
    if kind == "personal" and tree.lower[token] == "her" and label == "nmod:poss":
        kind = "possessive"
    elif kind == "relative" and tree.lower[token] == "that" and _points(tree, token):
        kind = "demonstrative"
    markable = Markable(tree, kind, token, token, token)
    markable.number, markable.person = entry.number, entry.person
    markable.gender, markable.animacy = entry.gender, entry.animacy
    if kind == "relative":
        markable.number = _relative_number(tree, token)
    elif kind != entry.type and kind == "demonstrative":
        markable.number = "singular"
    return markable


def _points(tree: Tree, token: int) -> bool:
    """Say whether "that" is the demonstrative: "that of mice", "That is why", "that gene"."""
    if tree.lower[token + 1 : token + 2] == ("of",):
        return True
    if tree.tags[token] == "WDT" or tree.labels[token] == "mark":
        return False
    return tree.preposition(token) != "" or (
        tree.tags[token] != "IN" and tree.labels[tree.heads[token]] not in _RELATIVE_CLAUSES
    )


def _relative_number(tree: Tree, token: int) -> str:
    """Take the number from the verb ("which bind") or from the partitive ("both of which")."""
    if token > 1 and tree.lower[token - 1] == "of":
        return "plural" if tree.lower[token - 2] in tree.lexicon.words["partitives"] else ""
    if tree.labels[token] in SUBJECTS and tree.heads[token] >= 0:
        return tree.verb_number(tree.heads[token])
    return ""
