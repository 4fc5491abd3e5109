"""BioC XML, streamed a document at a time."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any
from xml.etree.ElementTree import Element

from incremental_coref.document import Document
from incremental_coref.errors import InputError
from incremental_coref.formats import bioc, json_stream
from incremental_coref.formats.annotation import Annotation
from incremental_coref.formats.bioc_output import annotated, collection_of
from incremental_coref.formats.outcomes import each, strictly
from incremental_coref.formats.passages import Node
from incremental_coref.formats.streams import Input
from incremental_coref.formats.writer import Writer
from incremental_coref.formats.xml_stream import escape, xml_records
from incremental_coref.resolution import Resolution

_COLLECTION = ("source", "date", "key", "infon")
_VALUES = ("source", "date", "key", "id", "offset", "text")
# What each element holds, in the order of the DTD: attributes, then children.
_CONTENT = {
    "collection": ((), ("source", "date", "key", "infon")),
    "document": ((), ("id", "infon", "passage", "annotation", "relation")),
    "passage": ((), ("infon", "offset", "text", "sentence", "annotation", "relation")),
    "sentence": ((), ("infon", "offset", "text", "annotation", "relation")),
    "annotation": (("id",), ("infon", "location", "text")),
    "relation": (("id",), ("infon", "node")),
    "location": (("offset", "length"), ()),
    "node": (("refid", "role"), ()),
}


def read(input: Input) -> Iterator[Document | InputError]:
    """Yield the documents with their annotations as terms."""
    return each(_documents(input), lambda found: bioc.read_document(input, *found))


def read_coreference(input: Input, gold: Mapping[str | None, Document]) -> Iterator[Annotation]:
    """Yield the documents with the coreference that their relations state."""
    return (bioc.read_annotation(input, document) for document in strictly(read(input)))


def _documents(input: Input) -> Iterator[tuple[int, Node, Node] | InputError]:
    collection: Node = {}
    head = Element("collection")
    for record in xml_records(input, ("document", *_COLLECTION), ("collection",), "BioC"):
        if isinstance(record, InputError):
            yield record
        elif record.element.tag == "document":
            collection = collection or _node(head)
            yield record.line, _node(record.element), collection
        elif not collection:
            head.append(record.element)


def _node(element: Element) -> Node:
    node: Node = dict(element.attrib)
    for name in _CONTENT[element.tag][1]:
        children = element.findall(name)
        if name == "infon":
            node["infons"] = _infons(children)
        elif name not in _VALUES:
            node[f"{name}s"] = [_node(child) for child in children]
        elif children:
            node[name] = "".join(children[0].itertext())
    return node


def _infons(elements: list[Element]) -> dict[str, str | list[str]]:
    """XML can repeat a key, and then its values are a list."""
    values: dict[str, list[str]] = {}
    for element in elements:
        values.setdefault(element.get("key", ""), []).append("".join(element.itertext()))
    return {key: texts if len(texts) > 1 else texts[0] for key, texts in values.items()}


class BioCXMLWriter(Writer):
    """Writes one collection."""

    extension = ".xml"

    def header(self, first: Document | None = None) -> str:
        """Return the declarations and the collection's fields."""
        *opening, _ = _lines("collection", collection_of(first), "")
        declarations = '<?xml version="1.0" encoding="UTF-8"?>\n'
        return declarations + '<!DOCTYPE collection SYSTEM "BioC.dtd">\n' + "".join(opening)

    def render(self, resolution: Resolution) -> str:
        """Return a document element."""
        return "".join(_lines("document", annotated(resolution), "  "))

    def footer(self) -> str:
        """Return the closing tag."""
        return "</collection>\n"


def _lines(tag: str, node: Node, indent: str) -> Iterator[str]:
    attributes, children = _CONTENT[tag]
    opening = tag + "".join(f' {name}="{_text(node[name], True)}"' for name in attributes)
    if not children:
        yield f"{indent}<{opening}/>\n"
        return
    yield f"{indent}<{opening}>\n"
    for name in children:
        if name == "infon":
            for key, values in node["infons"].items():
                for value in values if values and isinstance(values, list) else [values]:
                    yield f'{indent}  <infon key="{_text(key, True)}">{_text(value)}</infon>\n'
        elif name not in _VALUES:
            for child in node[f"{name}s"]:
                yield from _lines(name, child, indent + "  ")
        elif name != "text" or node[name] or tag != "passage" or not node["sentences"]:
            yield f"{indent}  <{name}>{_text(node[name])}</{name}>\n"
    yield f"{indent}</{tag}>\n"


def _text(value: Any, attribute: bool = False) -> str:
    text = value if isinstance(value, str) else "" if value is None else json_stream.dumps(value)
    return escape(text, attribute=attribute)
