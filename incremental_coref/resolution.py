"""The output of the resolver: plain, picklable values.

Mentions are numbered in the order in which they first enter a link, so a link is the same value
whether it comes from a stream, from the first sentences or from the whole document.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from incremental_coref.document import Document, Span

SCHEMA = 1

PRONOUN_TYPES = ("personal", "possessive", "reflexive", "relative", "demonstrative", "speaker")
NOMINAL_TYPES = ("name", "definite", "demonstrative_np", "noun", "coordination")
MENTION_TYPES = PRONOUN_TYPES + NOMINAL_TYPES


@dataclass(frozen=True, slots=True)
class Mention:
    """A span in a link.

    ``type`` is one of ``MENTION_TYPES``. ``personal``, ``possessive`` and ``reflexive`` are third
    person; every first or second person pronoun is a ``speaker``. ``head`` is the span of the head
    word, and ``core`` that of the phrase without appositions, brackets and clauses.
    """

    id: int
    start: int
    end: int
    text: str
    type: str
    head: Span
    core: Span


@dataclass(frozen=True, slots=True)
class Link:
    """An anaphor and what it refers to. There are several antecedents only when they are split."""

    anaphor: Mention
    antecedents: tuple[Mention, ...]
    rule: str
    confidence: float


@dataclass(frozen=True, slots=True)
class Entity:
    """The mentions of one thing, in text order.

    ``name`` is the core of the mention that names it best. ``parts`` holds the ids of the entities
    that a split anaphor ("they") joins; such a part may have a single mention.
    """

    id: int
    name: str
    mentions: tuple[Mention, ...]
    prototype: dict[str, str] = field(hash=False)
    parts: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Verdict:
    """What became of one candidate.

    A candidate is a waiting markable, or a set of ``size`` members shown by the member that a link
    would point at. ``removed_by`` names the filter or constraint that removed it. Otherwise it has
    a ``score``, and ``reasons`` lists what made the score, the weightiest first.
    """

    start: int
    end: int
    text: str
    size: int
    prototype: dict[str, str] = field(hash=False)
    removed_by: str | None = None
    score: float | None = None
    reasons: tuple[tuple[str, float], ...] = ()
    chosen: bool = False


@dataclass(frozen=True, slots=True)
class Decision:
    """One step of the pass, as it was taken.

    ``candidates`` is the waiting list (``size`` 1) and the prototypes within the anaphor's reach
    at that moment, the most recent first. ``outcome`` says in a sentence why there is a link or
    none; it also covers a word that was no anaphor, such as pleonastic "it".
    """

    start: int
    end: int
    text: str
    type: str
    features: dict[str, str] = field(hash=False)
    candidates: tuple[Verdict, ...]
    outcome: str
    link: Link | None = None


@dataclass(frozen=True)
class Resolution:
    """The mentions, links and entities of a parsed document; ``mentions[i].id == i``.

    ``decisions`` is None unless the resolver was asked to explain.
    """

    document: Document = field(repr=False)
    mentions: tuple[Mention, ...]
    links: tuple[Link, ...]
    entities: tuple[Entity, ...]
    decisions: tuple[Decision, ...] | None = field(default=None, repr=False)

    @property
    def id(self) -> str | None:
        """The document's id."""
        return self.document.id

    @property
    def text(self) -> str:
        """The document's text, untouched."""
        return self.document.text

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON Lines record."""
        record: dict[str, Any] = {
            "schema": SCHEMA,
            "id": self.id,
            "text": self.text,
            "mentions": [
                {
                    "id": m.id,
                    "start": m.start,
                    "end": m.end,
                    "text": m.text,
                    "type": m.type,
                    "head": list(m.head),
                }
                for m in self.mentions
            ],
            "links": [
                {
                    "anaphor": link.anaphor.id,
                    "antecedents": [m.id for m in link.antecedents],
                    "rule": link.rule,
                    "confidence": link.confidence,
                }
                for link in self.links
            ],
            "entities": [
                {
                    "id": entity.id,
                    "name": entity.name,
                    "mentions": [m.id for m in entity.mentions],
                    "prototype": dict(entity.prototype),
                    **({"parts": list(entity.parts)} if entity.parts else {}),
                }
                for entity in self.entities
            ],
        }
        if self.document.terms:
            record["terms"] = [
                {"start": t.start, "end": t.end, "type": t.type}
                | ({"identifier": t.identifier} if t.identifier else {})
                for t in self.document.terms
            ]
        return record
