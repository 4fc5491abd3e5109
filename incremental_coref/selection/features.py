"""Features that the count tables are kept by. Each describes a candidate in a word.

A feature whose name starts with ``anaphor_`` must not look at the candidate.
"""

from __future__ import annotations

from incremental_coref.mentions.markable import Markable
from incremental_coref.profiles.registry import Registry
from incremental_coref.selection.selector import Feature

feature: Registry[Feature] = Registry("feature")

ROLES = {
    **dict.fromkeys(("nsubj", "nsubj:pass", "nsubj:outer"), "subject"),
    **dict.fromkeys(("obj", "iobj"), "object"),
    **{"obl": "oblique", "obl:agent": "oblique", "nmod": "modifier", "nmod:poss": "possessor"},
    **{"compound": "premodifier", "amod": "premodifier", "predicate": "predicate", "root": "root"},
}
_RANKS = ("1", "2", "3", "4", "5-6", "5-6", "7-9", "7-9", "7-9")


@feature
def anaphor_type(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """The anaphor's type."""
    return anaphor.type


@feature
def anaphor_word(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """The anaphor's head word."""
    return anaphor.lemma


@feature
def anaphor_number(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """The anaphor's number."""
    return anaphor.number or "unknown"


@feature
def anaphor_role(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """The anaphor's grammatical role."""
    return ROLES.get(anaphor.role, "other")


@feature
def label(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """The candidate's dependency label."""
    return candidate.label


@feature
def role(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """The candidate's grammatical role; a conjunct or apposition has that of the whole phrase."""
    return ROLES.get(candidate.role, "other")


@feature
def parallel(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """Whether both have the same role: "p53 binds DNA. It bends it"."""
    return "yes" if ROLES.get(anaphor.role) == ROLES.get(candidate.role) else "no"


@feature
def distance(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """How many sentences back the candidate stands."""
    back = anaphor.tree.number - candidate.tree.number
    return "0123"[back] if back < 4 else "4-9" if back < 10 else "10+"


@feature
def nearness(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """The candidate's place among those left, from the anaphor backwards."""
    return _RANKS[rank] if rank < len(_RANKS) else "10+"


@feature
def mentions(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """How often the candidate's set was mentioned."""
    size = candidate.prototype.size
    return "012"[size] if size < 3 else "3-4" if size < 5 else "5+"


@feature
def form(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """The candidate's type, and for a common noun its kind of determiner."""
    if candidate.type == "noun":
        return candidate.determiner or "bare"
    return "pronoun" if candidate.is_pronoun else candidate.type


@feature
def semantic_type(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """The semantic type of the candidate's set."""
    prototype = candidate.prototype
    return prototype.semantic or ("named" if candidate.type == "name" else "unknown")


@feature
def agreement(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """Whether the numbers agree."""
    one, other = anaphor.number, candidate.prototype.number
    return "unknown" if not one or not other else "yes" if one == other else "no"


@feature
def conjunct(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """The candidate's place in a coordination."""
    if candidate.coordination:
        return "last" if candidate.coordination.conjuncts[-1] is candidate else "earlier"
    return "whole" if candidate.conjuncts else "none"
