"""Features of clause structure: where a candidate stands, as seen from a pronoun."""

from __future__ import annotations

from typing import NamedTuple

from incremental_coref.mentions.markable import Markable, remembered
from incremental_coref.mentions.tree import NOUN_TAGS, SUBJECTS, Tree
from incremental_coref.selection.features import ROLES, feature

_NOMINAL = frozenset({"nmod", "nmod:poss", "compound", "amod", "conj", "appos", "dep"})
_MAIN = frozenset({"root", "conj", "ccomp", "parataxis"})


class Argument(NamedTuple):
    """The largest noun phrase around a token, and how deep in it the token lies."""

    head: int
    role: str
    depth: str
    main: bool


def argument(markable: Markable) -> Argument:
    """Return the phrase that holds a markable and is itself a part of a clause."""
    tree, token = markable.tree, markable.head
    premodifier = markable.role == "compound" and tree.labels[token] not in _NOMINAL
    key = "argument", token, premodifier
    if key not in tree.memo:
        depth, hops = "part" if premodifier else "", 0
        for up in tree.ancestors(token):
            label = tree.labels[token]
            if label not in _NOMINAL or (tree.tags[up] not in NOUN_TAGS and up not in tree.phrases):
                break
            if label == "nmod" and tree.preposition(token) != "of":
                depth = "inside"
            elif label not in ("conj", "appos", "dep"):
                hops += 1
                depth = depth or "of" if hops == 1 else "inside"
            token = up
        role = ROLES.get(tree.labels[token], "other")
        if tree.child(token, "cop") is not None:
            role = "predicate"
        main = all(tree.labels[up] in _MAIN for up in tree.ancestors(token))
        tree.memo[key] = Argument(token, role, depth, main)
    found: Argument = tree.memo[key]
    return found


class Standpoint(NamedTuple):
    """An anaphor's surroundings. ``partners`` are the conjuncts before its own phrase."""

    above: frozenset[int]
    clause: int
    subject: int | None
    partners: frozenset[int]
    announced: Markable | None


@remembered
def standpoint(anaphor: Markable) -> Standpoint:
    """Work out an anaphor's surroundings once for all its candidates."""
    tree = anaphor.tree
    above = list(tree.ancestors(anaphor.head))
    clause = tree.clause(anaphor.head)
    partners: list[int] = []
    for token in [anaphor.head, *above[:3]]:
        if tree.labels[token] == "conj" and tree.tags[token] in NOUN_TAGS:
            first = tree.heads[token]
            partners = [first, *(c for c in tree.children[first] if tree.labels[c] == "conj")]
            break
    return Standpoint(
        frozenset(above),
        clause,
        tree.subject(clause),
        frozenset(p for p in partners if p < anaphor.head),
        _announced(tree, anaphor, above),
    )


def _announced(tree: Tree, anaphor: Markable, above: list[int]) -> Markable | None:
    """Return the subject that a fronted pronoun announces: "Despite its size, titin ..."."""
    for token, up in zip([anaphor.head, *above], above, strict=False):
        subject = tree.child(up, *SUBJECTS)
        if subject is None or subject == token:
            continue
        found = tree.phrases.get(subject)
        if found and subject > anaphor.head and tree.labels[token] in ("obl", "advcl", "nmod"):
            found = found.coordination or found
            if found.number in (anaphor.number, "") and not found.is_pronoun:
                return found
        break
    return None


@feature
def standing(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """The role of the candidate's phrase, and its depth there: "subject of" in "levels of p53"."""
    found = argument(candidate)
    return f"{found.role} {found.depth}" if found.depth else found.role


@feature
def clause(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """The candidate's clause: the anaphor's own, a higher one, an earlier sentence's main one."""
    tree, found = anaphor.tree, argument(candidate)
    if candidate.tree is not tree:
        back = "previous" if tree.number - candidate.tree.number == 1 else "earlier"
        return f"{back} main" if found.main else f"{back} subordinate"
    here, governor = standpoint(anaphor), tree.heads[found.head]
    if found.head == here.subject:
        return "own"
    if found.head in here.above:
        return "same phrase"
    if governor == here.clause:
        return "own"
    if governor in here.above:
        return "higher"
    return "beside" if governor >= 0 and tree.heads[governor] in here.above else "apart"


@feature
def partner(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """Whether the candidate is, or modifies, the conjunct before: "p53 and its targets"."""
    here, tree = standpoint(anaphor), anaphor.tree
    if not here.partners:
        return "none"
    if candidate.tree is tree and not candidate.conjuncts:
        if candidate.head in here.partners and candidate.role != "compound":
            return "conjunct"
        if tree.heads[candidate.head] in here.partners:
            return "modifier"
    return "other"


@feature
def announces(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """Whether a fronted pronoun's subject repeats the candidate: "Despite its size, titin"."""
    subject = standpoint(anaphor).announced
    if subject is None:
        return "not fronted"
    return "yes" if any(m.lemma == subject.lemma for m in candidate.prototype.recent) else "no"


@feature
def follows(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """What comes after the candidate's core: the anaphor, "of", another preposition, ..."""
    tree, token = candidate.tree, candidate.last + 1
    if token + 2 < len(tree.words) and tree.words[token] == "(" and ")" in tree.words[token:]:
        token = tree.words.index(")", token) + 1
    if token >= len(tree.words):
        return "end"
    if tree is anaphor.tree and (
        token >= anaphor.first
        or (token + 3 >= anaphor.first and tree.words[token] == "," and _leads(anaphor, token + 1))
        or _leads(anaphor, token)
    ):
        return "anaphor"
    if tree.lower[token] in ("of", ",", "and"):
        return tree.lower[token]
    if tree.tags[token] in ("VBN", "VBG", "JJ"):
        return "participle"
    return {"ADP": "preposition", "VERB": "verb", "AUX": "verb"}.get(tree.upos[token], "other")


def _leads(anaphor: Markable, token: int) -> bool:
    """Say whether only "in" or "both of" stands between a token and the anaphor."""
    tree, gap = anaphor.tree, anaphor.first - token
    if gap == 2:
        return (
            tree.lower[token + 1] == "of" and tree.lower[token] in tree.lexicon.words["partitives"]
        )
    return gap == 0 or (gap == 1 and tree.upos[token] == "ADP")


@feature
def preposition(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """The preposition before the candidate, if it is a common one."""
    word = candidate.tree.preposition((candidate.coordination or candidate).head)
    return word if word in ("", "of", "in", "by", "to", "with", "for", "as", "from") else "other"
