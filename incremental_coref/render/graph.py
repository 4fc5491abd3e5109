"""The directed graph of mentions, links and entities, for networkx and as GraphML.

Nodes are ``m<id>`` and ``e<id>``. An edge's ``kind`` is ``link`` (anaphor to antecedent),
``member`` (mention to entity) or ``part`` (a split entity to each of its parts). Attributes are
strings and numbers, so every graph format can hold them.
"""

from __future__ import annotations

from collections.abc import Iterator
from hashlib import sha256
from html import escape
from typing import TYPE_CHECKING

from incremental_coref.render.text import features, visible
from incremental_coref.resolution import Resolution

if TYPE_CHECKING:
    import networkx

Attributes = dict[str, str | int | float]

_KEYS = {
    "node": {
        "document": "string",
        "kind": "string",
        "label": "string",
        "type": "string",
        "start": "int",
        "end": "int",
        "prototype": "string",
    },
    "edge": {"kind": "string", "rule": "string", "confidence": "double"},
}


def to_networkx(resolution: Resolution) -> networkx.DiGraph[str]:
    """Return the graph of one document."""
    import networkx

    graph: networkx.DiGraph[str] = networkx.DiGraph(document=resolution.id or "")
    graph.add_nodes_from(_nodes(resolution))
    graph.add_edges_from(_edges(resolution))
    return graph


def graphml_header() -> str:
    """Open a file of one graph: most readers ignore any graph after the first."""
    keys = "".join(
        f'  <key id="{owner}-{name}" for="{owner}" attr.name="{name}" attr.type="{kind}"/>\n'
        for owner, kinds in _KEYS.items()
        for name, kind in kinds.items()
    )
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n'
        f'{keys}  <graph edgedefault="directed">\n'
    )


def graphml_section(resolution: Resolution) -> str:
    """Return a document's nodes and edges. Node ids start with a digest of its id and text."""
    prefix = sha256(ascii((resolution.id, resolution.text)).encode()).hexdigest()[:16]
    document: Attributes = {"document": resolution.id or ""}
    nodes = (
        f'    <node id="{prefix}.{node}">{_data("node", document | attributes)}</node>\n'
        for node, attributes in _nodes(resolution)
    )
    edges = (
        f'    <edge source="{prefix}.{source}" target="{prefix}.{target}">'
        f"{_data('edge', attributes)}</edge>\n"
        for source, target, attributes in _edges(resolution)
    )
    return "".join((*nodes, *edges))


def graphml_footer() -> str:
    """Close the file."""
    return "  </graph>\n</graphml>\n"


def _nodes(resolution: Resolution) -> Iterator[tuple[str, Attributes]]:
    for m in resolution.mentions:
        span: Attributes = {"start": m.start, "end": m.end}
        yield f"m{m.id}", {"kind": "mention", "label": m.text, "type": m.type, **span}
    for e in resolution.entities:
        yield f"e{e.id}", {"kind": "entity", "label": e.name, "prototype": features(e.prototype)}


def _edges(resolution: Resolution) -> Iterator[tuple[str, str, Attributes]]:
    for link in resolution.links:
        reason: Attributes = {"kind": "link", "rule": link.rule, "confidence": link.confidence}
        for antecedent in link.antecedents:
            yield f"m{link.anaphor.id}", f"m{antecedent.id}", reason
    for entity in resolution.entities:
        for mention in entity.mentions:
            yield f"m{mention.id}", f"e{entity.id}", {"kind": "member"}
        for part in entity.parts:
            yield f"e{entity.id}", f"e{part}", {"kind": "part"}


def _data(owner: str, attributes: Attributes) -> str:
    return "".join(
        f'<data key="{owner}-{name}">{escape(visible(str(value)), quote=False)}</data>'
        for name, value in attributes.items()
    ).replace("\r", "&#13;")
