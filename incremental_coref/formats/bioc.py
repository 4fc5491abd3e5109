"""Read BioC documents, whatever they came in: XML, JSON, PubTator, PubMed or JATS.

A document is held as BioC JSON has it, so that the writer can give back keys that we don't know.
"""

from __future__ import annotations

import logging
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from incremental_coref.document import Document
from incremental_coref.formats import terms
from incremental_coref.formats.annotation import Annotation, MarkedSpan
from incremental_coref.formats.chains import Relation, stated
from incremental_coref.formats.json_stream import encodable
from incremental_coref.formats.offsets import CODE_POINTS, Unit, inside, quotes, whole_number
from incremental_coref.formats.passages import Layout, Node, best_layout, nodes
from incremental_coref.formats.streams import Input, excerpt

# The infon on all that we add, and on a document whose input had coreference of its own.
RESOLVER = ("resolver", "incremental-coref")

_IDENTIFIERS = ("identifier", "cui", "mesh", "ncbigene", "conceptid", "normalizedid", "id", "omim")
_FIELDS: dict[str, dict[str, type]] = {
    "documents": {"id": str, "infons": dict, "passages": list},
    "passages": {"infons": dict, "offset": int, "text": str, "sentences": list},
    "sentences": {"infons": dict, "offset": int, "text": str},
    "annotations": {"id": str, "infons": dict, "text": str, "locations": list},
    "relations": {"id": str, "infons": dict, "nodes": list},
    "locations": {"offset": int, "length": int},
    "nodes": {"refid": str, "role": str},
}
for _holder in ("documents", "passages", "sentences"):
    _FIELDS[_holder] |= {"annotations": list, "relations": list}
_KINDS = {str: "text", int: "a whole number from 0", dict: "an object", list: "a list"}

_log = logging.getLogger("incremental_coref")


@dataclass(frozen=True, slots=True)
class Source(terms.Marked):
    """A BioC document, the fields of its collection, and what its offsets count."""

    document: Node
    collection: Node
    unit: Unit


def of_passages(id: str, passages: Iterable[tuple[dict[str, str], str]], gap: int) -> Node:
    """Return a BioC document of infons and texts, with ``gap`` characters between them."""
    document: Node = {"id": id, "passages": []}
    offset = 0
    for infons, text in passages:
        document["passages"].append({"infons": infons, "offset": offset, "text": text})
        offset += len(text) + gap
    return _checked("documents", document)


def read_document(
    input: Input,
    line: int,
    value: Any,
    collection: Node | None = None,
    lines: Mapping[str, int] | None = None,
) -> Document:
    """Return the document that starts on a line. ``lines`` may place its annotations, by id."""
    named = isinstance(value, dict) and value.get("id")
    place = f"line {line}" + (f" (document {excerpt(named)})" if named else "")
    try:
        document = _checked("documents", value)
    except ValueError as error:
        raise input.error(place, str(error), "Correct the BioC document.") from None
    layout = Layout(document, CODE_POINTS)
    input.check_size(place, layout.size)
    layout = best_layout(document, layout, layout.text())
    text, marks = layout.text(), []
    for holder in nodes(document):
        for annotation in holder["annotations"]:
            parts, quote = layout.parts(holder, annotation), annotation["text"]
            if not parts or terms.is_mention(type_of(annotation)):
                continue
            if quotes(text, parts, quote):
                marks.append(terms.Mark(parts, type_of(annotation), _identifier(annotation)))
                continue
            where = (lines or {}).get(annotation["id"], place)
            cause = f"annotation {excerpt(annotation['id'])} quotes {excerpt(quote)}, but"
            if not inside(text, parts):
                raise input.error(where, f"{cause} lies outside the text", "Correct its offsets.")
            cause += f" the text there is {excerpt(text[parts[0][0] : parts[-1][1]])}"
            _log.warning("%s", input.error(where, cause, "It is not used as a term."))
    return Document(
        text,
        document["id"].strip() or f"{input.stem}-{line}",
        terms.of_marks(text, marks),
        breaks=tuple(block.start for block in layout.blocks[1:]),
        source=Source(tuple(marks), document, collection or {}, layout.unit),
    )


def read_annotation(input: Input, document: Document) -> Annotation:
    """Return the coreference that relations state; in our own output, only that which we added."""
    root = document.source.document
    layout = Layout(root, document.source.unit)
    spans, mentions, relations = {}, [], list[Relation]()
    for holder in nodes(root):
        for annotation in holder["annotations"]:
            if parts := tuple(sorted(layout.parts(holder, annotation))):
                spans[annotation["id"]] = MarkedSpan(parts)
                if states_coreference(annotation) and (is_ours(annotation) or not is_ours(root)):
                    mentions.append(spans[annotation["id"]])
    for relation in (relation for holder in nodes(root) for relation in holder["relations"]):
        if states_coreference(relation) and (is_ours(relation) or not is_ours(root)):
            try:
                relations.append([(n["role"], spans[n["refid"]]) for n in relation["nodes"]])
            except KeyError as missing:
                cause = f"a relation refers to {missing}, which is no annotation with a location"
                raise input.error(f"document {excerpt(document.id)}", cause, "Add it.") from None
    return stated(document, mentions, relations)


def type_of(item: Node) -> str:
    """Return the type of an annotation or relation."""
    infons = item["infons"]
    return encodable(str(infons.get("type") or infons.get("Type") or infons.get("relation") or ""))


def states_coreference(item: Node) -> bool:
    """Say whether an annotation is a mention, or a relation a link or chain."""
    return (terms.is_mention if "locations" in item else terms.is_coreference)(type_of(item))


def is_ours(item: Node) -> bool:
    """Say whether an item has our infon."""
    return bool(item["infons"].get(RESOLVER[0]) == RESOLVER[1])


def _identifier(annotation: Node) -> str | None:
    infons = {re.sub(r"[\W_]", "", key.lower()): v for key, v in annotation["infons"].items()}
    return next((encodable(str(infons[key])) for key in _IDENTIFIERS if infons.get(key)), None)


def _checked(kind: str, value: Any) -> Node:
    """Return a node with all its fields present and of the right type, or raise ValueError."""
    if not isinstance(value, dict):
        raise ValueError(f"one of the {kind} is not an object")
    node = dict(value)
    for name, wanted in _FIELDS[kind].items():
        field: Any = node.get(name)
        if wanted is int and whole_number(field) is not None:
            node[name] = whole_number(field)
        elif wanted is str and isinstance(field, str | int):
            node[name] = encodable(str(field))
        elif wanted is int or type(field) not in (wanted, type(None)):
            found = "missing" if field is None else excerpt(field)
            raise ValueError(f"the {name} of one of the {kind} is {found}, not {_KINDS[wanted]}")
        elif wanted is list:
            node[name] = [_checked(name, child) for child in field or ()]
        else:
            node[name] = field or wanted()
    return node
