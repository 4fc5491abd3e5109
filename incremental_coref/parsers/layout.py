"""Read the layout of plain text: blocks, citation marks, and where a long block may be cut.

No sentence crosses the edge of a block. A blank line ends one, and so does a line break after a
heading or before a list item; the line break of hard-wrapped text does not. The decision looks at
neighbouring lines only. Nothing here changes the text, so no offset moves.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from incremental_coref.document import Span
from incremental_coref.parsers.tokenizer import SPACE

PIECE_CHARACTERS = 4000
WIDEST_WRAP = 135
NARROWEST_WRAP = 36

_BREAKS = r"\n\r\v\f\x85\u2028\u2029"
_LINE = re.compile(rf"[^{SPACE}](?:[^{_BREAKS}]*[^{SPACE}])?")
_BLANK_LINE = re.compile(r"[\n\v\x85\u2028][^\n]*?[\n\v\x85\u2028]|\r[^\n\r]*\r(?!\n)|[\f\u2029]")
_ITEM = re.compile(r"(?:[•◦▪‣]|[-*] |#+ |\d{1,2}(?:\.\d{1,2})*[.)] +[A-Z]|[A-Z][A-Z ]{3,30}: )")
_OPENING = re.compile(
    r"(?:The|This|These|Those|An?|We|Our|It|Its|They|Their|He|She|In|To|Here|There|Although)\s"
)
_UNFINISHED = re.compile(
    r"(?:[,;(/=-]|\b(?:the|an?|of|in|on|to|by|for|with|from|at|as|and|or|but|that|which|than"
    r"|is|are|was|were|its|their|between|via|into|both|al\.))$"
)
_FINISHED = re.compile(r"[.?!][\"'”’)\]]*$")
_SENTENCE_END = re.compile(r"(?:[a-z]{4}|[)\]\d])[.?!]\s+(?=[A-Z][a-z]*\s)")
_SPACES = re.compile(rf"[{SPACE}]+")

_NUMBERS = r"\d{1,3}(?:[,–-] ?\d{1,3}){0,20}"
_MARK = rf"\[(?:{_NUMBERS}|[a-z]|(?:note|nb) \d+|[a-z]+ needed)\]"
_CITATION = re.compile(
    rf"(?:(?<=[\w.,;:!?)\"”’])|(?<=[a-z]{{3}}\. )){_MARK}(?:,?{_MARK}){{0,20}}(?![\w-])"
    rf"|(?<=[a-z]{{4}}\.){_NUMBERS}(?=\s+[A-Z]|\s*$)"
)


def blocks(text: str, breaks: Sequence[int] = ()) -> Iterator[Span]:
    """Yield the paragraphs, headings and list items of ``text``, without the space around them."""
    edges = sorted({0, len(text), *(offset for offset in breaks if 0 < offset < len(text))})
    for first, last in pairwise(edges):
        lines = [match.span() for match in _LINE.finditer(text, first, last)]
        start = 0
        for i in range(len(lines)):
            if i + 1 == len(lines) or _ends_block(text, lines, i, opens_block=i == start):
                yield lines[start][0], lines[i][1]
                start = i + 1


def _ends_block(text: str, lines: list[Span], i: int, *, opens_block: bool) -> bool:
    line, following = text[slice(*lines[i])], text[slice(*lines[i + 1])]
    if _BLANK_LINE.search(text, lines[i][1], lines[i + 1][0]):
        return True
    first_word = following.split(None, 1)[0]
    if _UNFINISHED.search(line[-12:]):
        return first_word in "•◦▪‣"
    if _ITEM.match(following) or line.startswith("#"):
        return True
    if first_word.islower() and first_word.rstrip(".,;:").isalpha():
        return False
    # A wrapped line is full: the next word would not have fitted on it.
    width = max(NARROWEST_WRAP, *(end - start for start, end in lines[max(i - 1, 0) : i + 3]))
    full = width <= WIDEST_WRAP and len(line) + 1 + len(first_word) > 0.8 * width
    if _FINISHED.search(line[-6:]):
        return not full
    if _OPENING.match(following):
        return True
    starts_sentence = first_word[0].isupper() or (first_word[0].isalnum() and len(line) < width / 2)
    return not full and starts_sentence and (opens_block or first_word.istitle())


def pieces(text: str, block: Span) -> Iterator[Span]:
    """Cut a long block at plain sentence ends or, where it has none, at a space."""
    start, end = block
    while end - start > 2 * PIECE_CHARACTERS:
        middle, limit = start + PIECE_CHARACTERS, start + 2 * PIECE_CHARACTERS
        cut = _SENTENCE_END.search(text, middle, limit) or _SPACES.search(text, middle, end)
        if cut is None:
            break
        yield start, cut.end()
        start = cut.end()
    yield start, end


def citation_marks(text: str, start: int, end: int) -> list[Span]:
    """Find the marks that cling to a word or full stop, as in ``a macrolide.[2][3] It``."""
    return [match.span() for match in _CITATION.finditer(text, start, end)]
