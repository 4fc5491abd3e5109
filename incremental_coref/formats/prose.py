"""The running text of an XML element, as PubMed and JATS mark it up.

Inline tags vanish and keep their spaces. Runs of white space become one space. Tables, formulas,
references and raised citation numbers are not prose.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

_NOT_PROSE = frozenset(
    """table table-wrap table-wrap-group array disp-formula disp-formula-group math tex-math
    chem-struct-wrap code preformat ref-list fn fn-group label object-id graphic inline-graphic
    media alt-text long-desc permissions attrib supplementary-material sec-meta kwd-group
    element-citation mixed-citation citation index-term""".split()  # noqa: SIM905
)
_BLOCKS = frozenset({"p", "title", "term", "verse-line"})
_FLOATS = frozenset({"fig", "fig-group", "boxed-text"})
_NUMBERS = re.compile(r"[\d\s,–-]*")
_SPACE = re.compile(r"[ \t\r\n]+")
_INDENT = re.compile(r"(?<=[^ \t\r\n])\r?\n[ \t]*\Z")


def text_of(element: Element | None) -> str:
    """Return all the prose in an element, on one line."""
    return " ".join(text for _, text in paragraphs(element)) if element is not None else ""


def paragraphs(element: Element) -> Iterator[tuple[str, str]]:
    """Yield the tag and text of each block. A figure follows the paragraph that it interrupts."""
    pieces: list[str] = []
    floats: list[Element] = []
    for item in _walk(element):
        if isinstance(item, str):
            pieces.append(item)
        elif item.tag in _FLOATS:
            floats.append(item)
        else:
            yield from _block(element.tag, pieces)
            yield from paragraphs(item)
    yield from _block(element.tag, pieces)
    for figure in floats:
        yield from paragraphs(figure)


def _block(tag: str, pieces: list[str]) -> Iterator[tuple[str, str]]:
    if text := _SPACE.sub(" ", "".join(pieces)).strip():
        yield tag, text
    pieces.clear()


def _walk(element: Element) -> Iterator[str | Element]:
    """Yield the text, and the blocks inside it, in order."""
    before, cited = element.text or "", False
    for child in element:
        follows_citation, cited = cited, _is_raised_citation(child, before, cited)
        if not (cited and follows_citation and _NUMBERS.fullmatch(before)):
            # A pretty-printer puts a subscript on a line of its own.
            yield _INDENT.sub("", before) if child.tag in ("sub", "sup") else before
        if child.tag in _BLOCKS or child.tag in _FLOATS or child.tag == "sec":
            yield child
        elif child.tag in ("break", "disp-formula", "table-wrap"):
            yield " "
        elif child.tag not in _NOT_PROSE and not cited:
            yield from _walk(child)
        before = child.tail or ""
    yield before


def _is_raised_citation(element: Element, before: str, follows_one: bool) -> bool:
    """Say whether this is a mark such as the 12 of "in cells¹²", which would cling to the word."""
    xref = element.find("xref") if element.tag == "sup" else element
    if xref is None or xref.tag != "xref":
        return False
    if xref.get("ref-type") in ("fn", "table-fn") or xref is not element:
        return True
    clings = before[-1:].isalpha() or before[-1:] == "." or element.find("sup") is not None
    continues = follows_one and _NUMBERS.fullmatch(before)
    numeric = _NUMBERS.fullmatch("".join(element.itertext()))
    return xref.get("ref-type") == "bibr" and bool(numeric and (clings or continues))
