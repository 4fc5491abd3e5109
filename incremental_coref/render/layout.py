"""Lay mentions over the text as well-nested brackets, and give each entity its colour.

The pieces of text, joined, are the document. A mention that crosses the end of another is closed
there and opened again, so it comes in several stretches.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from incremental_coref.render.text import counted
from incremental_coref.resolution import Entity, Mention, Resolution


class Open(NamedTuple):
    """The start of a stretch of a mention; ``first`` if the mention itself starts here."""

    mention: Mention
    first: bool


class Close(NamedTuple):
    """The end of a stretch of a mention; ``last`` if the mention itself ends here."""

    mention: Mention
    last: bool


def brackets(resolution: Resolution) -> Iterator[str | Open | Close]:
    """Yield the text and the edges of its mentions in reading order."""
    text, position = resolution.text, 0
    coming = sorted(resolution.mentions, key=lambda m: (m.start, -m.end, m.id), reverse=True)
    ending = sorted((m.end for m in resolution.mentions), reverse=True)
    stack: list[Mention] = []
    while ending:
        opens = bool(coming) and coming[-1].start < ending[-1]
        offset = coming[-1].start if opens else ending[-1]
        if offset > position:
            yield text[position:offset]
            position = offset
        if opens:
            stack.append(coming.pop())
            yield Open(stack[-1], first=True)
            continue
        ending.pop()
        crossing = []
        while stack[-1].end > offset:
            crossing.append(stack.pop())
            yield Close(crossing[-1], last=False)
        yield Close(stack.pop(), last=True)
        for mention in reversed(crossing):
            stack.append(mention)
            yield Open(mention, first=False)
    yield text[position:]


def entity_of(resolution: Resolution) -> dict[int, Entity]:
    """Map each mention's id to its entity."""
    return {mention.id: entity for entity in resolution.entities for mention in entity.mentions}


def hue(entity: Entity) -> int:
    """Return an angle on the colour wheel. The golden angle keeps neighbours far apart."""
    return round(215 + entity.id * 137.508) % 360


def summary(resolution: Resolution) -> str:
    """Count the entities and links in words."""
    if not resolution.links:
        return "no coreference found"
    entities = counted(len(resolution.entities), "entity", "entities")
    return f"{entities}, {counted(len(resolution.links), 'link')}"
