"""A resolution for the terminal: the text with one colour an entity, and the links under it.

Colour is never the only sign: a mention is in brackets, with its entity's id as a subscript.
"""

from __future__ import annotations

from colorsys import hls_to_rgb

from rich.color import Color
from rich.console import Group, RenderableType
from rich.style import Style
from rich.table import Column, Table
from rich.text import Text

from incremental_coref.render.layout import Close, Open, brackets, entity_of, hue
from incremental_coref.render.terminal import heading, plain_table
from incremental_coref.render.text import counted, one_line, visible
from incremental_coref.resolution import Entity, Link, Resolution

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def pretty(resolution: Resolution) -> RenderableType:
    """Return the marked text and the table of links, for a rich console."""
    parts: list[RenderableType] = [heading(resolution), _marked(resolution)]
    if resolution.links:
        parts += [Text(), _links(resolution)]
    return Group(*parts, Text())


def _colour(entity: Entity) -> Style:
    """Return a middle tone, which can be read on a dark and on a light background."""
    red, green, blue = hls_to_rgb(hue(entity) / 360, 0.52, 0.62)
    return Style(color=Color.from_rgb(255 * red, 255 * green, 255 * blue))


def _marked(resolution: Resolution) -> Text:
    entities = entity_of(resolution)
    colours = {entity.id: _colour(entity) for entity in resolution.entities}
    text, styles = Text(), [Style.null()]
    for piece in brackets(resolution):
        if isinstance(piece, Open):
            styles.append(colours[entities[piece.mention.id].id])
            text.append("[" if piece.first else "", styles[-1])
        elif isinstance(piece, Close):
            label = f"]{entities[piece.mention.id].id}".translate(_SUBSCRIPTS)
            text.append(label if piece.last else "", styles.pop())
        else:
            text.append(visible(piece).replace("\r\n", "\n").replace("\r", "\n"), styles[-1])
    text.rstrip()
    return text


def _links(resolution: Resolution) -> Table:
    """Tabulate the links by entity. Those with the same words and rule share a row."""
    entities = entity_of(resolution)
    by_entity: dict[int, list[Link]] = {}
    for link in resolution.links:
        by_entity.setdefault(entities[link.anaphor.id].id, []).append(link)
    table = plain_table(
        Column("entity", overflow="fold"),
        Column("anaphor → antecedent", overflow="fold"),
        Column("rule", style="dim", overflow="fold"),
        Column("conf.", style="dim", justify="right", no_wrap=True),
    )
    for entity in resolution.entities:
        alike: dict[tuple[str, str], list[float]] = {}
        for link in by_entity.get(entity.id, ()):
            antecedents = " + ".join(one_line(m.text, 40) for m in link.antecedents)
            words = f"{one_line(link.anaphor.text, 40)} → {antecedents}"
            alike.setdefault((words, link.rule), []).append(link.confidence)
        label = Text(f"{entity.id} {one_line(entity.name, 30)}", _colour(entity))
        for (words, rule), confidences in alike.items():
            times = f"  ({counted(len(confidences), 'time')})" if len(confidences) > 1 else ""
            mean = sum(confidences) / len(confidences)
            table.add_row(
                label, Text.assemble(words, (times, "dim")), Text(visible(rule)), f"{mean:.2f}"
            )
            label = Text()
    return table
