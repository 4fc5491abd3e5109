"""A resolver's result as the response that the metrics score."""

from __future__ import annotations

from incremental_coref.formats.annotation import Annotation, MarkedLink, MarkedSpan
from incremental_coref.resolution import Resolution


def from_resolution(resolution: Resolution) -> Annotation:
    """Return the links and chains with their full spans. A mention's head is its minimal span."""
    spans = [MarkedSpan(((m.start, m.end),), m.head) for m in resolution.mentions]
    return Annotation(
        resolution.document,
        chains=tuple(tuple(spans[m.id] for m in e.mentions) for e in resolution.entities),
        links=tuple(
            MarkedLink(spans[link.anaphor.id], tuple(spans[m.id] for m in link.antecedents))
            for link in resolution.links
        ),
    )
