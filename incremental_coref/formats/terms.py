"""Which annotations of an input are terms, and which are gold coreference that must stay out.

An annotation is judged by itself, never by the links that it is in, so removing the links from a
file cannot change what the resolver is given.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from incremental_coref.document import Document, Span, Term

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


class Mark(NamedTuple):
    """An annotation that names a kind of thing. A discontinuous one has several ``parts``."""

    parts: tuple[Span, ...]
    type: str
    identifier: str | None


@dataclass(frozen=True, slots=True)
class Marked:
    """The ``source`` of a document whose format has annotations."""

    marks: tuple[Mark, ...]


def is_coreference(relation_type: str) -> bool:
    """Say whether a relation of this type states coreference."""
    return _RELATION_TYPE.fullmatch(relation_type) is not None


def is_mention(annotation_type: str) -> bool:
    """Say whether an annotation of this type marks a mention, not a kind of thing."""
    return _MENTION_TYPE.fullmatch(annotation_type.strip()) is not None


def of_marks(text: str, marks: Iterable[Mark]) -> tuple[Term, ...]:
    """Return the marks that are terms, in text order and each once."""
    found = dict.fromkeys(term for mark in marks if (term := _term(text, mark)))
    return tuple(sorted(found, key=lambda term: (term.start, term.end)))


def marks_of(document: Document) -> tuple[Mark, ...]:
    """Return what a writer carries over from another format: the terms, discontinuous ones too."""
    if isinstance(document.source, Marked):
        return document.source.marks
    return tuple(Mark(((t.start, t.end),), t.type, t.identifier) for t in document.terms)


def _term(text: str, mark: Mark) -> Term | None:
    """A term is one piece of text, and no pronoun."""
    parts = sorted(mark.parts)
    start, words = parts[0][0], text[parts[0][0] : parts[-1][1]]
    if any(text[before[1] : after[0]].strip() for before, after in pairwise(parts)):
        return None
    if not words.strip() or _PRONOUN.fullmatch(words.strip()):
        return None
    identifier = (mark.identifier or "").strip()
    return Term(
        start + len(words) - len(words.lstrip()),
        start + len(words.rstrip()),
        mark.type.strip(),
        None if identifier.lower() in _NO_IDENTIFIER else identifier,
    )
