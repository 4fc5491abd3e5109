"""Add a resolution to the BioC document that it came from, or to a new one.

All of the input stays, but for what an earlier run added. Offsets are in the input's unit.
"""

from __future__ import annotations

from collections.abc import Iterable
from itertools import count

from incremental_coref.document import Document
from incremental_coref.formats import bioc, terms
from incremental_coref.formats.offsets import CODE_POINTS
from incremental_coref.formats.passages import Layout, Node, nodes
from incremental_coref.formats.writer import UNNAMED
from incremental_coref.resolution import Mention, Resolution

_OURS = dict([bioc.RESOLVER])


def collection_of(first: Document | None) -> Node:
    """Return a collection without documents, with the fields of the first one's own."""
    given = first.source.collection if first and isinstance(first.source, bioc.Source) else {}
    infons = given["infons"] if isinstance(given.get("infons"), dict) else {}
    return {"source": "", "date": "", "key": "", **given, "infons": infons}


def annotated(resolution: Resolution) -> Node:
    """Return the document with an annotation a mention, and a relation a link and an entity."""
    source = resolution.document.source
    if isinstance(source, bioc.Source):
        document = _without_ours(source.document, "passages", "sentences")
        layout = Layout(document, source.unit)
    else:
        document = _new(resolution.document)
        layout = Layout(document, CODE_POINTS)
    held = [item for n in nodes(document) for item in n["annotations"] + n["relations"]]
    if any(map(bioc.states_coreference, held)):
        document["infons"] = document["infons"] | _OURS
    taken = {item["id"] for item in held}
    free = (id for number in count(1) if (id := f"C{number}") not in taken)
    ids = [next(free) for _ in resolution.mentions]
    entities = {m.id: str(entity.id) for entity in resolution.entities for m in entity.mentions}
    for mention in sorted(resolution.mentions, key=lambda m: (m.start, m.end)):
        holder, location = layout.location(mention.start, mention.end)
        infons = {"type": "Mention", "form": mention.type, "entity": entities.get(mention.id, "")}
        annotation = {"id": ids[mention.id], "infons": infons | _OURS, "text": mention.text}
        holder["annotations"].append(annotation | {"locations": [location]})

    def relate(infons: dict[str, str], roles: Iterable[tuple[str, Mention]]) -> None:
        members = [{"refid": ids[mention.id], "role": role} for role, mention in roles]
        document["relations"].append({"id": next(free), "infons": infons | _OURS, "nodes": members})

    for link in resolution.links:
        relate(
            {"type": "Coreference", "rule": link.rule, "confidence": str(link.confidence)},
            [("Anaphor", link.anaphor), *(("Antecedent", m) for m in link.antecedents)],
        )
    for entity in resolution.entities:
        if len(entity.mentions) > 1:
            infons = {"type": "CoreferenceChain", "entity": str(entity.id), "name": entity.name}
            relate(infons, (("Member", mention) for mention in entity.mentions))
    return document


def _without_ours(node: Node, *below: str) -> Node:
    """Copy a node, and the levels below it, so that the input is never changed."""
    copy = dict(node)
    for key in ("annotations", "relations"):
        copy[key] = [item for item in node[key] if not bioc.is_ours(item)]
    if below:
        copy[below[0]] = [_without_ours(child, *below[1:]) for child in node[below[0]]]
    return copy


def _new(document: Document) -> Node:
    """Return a document from another format as one passage, with its annotations."""
    root = bioc.of_passages(document.id or UNNAMED, [({"type": "text"}, document.text)], 0)
    root["passages"][0]["annotations"] = [
        {
            "id": f"T{number}",
            "infons": {"type": type} | ({"identifier": identifier} if identifier else {}),
            "text": document.text[min(parts)[0] : max(parts)[1]],
            "locations": [{"offset": start, "length": end - start} for start, end in parts],
        }
        for number, (parts, type, identifier) in enumerate(terms.marks_of(document), 1)
    ]
    return root
