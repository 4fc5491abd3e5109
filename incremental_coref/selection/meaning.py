"""Features of meaning: what an anaphor asks for, and what a candidate offers."""

from __future__ import annotations

from itertools import pairwise

from incremental_coref.mentions.markable import Markable, remembered
from incremental_coref.mentions.tree import SUBJECTS
from incremental_coref.selection.features import feature


@remembered
def _wanted(anaphor: Markable) -> tuple[str, ...]:
    tree = anaphor.tree
    governor = tree.heads[anaphor.head]
    if governor < 0:
        return ()
    if anaphor.label == "nmod:poss":
        return tree.lexicon.owners.get(tree.lemma(governor), ())
    return tree.lexicon.doers.get(tree.lemma(governor), ()) if anaphor.label in SUBJECTS else ()


@feature
def wanted_type(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """Whether the candidate is what the context wants: "its promoter", "it phosphorylates"."""
    wanted, offered = _wanted(anaphor), candidate.prototype.semantic
    if not offered:
        offered = "name" if candidate.type == "name" or _lists_names(candidate) else "unknown"
    if not wanted:
        return f"any: {offered}"
    if offered in ("name", "unknown", "process"):
        return offered
    return "met" if any(anaphor.tree.lexicon.fit(w, offered) for w in wanted) else "unmet"


def _lists_names(markable: Markable) -> bool:
    return sum(conjunct.type == "name" for conjunct in markable.conjuncts) > 1


@feature
def head_word(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """The candidate's head word, unless it is a name."""
    return "(name)" if candidate.type == "name" else candidate.lemma


@feature
def governing_word(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """The word that governs the anaphor: "suggest" in "which suggests"."""
    governor = anaphor.tree.heads[anaphor.head]
    return anaphor.tree.lemma(governor) if governor >= 0 else ""


@feature
def sort(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """How well the candidate is of the anaphor's sort: "this kinase", and "a kinase" or "CDK4"."""
    prototype = candidate.prototype
    if candidate.lemma == anaphor.lemma:
        return "same head"
    if anaphor.lemma in prototype.kinds or anaphor.lemma in candidate.words:
        return "so called"
    name = " name" if candidate.type == "name" or _lists_names(candidate) else ""
    if not prototype.semantic:
        return f"unknown{name}"
    if prototype.semantic == anaphor.semantic:
        return f"same type{name}"
    fits = anaphor.tree.lexicon.fit(anaphor.semantic, prototype.semantic)
    return f"fitting type{name}" if fits else "other type"


@feature
def shared_modifiers(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """How many of the anaphor's modifiers the candidate has too: "the viral protein"."""
    lists = anaphor.tree.lexicon.words
    own = [word for word in anaphor.words[:-1] if word not in lists["neutral_modifiers"]]
    if not own:
        return "has none"
    shared = sum(any(word in m.words for m in candidate.prototype.recent) for word in own)
    return "all" if shared == len(own) else "some" if shared else "no"


@feature
def cardinality(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """Whether the candidate has as many as the anaphor says: "both factors", "A and B"."""
    if anaphor.number != "plural":
        return "one" if candidate.prototype.number == "singular" else "not one"
    wanted, offered = _how_many(anaphor), _how_many(candidate)
    if not offered:
        return f"uncounted {candidate.prototype.number}"
    return "counted" if not wanted else "same" if wanted == offered else "other"


_NUMERALS = {"both": 2, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}


def _how_many(markable: Markable) -> int:
    if markable.conjuncts:
        return len(markable.conjuncts)
    words = markable.tree.lower[markable.first : markable.last + 1]
    listed = words.count(",") + 2 - ((",", "and") in pairwise(words))
    return next((_NUMERALS[w] for w in words if w in _NUMERALS), listed if "and" in words else 0)


@feature
def anaphor_form(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """The anaphor's determiner, and whether it has modifiers: "the protein", "this viral gene"."""
    lists = anaphor.tree.lexicon.words
    plain = all(word in lists["neutral_modifiers"] for word in anaphor.words[:-1])
    return f"{anaphor.determiner} {'named' if anaphor.named else 'plain' if plain else 'modified'}"


@feature
def given_terms(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """Whether the candidate is a given term, holds one, or only holds some other name."""
    if candidate.term:
        return "is"
    if any(candidate.start <= term.start < candidate.end for term in candidate.tree.terms):
        return "holds"
    return "name" if candidate.named else "none"


@feature
def topic(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """Whether the candidate's set began in the first sentence, as the subject of a title does."""
    prototype = candidate.prototype
    size = "1" if prototype.size == 1 else "2-3" if prototype.size < 4 else "4+"
    return f"{size}, from the start" if prototype.first.tree.number == 0 else size


@feature
def echo(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """Whether both modify a like noun: "binding of p53 ... its binding", "... its release"."""
    own = anaphor.tree.phrases.get(anaphor.tree.heads[anaphor.head])
    tree, whole = candidate.tree, candidate.coordination or candidate
    other = tree.phrases.get(tree.heads[whole.head])
    if own is None:
        return "no noun"
    if other is None or (whole.role == "nmod" and tree.preposition(whole.head) != "of"):
        return "none"
    if own.lemma == other.lemma:
        return "same word"
    return "same type" if own.semantic and own.semantic == other.semantic else "other"
