"""JSON Lines: a record a line, with ``text`` and optionally ``id`` and ``terms``.

An array of records, or indented ones, are read too. Output can be read again: as input, where its
mentions are ignored, and as a response to be scored.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any

from incremental_coref.document import Document, Span, Term
from incremental_coref.errors import InputError
from incremental_coref.formats import json_stream, limits
from incremental_coref.formats.annotation import Annotation, MarkedLink, MarkedSpan
from incremental_coref.formats.chains import connected
from incremental_coref.formats.lines import Overlong, numbered_lines
from incremental_coref.formats.offsets import whole_number
from incremental_coref.formats.outcomes import each, strictly
from incremental_coref.formats.streams import Input, excerpt, open_text, opened
from incremental_coref.formats.writer import Writer
from incremental_coref.resolution import SCHEMA, Resolution

_NOT_BY_LINE = re.compile(r"\s*(?:\[\s*(?:[{\]]|$)|\{[ \t]*[\r\n]\s*\")")

# A record's line, its position among the records, and its value.
Numbered = tuple[int, int, Any]


def read(input: Input) -> Iterator[Document | InputError]:
    """Yield the documents. One without an id is named by the file and its position in it."""
    return each(_values(input), lambda numbered: _document(input, *numbered))


def read_coreference(input: Input, gold: Mapping[str | None, Document]) -> Iterator[Annotation]:
    """Yield the links and entities of output records."""
    for line, position, record in strictly(_values(input)):
        document = _document(input, line, position, record)
        try:
            spans = {
                mention["id"]: _mention(input, line, mention, document.text)
                for mention in record["mentions"]
            }
            links = tuple(
                MarkedLink(spans[link["anaphor"]], tuple(spans[id] for id in link["antecedents"]))
                for link in record.get("links", ())
            )
            groups = [[spans[id] for id in each["mentions"]] for each in record.get("entities", ())]
        except (KeyError, TypeError) as error:
            detail = f"{error} is missing" if isinstance(error, KeyError) else "a type is wrong"
            cause = f"the record's mentions, links and entities cannot be read ({detail})"
            raise input.error(line, cause, "Give the output of resolve --to jsonl.") from None
        yield Annotation(document, connected(groups, () if groups else links), links)


def _values(input: Input) -> Iterator[Numbered | InputError]:
    with opened(input) as (head, whole):
        yield from _by_value(whole) if _NOT_BY_LINE.match(head) else _by_line(whole)


def _by_value(input: Input) -> Iterator[Numbered]:
    with open_text(input, None) as stream:
        cursor, position = json_stream.JsonStream(input, stream), 0
        while first := cursor.peek():
            for _ in cursor.items() if first == "[" else [None]:
                cursor.peek()
                yield cursor.line, (position := position + 1), cursor.value()


def _by_line(input: Input) -> Iterator[Numbered | InputError]:
    filled = (p for p in numbered_lines(input) if isinstance(p[1], Overlong) or p[1].strip())
    for position, (number, line) in enumerate(filled, 1):
        try:
            if isinstance(line, Overlong):
                raise input.too_large(number, "record", limits.RECORD_CHARACTERS, "characters")
            yield number, position, json_stream.loads(input, number, line)
        except InputError as error:
            yield error


def _document(input: Input, line: int, position: int, record: Any) -> Document:
    example = 'A record is {"id": "d1", "text": "..."}.'
    if not isinstance(record, dict):
        raise input.error(line, "the record is not a JSON object", example)
    id = record.get("id")
    if isinstance(id, bool | list | dict):
        raise input.error(line, "the id is neither a string nor a number", example)
    place = f"line {line}" if id is None else f"line {line} (id {excerpt(id)})"
    schema = record.get("schema")
    if isinstance(schema, int | float) and schema > SCHEMA:
        cause = f"the record has schema {excerpt(schema)}, and this version reads up to {SCHEMA}"
        raise input.error(place, cause, "Upgrade incremental-coref.")
    if not isinstance(text := record.get("text"), str):
        cause = '"text" is not a string' if "text" in record else 'the record has no "text"'
        raise input.error(place, cause, example)
    input.check_size(place, len(text))
    if not isinstance(terms := record.get("terms") or [], list):
        raise input.error(place, '"terms" is not a list', "Put the terms in [ and ].")
    return Document(
        json_stream.encodable(text),
        f"{input.stem}-{position}" if id in (None, "") else json_stream.encodable(str(id)),
        tuple(_term(input, place, term, text) for term in terms),
    )


def _term(input: Input, place: str, term: Any, text: str) -> Term:
    span = _span(input, place, term, text)
    type, identifier = (
        "" if term.get(key) is None else json_stream.encodable(str(term[key]))
        for key in ("type", "identifier")
    )
    return Term(*span, type.strip(), identifier.strip() or None)


def _mention(input: Input, line: int, mention: Any, text: str) -> MarkedSpan:
    span = _span(input, line, mention, text)
    head = dict(zip(("start", "end"), mention.get("head", ()), strict=False))
    return MarkedSpan((span,), _span(input, line, head, text) if head else None)


def _span(input: Input, place: int | str, value: Any, text: str) -> Span:
    offsets = [value.get(key) for key in ("start", "end")] if isinstance(value, dict) else []
    whole = [number for number in map(whole_number, offsets) if number is not None]
    if len(whole) != 2 or not whole[0] < whole[1] <= len(text):
        raise input.error(
            place,
            f"{excerpt(value)} is no span of the text's {len(text):,} characters",
            'Give "start" and "end" in code points, the end exclusive.',
        )
    return whole[0], whole[1]


class JsonLinesWriter(Writer):
    """Writes ``Resolution.to_dict``, a document a line."""

    extension = ".jsonl"

    def render(self, resolution: Resolution) -> str:
        """Return one line."""
        return json_stream.dumps(resolution.to_dict()) + "\n"
