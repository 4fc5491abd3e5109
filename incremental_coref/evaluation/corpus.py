"""Pair the documents of a response with those of the gold.

Every gold document is scored: one without a usable response counts as one in which nothing was
found. A response to no gold document cannot be judged, and is only reported.
"""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from incremental_coref.document import Document, Span
from incremental_coref.formats.annotation import Annotation, MarkedLink, MarkedSpan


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
    """Move a response's offsets to the gold's text, or return None if it is about another text.

    A format of tokens loses white space, so texts are aligned by their other characters, or else,
    as the CoNLL reference scorer does, by the tokens' positions.
    """
    own = response.document
    if own.text in ("", document.text):
        return response
    if "".join(own.text.split()) == "".join(document.text.split()):
        old, new = _characters(own), _characters(document)
    else:
        old, new = _tokens(own), _tokens(document)
    if not old or len(old) != len(new):
        return None
    starts = {a[0]: b[0] for a, b in zip(old, new, strict=True)}
    ends = {a[1]: b[1] for a, b in zip(old, new, strict=True)}

    def move(span: Span) -> Span:
        inside = range(span[0], span[1] + 1)
        start = next((starts[i] for i in inside if i in starts), 0)
        return start, next((ends[i] for i in reversed(inside) if i in ends), start)

    def mention(old: MarkedSpan) -> MarkedSpan:
        return MarkedSpan(tuple(map(move, old.parts)), old.minimal and move(old.minimal))

    def link(old: MarkedLink) -> MarkedLink:
        return MarkedLink(mention(old.anaphor), tuple(map(mention, old.antecedents)), old.to_term)

    return replace(
        response,
        document=document,
        chains=tuple(tuple(map(mention, chain)) for chain in response.chains),
        links=tuple(map(link, response.links)),
        rejected=tuple(map(link, response.rejected)),
    )


def _characters(document: Document) -> list[Span]:
    return [(i, i + 1) for i, character in enumerate(document.text) if not character.isspace()]


def _tokens(document: Document) -> list[Span]:
    if document.sentences is not None:
        return [(t.start, t.end) for sentence in document.sentences for t in sentence.tokens]
    return [span for segment in document.segments or () for span in segment]
