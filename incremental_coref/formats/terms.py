"""Which annotations of an input are terms, and which are gold coreference that must stay out.

An annotation is judged by itself, never by the links that it is in, so removing the links from a
file cannot change what the resolver is given.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from incremental_coref.document import Span, Term

_MENTION_TYPE = re.compile(
    r"exp|mention|markable|np|noun.?phrase|pronoun|antecedent|anaphor[a]?|referent"
    r"|coref.*|ident(?:ity)?(?:.?chain)?",
    re.I,
)
_RELATION_TYPE = re.compile(r"co-?ref.*|anaphor.*|ident(?:ity)?(?:.?chain)?", re.I)
# Not "He", "His" and "I", which are also helium, histidine and iodine.
_PRONOUN = re.compile(
    r"[Ii]t|[Ii]ts|itself|[Tt]hey|them|[Tt]heirs?|themselves|he|him|his|himself|[Ss]he|[Hh]ers?"
    r"|herself|[Ww]e|us|[Oo]ur|[Yy]our?|me|my|which|who|whom|whose|[Tt]h(?:at|is|ese|ose)"
)
_NO_IDENTIFIER = {"", "-", "-1", "none", "null", "unknown", "n/a", "na", "cui-less", "mesh:-1"}


def is_coreference(relation_type: str) -> bool:
    """Say whether a relation of this type states coreference."""
    return _RELATION_TYPE.fullmatch(relation_type) is not None


def is_mention(annotation_type: str) -> bool:
    """Say whether an annotation of this type marks a mention, not a kind of thing."""
    return _MENTION_TYPE.fullmatch(annotation_type) is not None


def term(text: str, parts: Sequence[Span], type: str, identifier: str | None) -> Term | None:
    """Return the annotation as a term, unless it is a mention, empty or discontinuous."""
    parts = sorted(parts)
    if not parts or is_mention(type) or any(text[a[1] : b[0]].strip() for a, b in pairwise(parts)):
        return None
    start, words = parts[0][0], text[parts[0][0] : parts[-1][1]]
    if not words.strip() or _PRONOUN.fullmatch(words.strip()):
        return None
    identifier = (identifier or "").strip()
    return Term(
        start + len(words) - len(words.lstrip()),
        start + len(words.rstrip()),
        type,
        None if identifier.lower() in _NO_IDENTIFIER else identifier,
    )


def in_order(terms: Iterable[Term | None]) -> tuple[Term, ...]:
    """Return the terms in text order, each once."""
    return tuple(sorted(dict.fromkeys(filter(None, terms)), key=lambda t: (t.start, t.end)))
