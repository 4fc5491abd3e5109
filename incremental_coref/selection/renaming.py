"""Features for names and nouns that come again in everyday text."""

from __future__ import annotations

from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.persons import PERSON
from incremental_coref.selection.features import feature

_IDENTIFYING = ("nmod", "acl", "acl:relcl")


def name_relation(anaphor: Markable, candidate: Markable) -> str:
    """Say how two proper names are related. The set's longest recent name can veto a short one."""
    own, prototype = anaphor.proper, candidate.prototype
    relation = _relation(own, candidate.proper)
    if len(own) > len(candidate.proper) > 0:
        longest = max((m.proper for m in (prototype.first, *prototype.recent)), key=len)
        if len(longest) > len(candidate.proper) and _relation(own, longest) == "other":
            return "other"
    return relation


def _relation(one: tuple[str, ...], other: tuple[str, ...]) -> str:
    short, long = sorted((one, other), key=len)
    if not short:
        return "other"
    if "".join(short).replace(".", "") == "".join(long).replace(".", ""):
        return "same"
    if long[: len(short)] == short:
        return "start"
    if long[-len(short) :] == short:
        return "end"
    if len(short) == 1 and short[0].replace(".", "") == "".join(word[0] for word in long):
        return "initials"
    if short[-1] == long[-1] and (
        short[0].startswith(long[0].rstrip(".")) or long[0].startswith(short[0].rstrip("."))
    ):
        return "shortened"
    return "other"


@feature
def name_form(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """How the names are related, and whether the later is the longer: "Marie Curie", "Curie"."""
    relation = name_relation(anaphor, candidate)
    grows = len(anaphor.proper) > len(candidate.proper) and relation not in ("same", "other")
    return f"{relation}, longer" if grows else relation


@feature
def bearers(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """Whether both are people, or one, and else whether their types are the same."""
    one, other = anaphor.semantic, candidate.prototype.semantic
    if one == other:
        return one or "unknown"
    if PERSON in (one, other):
        return "person and thing" if one and other else "person and unknown"
    return "different" if one and other else "one unknown"


@feature
def embedding(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """Whether each is a phrase, a premodifier, or a part of a longer name: "York Minster"."""
    return " and ".join(sorted((_embedded(anaphor), _embedded(candidate))))


def _embedded(markable: Markable) -> str:
    tree = markable.tree
    if markable.label != "compound":
        return "description" if markable.describes or markable.role == "predicate" else "phrase"
    return "in name" if tree.words[tree.heads[markable.head]][0].isupper() else "premodifier"


def _modifiers(markable: Markable) -> set[str]:
    tree = markable.tree
    return {
        tree.lower[token]
        for token in range(markable.first, markable.last + 1)
        if token != markable.head and tree.upos[token] not in ("DET", "PUNCT", "PRON", "PART")
    }


def _complements(markable: Markable) -> set[str]:
    tree = markable.tree
    return {
        tree.lemma(child)
        for child in tree.children[markable.head]
        if child > markable.head and tree.labels[child] in _IDENTIFYING
    }


def _compare(own: set[str], other: set[str]) -> str:
    if own == other:
        return "same" if own else "none"
    if own < other:
        return "fewer" if own else "dropped"
    if own > other:
        return "more" if other else "added"
    return "overlapping" if own & other else "different"


def modifiers_differ(one: Markable, other: Markable) -> bool:
    """Say whether both have premodifiers and share none."""
    return _compare(_modifiers(one), _modifiers(other)) == "different"


@feature
def words_before_head(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """How the premodifiers compare: "the old bridge" and "the bridge", or "the new bridge"."""
    return _compare(_modifiers(anaphor), _modifiers(candidate))


@feature
def words_after_head(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """How the postmodifiers compare: "the mayor of Lima" and "the mayor of Quito"."""
    return _compare(_complements(anaphor), _complements(candidate))


@feature
def own_determiner(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """The anaphor's kind of determiner."""
    return anaphor.determiner or "bare"


@feature
def owners(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """Whether the possessors are one: "her house" is "Alice's house" if "her" is Alice."""
    one, other = _owner(anaphor), _owner(candidate)
    if not one or not other:
        return "anaphor's" if one else "candidate's" if other else "none"
    return "same" if one.prototype is other.prototype else "different"


def _owner(markable: Markable) -> Markable | None:
    token = markable.tree.child(markable.head, "nmod:poss")
    return None if token is None else markable.tree.phrases.get(token)


@feature
def own_type(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """The anaphor's semantic type."""
    return anaphor.semantic or "unknown"


@feature
def called(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """Whether the candidate's set is known as the anaphor's noun, or has its type: "the city"."""
    prototype = candidate.prototype
    if anaphor.lemma in prototype.kinds:
        return "so called"
    if anaphor.lemma in candidate.words:
        return "in its words"
    if anaphor.semantic and anaphor.semantic == prototype.semantic:
        return f"another {anaphor.semantic}"
    return "no"


@feature
def same_text(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """Whether the cores are written alike, in the candidate or in another member of its set."""
    text = anaphor.text.lower()
    if text == candidate.text.lower():
        return "yes"
    return "in set" if any(m.words == anaphor.words for m in candidate.prototype.recent) else "no"


@feature
def set_phrase(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """Whether the head seldom refers, "the way", or a modifier selects: "the next day"."""
    lists = anaphor.tree.lexicon.words
    if anaphor.lemma in lists["light_nouns"]:
        return "light noun"
    return "no" if lists["selecting_words"].isdisjoint(anaphor.words[:-1]) else "selecting word"
