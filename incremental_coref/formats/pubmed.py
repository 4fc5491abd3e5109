"""PubMed XML: a record is its title and the sections of its abstract, a line each.

A section's label is no part of the text; BioC output has it as an infon.
"""

from __future__ import annotations

from collections.abc import Iterator

from incremental_coref.document import Document
from incremental_coref.errors import InputError
from incremental_coref.formats import bioc
from incremental_coref.formats.outcomes import each
from incremental_coref.formats.prose import text_of
from incremental_coref.formats.streams import Input
from incremental_coref.formats.xml_stream import XmlRecord, xml_records

_RECORDS = ("MedlineCitation", "BookDocument")
_CONTAINERS = (*_RECORDS, "PubmedArticleSet", "PubmedBookArticleSet", "MedlineCitationSet")
_TITLES = ("Article/ArticleTitle", "ArticleTitle", "Book/BookTitle", "Article/VernacularTitle")
_ABSTRACTS = ("Article/Abstract/AbstractText", "Abstract/AbstractText")


def read(input: Input) -> Iterator[Document | InputError]:
    """Yield the articles and book chapters, by PMID. ``DeleteCitation`` holds no text."""
    found = xml_records(input, _RECORDS, _CONTAINERS, "PubMed")
    return each(found, lambda record: _document(input, record))


def _document(input: Input, record: XmlRecord) -> Document:
    line, citation = record
    title = next(filter(None, (text_of(citation.find(path)) for path in _TITLES)), "")
    passages = [({"type": "title"}, title)]
    for section in (section for path in _ABSTRACTS for section in citation.findall(path)):
        label = {"label": section.attrib["Label"]} if "Label" in section.attrib else {}
        passages.append(({"type": "abstract", **label}, text_of(section)))
    id = text_of(citation.find("PMID"))
    return bioc.read_document(input, line, bioc.of_passages(id, [p for p in passages if p[1]], 1))
