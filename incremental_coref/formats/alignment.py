"""Move a response onto the gold's text, where its format did not keep that text exactly."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain

from incremental_coref.document import Document, Span
from incremental_coref.formats.annotation import Annotation, MarkedLink, MarkedSpan


def realigned(annotation: Annotation, gold: Document | None) -> Annotation:
    """Align by characters if only white space differs, else by position if the tokens pair up.

    The second is what the CoNLL reference scorer does. Any other annotation stays as it is.
    """
    own = annotation.document
    if gold is None or gold.text == own.text:
        return annotation
    if "".join(gold.text.split()) == "".join(own.text.split()):
        here, there = ([m.span() for m in re.finditer(r"\S", d.text)] for d in (own, gold))
    elif _tokens(own) and list(map(len, _tokens(own))) == list(map(len, _tokens(gold))):
        here, there = (list(chain.from_iterable(_tokens(d))) for d in (own, gold))
    else:
        return annotation

    def move(span: Span) -> Span:
        first = bisect_right(here, span[0], key=lambda piece: piece[1])
        after = bisect_left(here, span[1], key=lambda piece: piece[0])
        return (there[first][0], there[after - 1][1]) if first < after else span

    return _moved(replace(annotation, document=gold), move)


def _tokens(document: Document) -> Sequence[Sequence[Span]]:
    parsed = [[(t.start, t.end) for t in each.tokens] for each in document.sentences or ()]
    return parsed or document.segments or ()


def _moved(annotation: Annotation, move: Callable[[Span], Span]) -> Annotation:
    def span(old: MarkedSpan) -> MarkedSpan:
        return MarkedSpan(tuple(map(move, old.parts)), old.minimal and move(old.minimal))

    def link(old: MarkedLink) -> MarkedLink:
        return MarkedLink(span(old.anaphor), tuple(map(span, old.antecedents)), old.to_term)

    return Annotation(
        annotation.document,
        tuple(tuple(map(span, chain)) for chain in annotation.chains),
        tuple(map(link, annotation.links)),
        tuple(map(link, annotation.rejected)),
    )
