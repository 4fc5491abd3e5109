"""A self-contained HTML page, and the same view as a fragment for a notebook.

The user's text stands only in escaped text and attributes, never in the script or the styles. The
page's security policy allows that one script and no request. Nothing has an ``id``, so sections and
fragments can be joined freely.
"""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterable, Iterator
from functools import cache
from hashlib import sha256
from html import escape
from importlib.resources import files

from incremental_coref.render.layout import Close, Open, brackets, entity_of, hue, summary
from incremental_coref.render.text import counted, features, one_line, visible
from incremental_coref.resolution import Entity, Link, Resolution

_LONG_LIST = 12  # entities; a longer list gets a search box


def page(resolutions: Iterable[Resolution]) -> str:
    """Return one page that shows all the documents."""
    return "".join((header(), *map(section, resolutions), footer()))


def fragment(resolution: Resolution) -> str:
    """Return one document with its styles and script, to be placed in another page."""
    style, script = _asset("page.css"), _asset("page.js")
    no_math = "tex2jax_ignore mathjax_ignore"  # a notebook would typeset what lies between two $
    view = f'<div class="{no_math}">{section(resolution)}</div>'
    return f"<style>{style}</style>\n{view}<script>{script}</script>\n"


def header() -> str:
    """Open the page."""
    script = _asset("page.js")
    digest = b64encode(sha256(script.encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{digest}'"
    return (
        '<!DOCTYPE html>\n<html lang="en" class="icoref-page">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
        f"<title>Coreference</title>\n<style>{_asset('page.css')}</style>\n"
        f"<script>{script}</script>\n</head>\n<body>\n<main>\n"
    )


def section(resolution: Resolution) -> str:
    """Return one document: its marked text and the list of its entities."""
    title = "" if resolution.id is None else f"<h2>{_escape(resolution.id)}</h2>"
    return (
        f'<article class="icoref">\n<header>{title}<p>{summary(resolution)}</p></header>\n'
        f'<div class="icoref-columns">\n{_side_list(resolution)}'
        f'<div class="icoref-text">{"".join(_marked(resolution))}</div>\n</div>\n'
        '<div class="icoref-reason" role="status" hidden></div>\n</article>\n'
    )


def footer() -> str:
    """Close the page."""
    return "</main>\n</body>\n</html>\n"


@cache
def _asset(name: str) -> str:
    return "\n" + files("incremental_coref.render").joinpath(name).read_text(encoding="utf-8")


def _escape(text: str) -> str:
    return escape(visible(text)).replace("\r", "&#13;")


def _colour(entity: Entity) -> str:
    return f'data-entity="{entity.id}" style="--hue:{hue(entity)}"'


def _marked(resolution: Resolution) -> Iterator[str]:
    entities = entity_of(resolution)
    links = {link.anaphor.id: link for link in resolution.links}
    for piece in brackets(resolution):
        if isinstance(piece, Open):
            mention = piece.mention
            entity, link = entities[mention.id], links.get(mention.id)
            targets = " ".join(str(m.id) for m in link.antecedents) if link else ""
            yield (
                f'<mark {_colour(entity)} data-mention="{mention.id}" data-to="{targets}" '
                f'tabindex="{0 if piece.first else -1}" title="{_escape(_reason(entity, link))}">'
            )
        elif isinstance(piece, Close):
            yield "</mark>"
        else:
            yield _escape(piece)


def _reason(entity: Entity, link: Link | None) -> str:
    """Say why a mention is in its entity: a headline, then lines of detail."""
    lines = [one_line(entity.name)]
    if link:
        antecedents = " and ".join(f"“{one_line(m.text)}”" for m in link.antecedents)
        lines += [f"refers to {antecedents}", f"{link.rule} · confidence {link.confidence:.2f}"]
    else:
        lines += ["starts the chain"]
    return "\n".join(lines)


def _side_list(resolution: Resolution) -> str:
    if not resolution.entities:
        return ""
    items = "".join(
        f'<li><button type="button" {_colour(entity)} title="{_escape(_about(entity))}">'
        f"<span>{_escape(one_line(entity.name))}</span><small>{len(entity.mentions)}</small>"
        "</button></li>\n"
        for entity in sorted(resolution.entities, key=lambda entity: -len(entity.mentions))
    )
    search = '<input type="search" placeholder="Find an entity" aria-label="Find an entity">'
    return (
        f'<aside aria-label="Entities">{search if len(resolution.entities) > _LONG_LIST else ""}'
        f"<ul>\n{items}</ul><p>Click to hold a chain, <kbd>←</kbd> <kbd>→</kbd> to follow it, "
        "<kbd>Esc</kbd> to let go.</p></aside>\n"
    )


def _about(entity: Entity) -> str:
    lines = one_line(entity.name), counted(len(entity.mentions), "mention")
    return "\n".join((*lines, features(entity.prototype))).strip()
