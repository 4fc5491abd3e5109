"""JATS, the XML of PubMed Central: an article's title, abstracts, body, appendices and captions.

Headings and paragraphs are passages, with a blank line between them.
"""

from __future__ import annotations

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from incremental_coref.document import Document
from incremental_coref.errors import InputError
from incremental_coref.formats import bioc
from incremental_coref.formats.outcomes import each
from incremental_coref.formats.prose import paragraphs, text_of
from incremental_coref.formats.streams import Input
from incremental_coref.formats.xml_stream import XmlRecord, xml_records

_PARTS = {
    "front/article-meta/title-group/article-title": "title",
    "front/article-meta/title-group/subtitle": "title",
    "front/article-meta/abstract": "abstract",
    "body": "paragraph",
    "back/sec": "paragraph",
    "back/app-group": "paragraph",
    "floats-group": "paragraph",
}


def read(input: Input) -> Iterator[Document | InputError]:
    """Yield the articles."""
    found = xml_records(input, ("article",), ("article", "pmc-articleset"), "JATS")
    return each(found, lambda record: _document(input, record))


def _document(input: Input, record: XmlRecord) -> Document:
    line, article = record
    if not any(child.tag in ("front", "body") for child in article):
        cause = "the <article> has neither <front> nor <body>, so it is not JATS"
        raise input.error(line, cause, "Convert it to plain text.")
    passages = [
        ({"type": "heading" if tag == "title" else kind}, text)
        for path, kind in _PARTS.items()
        for part in article.iterfind(path)
        for tag, text in paragraphs(part)
    ]
    return bioc.read_document(
        input, line, bioc.of_passages(_id(article) or input.stem, passages, 2)
    )


def _id(article: Element) -> str | None:
    """Return the PMC id, or else the PMID or DOI."""
    elements = article.iterfind("front/article-meta/article-id")
    ids = {element.get("pub-id-type"): text_of(element) for element in elements}
    if pmc := ids.get("pmc") or ids.get("pmcid"):
        return "PMC" + pmc.removeprefix("PMC")
    return ids.get("pmid") or ids.get("doi")
