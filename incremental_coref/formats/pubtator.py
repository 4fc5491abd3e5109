"""PubTator: a title line, an abstract line, then a line for each term and relation.

A record is read as the BioC document that it stands for, so BioC output keeps all of it.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator

from incremental_coref.document import Document
from incremental_coref.errors import InputError
from incremental_coref.formats import bioc
from incremental_coref.formats.offsets import best_ruler
from incremental_coref.formats.outcomes import each
from incremental_coref.formats.passages import Node
from incremental_coref.formats.streams import Input, Record, excerpt, records

_PASSAGE = re.compile(r"([^\t|]+)\|([a-z])\|")
_OFFSET = re.compile("[0-9]{1,12}")
_PASSAGE_TYPES = {"t": "title", "a": "abstract"}
_TERM_COLUMNS = ("type", "identifier", "individual mentions")
_RELATION_COLUMNS = ("type", "entity1", "entity2", "novel")


def read(input: Input) -> Iterator[Document | InputError]:
    """Yield the records, with one line break between title and abstract."""
    current = None

    def starts(line: str) -> bool:
        nonlocal current
        if not (passage := _PASSAGE.match(line)):
            return False
        previous, current = current, passage[1]
        return passage[2] == "t" or current != previous

    return each(records(input, starts), lambda record: _document(input, record))


def _document(input: Input, record: Record) -> Document:
    id, passages, terms, relations = None, [], [], list[Node]()
    for number, line in record.numbered():
        owner, *cells = line.rstrip().split("\t")
        if passage := _PASSAGE.match(line):
            id = passage[1].strip()
            kind = _PASSAGE_TYPES.get(passage[2], "paragraph")
            passages.append(({"type": kind}, line[passage.end() :]))
        elif not line.strip():
            continue
        elif owner.strip() == id and len(cells) > 2 and all(map(_OFFSET.fullmatch, cells[:2])):
            terms.append((number, [(int(cells[0]), int(cells[1]))], cells[2], cells[3:]))
        elif owner.strip() == id and 2 < len(cells) < 5 and re.match("[A-Za-z]", cells[0]):
            infons = dict(zip(_RELATION_COLUMNS, cells, strict=False))
            relations.append({"id": f"R{len(relations) + 1}", "infons": infons})
        else:
            cause = f"{excerpt(line)} is no PubTator line" + (f" of {excerpt(id)}" if id else "")
            remedy = (
                "Write ID|t|title and ID|a|abstract, then ID, start, end, text, type with tabs."
            )
            raise input.error(number, cause, remedy)
    document: Node = bioc.of_passages(id or "", passages, 1) | {"relations": relations}
    text = "\n".join(text for _, text in passages)
    ruler = best_ruler(text, [(parts, quote) for _, parts, quote, _ in terms])
    offsets, lines = [passage["offset"] for passage in document["passages"]], {}
    for index, (number, parts, quote, rest) in enumerate(terms, 1):
        ((start, end),) = ruler.spans(parts)
        lines[str(index)] = number
        home = document["passages"][bisect_right(offsets, start) - 1]
        home["annotations"].append(
            {
                "id": str(index),
                "infons": dict(zip(_TERM_COLUMNS, rest, strict=False)),
                "text": quote,
                "locations": [{"offset": start, "length": end - start}],
            }
        )
    return bioc.read_document(input, record.line, document, lines=lines)
