"""Coreference as a file states it: gold data, or a response to be scored."""

from __future__ import annotations

from dataclasses import dataclass

from incremental_coref.document import Document, Span


@dataclass(frozen=True, slots=True)
class MarkedSpan:
    """An annotated mention. A discontinuous one has several ``parts``.

    ``minimal`` is the least that a response must cover, where the file gives it.
    """

    parts: tuple[Span, ...]
    minimal: Span | None = None

    @property
    def start(self) -> int:
        """The start of the first part."""
        return self.parts[0][0]

    @property
    def end(self) -> int:
        """The end of the last part."""
        return self.parts[-1][1]


@dataclass(frozen=True, slots=True)
class MarkedLink:
    """A directed link. ``to_term`` says that it points at a given term's id, not a mention's."""

    anaphor: MarkedSpan
    antecedents: tuple[MarkedSpan, ...]
    to_term: bool = False


@dataclass(frozen=True, slots=True)
class Annotation:
    """A document and its coreference.

    ``links`` holds the directed links that the file states, in file order (BioNLP, brat relations,
    GAP, JSON Lines); it is empty for a format of chains. ``chains`` is filled for every format,
    singletons included, each chain in text order. ``rejected`` holds the pairs that the file says
    do not corefer (GAP).
    """

    document: Document
    chains: tuple[tuple[MarkedSpan, ...], ...]
    links: tuple[MarkedLink, ...] = ()
    rejected: tuple[MarkedLink, ...] = ()
