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
from incremental_coref.parsers.tokenizer import SPACE, tokenize

PIECE_CHARACTERS = 4000
WIDEST_WRAP = 135
NARROWEST_WRAP = 16

SENTENCE_END = re.compile(rf"(?:[a-z]{{4}}|[A-Z]{{2}}|[)\]\d%])[.?!][{SPACE}]+(?=[A-Z])")

_BREAKS = r"\n\r\v\f\x85\u2028\u2029"
_LINE = re.compile(rf"[^{SPACE}](?:[^{_BREAKS}]*[^{SPACE}])?")
_BLANK_LINE = re.compile(r"[\n\v\x85\u2028][^\n]*?[\n\v\x85\u2028]|\r[^\n\r]*\r(?!\n)|[\f\u2029]")
_ITEM = re.compile(
    r"[•◦▪‣]|[-*] |#+ |\d{1,2}(?:\.\d{1,2})*[.)] [A-Z]|[A-Z][A-Z ]{3,30}: "
    r"|(?:Abstract|Summary|Background|Introduction|Methods|Results|Discussion|Conclusions?)$"
)
_OPENING = re.compile(
    r"(?:The|This|These|Those|An?|We|Our|It|Its|They|Their|He|She|In|To|Here|There|Although) "
    r"(?!situ|vi[tv])"
)
_UNFINISHED = re.compile(
    r"(?:[,;(/<=>-]|\b(?:the|an?|of|in|on|to|by|for|with|from|at|as|and|or|but|that|which|than"
    r"|is|are|was|were|its|their|between|via|into|both|al\.|Fig\.|Figure|Table))$"
)
_FINISHED = re.compile(r"[.?!][\"'”’)\]]*$")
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
        spans = [match.span() for match in _LINE.finditer(text, first, last)]
        lines = [_SPACES.sub(" ", text[start:end]) for start, end in spans]
        opening = 0
        for i, (_, end) in enumerate(spans):
            if (
                i + 1 == len(spans)
                or _BLANK_LINE.search(text, end, spans[i + 1][0])
                or _ends_block(lines, i, opens_block=i == opening)
            ):
                yield spans[opening][0], end
                opening = i + 1


def _ends_block(lines: list[str], i: int, *, opens_block: bool) -> bool:
    line, following = lines[i], lines[i + 1]
    first_word = following.partition(" ")[0]
    if _UNFINISHED.search(line[-12:]):
        return first_word in "•◦▪‣"
    if _ITEM.match(following) or line.startswith("#"):
        return True
    if first_word.islower() and first_word.rstrip(".,;:").isalpha():
        return False
    # A wrapped line is full: the next word would not have fitted on it.
    width = max(NARROWEST_WRAP, *map(len, lines[max(i - 1, 0) : i + 3]))
    full = width <= WIDEST_WRAP and len(line) + 1 + len(first_word) > 0.8 * width
    if _FINISHED.search(line[-6:]):
        return not full
    if _OPENING.match(following):
        return True
    starts_sentence = first_word[0].isupper() or (first_word[0].isalnum() and len(line) < width / 2)
    return not full and starts_sentence and (opens_block or first_word.istitle())


def pieces(text: str, block: Span) -> Iterator[Span]:
    """Cut a long block at plain sentence ends or, where it has none, between two words."""
    start, end = block
    while end - start > 2 * PIECE_CHARACTERS:
        middle = start + PIECE_CHARACTERS
        if found := SENTENCE_END.search(text, middle, middle + PIECE_CHARACTERS):
            cut = found.end()
        else:
            cut = next((a for a, _ in tokenize(text, start, end) if a >= middle), end)
        yield start, cut
        start = cut
    if start < end:
        yield start, end


def citation_marks(text: str, start: int, end: int) -> list[Span]:
    """Find the marks that cling to a word or full stop, as in ``a macrolide.[2][3] It``."""
    return [match.span() for match in _CITATION.finditer(text, start, end)]
