"""PubTator: a title line, an abstract line, then a line for each term and relation.

A record is read as the BioC document that it stands for, so BioC output keeps all of it.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence

from incremental_coref.document import Document, Span
from incremental_coref.errors import InputError
from incremental_coref.formats import bioc
from incremental_coref.formats.lines import Record, records
from incremental_coref.formats.offsets import Ruler, best_ruler, quotes
from incremental_coref.formats.outcomes import each
from incremental_coref.formats.passages import Node
from incremental_coref.formats.streams import Input, excerpt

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
    texts, ruler = _best_spacing([text for _, text in passages], [term[1:3] for term in terms])
    passages = [(infons, text) for (infons, _), text in zip(passages, texts, strict=True)]
    document: Node = bioc.of_passages(id or "", passages, 1) | {"relations": relations}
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


def _best_spacing(
    texts: list[str], quoted: Sequence[tuple[Sequence[Span], str]]
) -> tuple[list[str], Ruler]:
    """An editor may add or strip a space after the title, which moves every later offset."""
    stripped = [text.rstrip() for text in texts]
    choices = []
    for choice in (texts, stripped, [text + " " for text in stripped[:1]] + stripped[1:]):
        ruler = best_ruler(whole := "\n".join(choice), quoted)
        held = sum(quotes(whole, ruler.spans(parts), quote) for parts, quote in quoted)
        choices.append((held, choice, ruler))
        if held == len(quoted):
            break
    return max(choices, key=lambda choice: choice[0])[1:]
