"""BioC JSON, streamed a document at a time.

A file holds collections or bare documents: one, a list of them, or one after another.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from incremental_coref.document import Document
from incremental_coref.errors import InputError
from incremental_coref.formats import bioc
from incremental_coref.formats.annotation import Annotation
from incremental_coref.formats.bioc_output import annotated, collection_of
from incremental_coref.formats.json_stream import JsonStream, dumps
from incremental_coref.formats.outcomes import each, strictly
from incremental_coref.formats.passages import Node
from incremental_coref.formats.streams import Input, open_text
from incremental_coref.formats.writer import Writer
from incremental_coref.resolution import Resolution

_LISTS = ("documents", "PubTator3")

# A document's line, its value, and those fields of its collection that have been read.
Found = tuple[int, Any, Node]


def read(input: Input) -> Iterator[Document | InputError]:
    """Yield the documents with their annotations as terms."""
    return each(_documents(input), lambda found: bioc.read_document(input, *found))


def read_coreference(input: Input, gold: Mapping[str | None, Document]) -> Iterator[Annotation]:
    """Yield the documents with the coreference that their relations state."""
    return (bioc.read_annotation(input, document) for document in strictly(read(input)))


def _documents(input: Input) -> Iterator[Found]:
    """Sorted keys put a collection's "source" after its documents; a file is then read twice."""
    first: Node | None = None
    for line, value, collection in _walk(input):
        if first is None:
            first = collection
            if collection and "source" not in collection and input.files:
                collection.update(_first_collection(input))
        yield line, value, dict(collection)


def _first_collection(input: Input) -> Node:
    first: Node | None = None
    with suppress(InputError):  # the main pass reports it
        for _, _, collection in _walk(input):
            first = collection if first is None else first
            if collection is not first:
                break
    return first or {}


def _walk(input: Input) -> Iterator[Found]:
    with open_text(input, None) as stream:
        cursor = JsonStream(input, stream)
        while first := cursor.peek():
            for _ in cursor.items() if first == "[" else [None]:
                yield from _object(input, cursor)


def _object(input: Input, cursor: JsonStream) -> Iterator[Found]:
    cursor.peek()
    line, fields, is_collection = cursor.line, Node(), False
    for key in cursor.keys():  # noqa: SIM118 (no dict)
        if key not in _LISTS:
            fields[key] = cursor.value()
            continue
        is_collection = True
        for _ in cursor.items():
            cursor.peek()
            yield cursor.line, cursor.value(), fields
    if "passages" in fields:
        yield line, fields, {}
    elif not is_collection:
        cause = 'this JSON has neither "documents" nor "passages", so it is not BioC'
        raise input.error(line, cause, "Name its format with --from.")


class BioCJSONWriter(Writer):
    """Writes one collection, a document a line."""

    extension = ".json"
    separator = ",\n"

    def header(self, first: Document | None = None) -> str:
        """Return the collection up to its documents."""
        return dumps(collection_of(first)).removesuffix("}") + ', "documents": [\n'

    def render(self, resolution: Resolution) -> str:
        """Return a document."""
        return dumps(annotated(resolution))

    def footer(self) -> str:
        """Return the closing brackets."""
        return "\n]}\n"
