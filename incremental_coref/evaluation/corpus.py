"""Pair the documents of a response with those of the gold.

Every gold document is scored: one without a usable response counts as one in which nothing was
found. A response to no gold document cannot be judged, and is only reported.
"""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from incremental_coref.document import Document
from incremental_coref.formats.alignment import realigned
from incremental_coref.formats.annotation import Annotation


@dataclass
class Pairing:
    """Each gold document with its response, and the ids of those that did not pair off."""

    pairs: list[tuple[Annotation, Annotation]] = field(default_factory=list)
    without_response: list[str | None] = field(default_factory=list)
    without_gold: list[str | None] = field(default_factory=list)
    other_text: list[str | None] = field(default_factory=list)


def pair(gold: Sequence[Annotation], response: Sequence[Annotation]) -> Pairing:
    """Pair by id, and documents of one id in order. A lone document pairs with a lone document."""
    lone = len(gold) == len(response) == 1
    waiting: dict[str | None, deque[Annotation]] = defaultdict(deque)
    for answer in response:
        waiting[(gold[0] if lone else answer).document.id].append(answer)
    pairing = Pairing()
    for key in gold:
        answers, fitted = waiting[key.document.id], None
        if not answers:
            pairing.without_response.append(key.document.id)
        elif (fitted := _on_text_of(key.document, answers.popleft())) is None:
            pairing.other_text.append(key.document.id)
        pairing.pairs.append((key, fitted or Annotation(key.document, chains=())))
    pairing.without_gold = [answer.document.id for left in waiting.values() for answer in left]
    return pairing


def _on_text_of(document: Document, response: Annotation) -> Annotation | None:
    """Return the response on the gold's offsets, or None if it is about another text."""
    response = realigned(response, document)
    return response if response.document.text in ("", document.text) else None
