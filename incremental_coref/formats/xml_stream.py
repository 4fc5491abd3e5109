"""XML read a record at a time, and text made safe to write as XML.

No DTD or external entity is ever opened. A declared entity is short and names no other, so it
cannot multiply. Namespace prefixes are dropped.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from html.entities import html5
from typing import NamedTuple
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from incremental_coref.errors import InputError
from incremental_coref.formats import limits
from incremental_coref.formats.streams import CHUNK, Input, excerpt, open_text

_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f]")
_NO_CHARACTER = re.compile("[\ud800-\udfff\ufffe\uffff]")
_TEXT = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "\r": "&#13;"})
_ATTRIBUTE = _TEXT | str.maketrans({'"': "&quot;", "\n": "&#10;", "\t": "&#9;"})
_WRITE_IT_OUT = "Write the text in place of the entity."


class XmlRecord(NamedTuple):
    """An element and the line on which it starts."""

    line: int
    element: Element


def escape(text: str, *, attribute: bool = False) -> str:
    """Escape text. A character that XML forbids becomes one as wide, so that no offset moves."""
    text = _NO_CHARACTER.sub("\ufffd", _CONTROL.sub(" ", text))
    return text.translate(_ATTRIBUTE if attribute else _TEXT)


def xml_records(
    input: Input, tags: Collection[str], containers: Collection[str], format: str
) -> Iterator[XmlRecord | InputError]:
    """Yield each outermost element that has one of the tags.

    A file with none of the ``containers`` is not in the format, and raises InputError.
    """
    reader = _Reader(input, tags, containers)
    with open_text(input) as stream:
        chunk = stream.read(CHUNK)
        reader.lines_above = chunk.count("\n", 0, len(chunk) - len(chunk.lstrip()))
        chunk = chunk.lstrip() or " "
        try:
            while chunk:
                reader.feed(_CONTROL.sub(" ", chunk))
                yield from reader.take()
                chunk = stream.read(CHUNK)
            reader.feed("")
        except InputError:
            yield from reader.take()
            raise
    yield from reader.take()
    if not reader.recognised:
        cause = f"this XML, with the root {excerpt(reader.root)}, is not {format}"
        raise input.error(None, cause, "The XML formats are BioC, PubMed and JATS; see --from.")


class _Reader:
    """Builds the records from expat's events. A record that fails is skipped to its end tag."""

    def __init__(self, input: Input, tags: Collection[str], containers: Collection[str]) -> None:
        self.root, self.recognised, self.lines_above = "", False, 0
        self._input, self._tags, self._containers = input, tags, containers
        self._ready: list[XmlRecord | InputError] = []
        self._builder: TreeBuilder | None = None
        self._depth = self._record_depth = self._record_line = 0
        self._elements = self._characters = self._unparsed = 0
        self._parser = parser = expat.ParserCreate(intern=None)
        parser.buffer_text = parser.specified_attributes = True
        parser.UseForeignDTD(True)  # so that &alpha; is reported to us, not fatal
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        parser.EntityDeclHandler = self._declared
        parser.SkippedEntityHandler = self._undeclared
        parser.ExternalEntityRefHandler = self._external

    def feed(self, chunk: str) -> None:
        """Parse more; an empty chunk ends the file."""
        self._unparsed += len(chunk)
        try:
            self._parser.Parse(chunk, not chunk)
        except expat.ExpatError as error:
            cause = f"the XML is not well-formed ({expat.ErrorString(error.code)})"
            remedy = "Correct it; what follows was not read." if chunk else "Is the file cut off?"
            raise self._input.error(self._line, cause, remedy) from None
        if self._unparsed > limits.XML_TAG_CHARACTERS:
            cause = f"a tag, comment or DOCTYPE is over {limits.XML_TAG_CHARACTERS:,} characters"
            raise self._input.error(self._line, f"{cause}, the limit", "Close or shorten it.")

    def take(self) -> list[XmlRecord | InputError]:
        """Hand over the finished records."""
        ready, self._ready = self._ready, []
        return ready

    @property
    def _line(self) -> int:
        return self._parser.CurrentLineNumber + self.lines_above

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(":")[2]
        self._depth += 1
        if self._depth > limits.XML_DEPTH:
            cause = f"the XML is nested deeper than the limit of {limits.XML_DEPTH} elements"
            raise self._input.error(self._line, cause, "Look for tags that are not closed.")
        if not self._record_depth:
            self.root = self.root or tag
            self.recognised |= tag in self._containers
            if tag in self._tags:
                self._builder, self._elements, self._characters = TreeBuilder(), 0, 0
                self._record_depth, self._record_line = self._depth, self._line
        self._elements += 1 + len(attributes)
        self._count(len(name) + sum(len(key) + len(value) for key, value in attributes.items()))
        if self._builder:
            self._builder.start(tag, attributes)  # type: ignore[arg-type, unused-ignore]

    def _end(self, name: str) -> None:
        if self._builder:
            element = self._builder.end(name.rpartition(":")[2])
            if self._depth == self._record_depth:
                self._ready.append(XmlRecord(self._record_line, element))
        if self._depth == self._record_depth:
            self._builder, self._record_depth = None, 0
        self._depth -= 1

    def _text(self, text: str) -> None:
        self._count(len(text))
        if self._builder:
            self._builder.data(text)

    def _count(self, characters: int) -> None:
        self._unparsed = 0
        self._characters += characters
        if self._record_depth and not self._builder:
            shares = (
                self._characters / limits.RECORD_CHARACTERS,
                self._elements / limits.XML_ELEMENTS,
            )
            self._input.check_skipped(self._record_line, max(shares))
        elif self._builder and self._characters > limits.RECORD_CHARACTERS:
            self._too_large(limits.RECORD_CHARACTERS, "characters")
        elif self._builder and self._elements > limits.XML_ELEMENTS:
            self._too_large(limits.XML_ELEMENTS, "elements and attributes")

    def _too_large(self, limit: int, unit: str) -> None:
        self._fail(self._input.too_large(self._record_line, "record", limit, unit))

    def _fail(self, error: InputError) -> None:
        if self._builder:
            self._ready.append(error)
            self._builder = None

    def _declared(self, name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        value = "" if is_parameter else value or ""
        if len(value) > limits.XML_ENTITY_CHARACTERS or re.search("&[^#]", value):
            cause = (
                f"the XML entity {excerpt(name)} expands too far: the limit is"
                f" {limits.XML_ENTITY_CHARACTERS} characters and no other entity"
            )
            raise self._input.error(self._line, cause, _WRITE_IT_OUT)

    def _undeclared(self, name: str, is_parameter: bool) -> None:
        if character := html5.get(f"{name};"):
            self._text(character)
        else:
            cause = f"the XML entity {excerpt(name)} is unknown, and no DTD is loaded"
            self._fail(self._input.error(self._line, cause, _WRITE_IT_OUT))

    def _external(self, *_: object) -> int:
        cause = "the record uses an external XML entity, and those are never loaded"
        self._fail(self._input.error(self._line, cause, _WRITE_IT_OUT))
        return 1
