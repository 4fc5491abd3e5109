"""Translate between our offsets, which count code points, and those of other tools.

A file does not say what its offsets count. The texts that it quotes beside them do.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from incremental_coref.document import Span

_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_WHOLE_NUMBER = re.compile(r"\s*([0-9]{1,12})(?:\.0+)?\s*")
_ELLIPSIS = re.compile(r"\[\.\.\.\]|\.\.\.|…")


class Unit(NamedTuple):
    """A way to count: in an ``encoding``'s code units, CRLF as one, after a byte order mark."""

    encoding: str | None = None
    crlf_is_one: bool = False
    counts_mark: bool = False

    def width(self, piece: str) -> int:
        """Return the count for one character, or for CRLF."""
        if piece == "\r\n":
            return 1 if self.crlf_is_one else 2
        if self.encoding is None:
            return 1
        size = len(piece.encode(self.encoding, "surrogatepass"))
        return size if self.encoding == "utf-8" else size // 2


CODE_POINTS = Unit()
BYTES = Unit("utf-8")
UTF_16 = Unit("utf-16-le")
UNITS = tuple(
    Unit(encoding, crlf, mark)
    for mark in (False, True)
    for encoding in (None, BYTES.encoding, UTF_16.encoding)
    for crlf in (False, True)
)


class Ruler:
    """One text, measured in one unit."""

    def __init__(self, text: str, unit: Unit) -> None:
        self.unit = unit
        shift = unit.width("\ufeff") if unit.counts_mark else 0
        self._ours, self._theirs = [0], [shift]
        if unit.encoding or unit.crlf_is_one:
            for match in re.finditer(r"\r\n|[^\x00-\x7f]", text):
                if difference := unit.width(match[0]) - len(match[0]):
                    shift += difference
                    self._ours.append(match.end())
                    self._theirs.append(match.end() + shift)

    def theirs(self, offset: int) -> int:
        """Return our offset in the unit."""
        return _carry(offset, self._ours, self._theirs)

    def ours(self, offset: int) -> int:
        """Return an offset in the unit as ours."""
        return _carry(offset, self._theirs, self._ours)

    def spans(self, parts: Iterable[Span]) -> tuple[Span, ...]:
        """Return spans in the unit as ours."""
        return tuple((self.ours(start), self.ours(end)) for start, end in parts)


def _carry(offset: int, here: list[int], there: list[int]) -> int:
    index = max(bisect_right(here, offset) - 1, 0)
    return offset - here[index] + there[index]


def whole_number(value: object) -> int | None:
    """Return an offset however it was saved: 7, "7" or 7.0. Anything else gives None."""
    match = isinstance(value, str | int | float) and _WHOLE_NUMBER.fullmatch(str(value))
    return int(match[1]) if match else None


def inside(text: str, parts: Sequence[Span]) -> bool:
    """Say whether all parts lie in the text."""
    return all(0 <= start <= end <= len(text) for start, end in parts)


def quotes(text: str, parts: Sequence[Span], quote: str) -> bool:
    """Say whether the parts read as the quote, or as a spelling of it: "TNF-a" for "TNF-α"."""
    if not inside(text, parts):
        return False
    found = " ".join(text[start:end] for start, end in parts)
    if found == quote or not quote:
        return True
    if len(parts) > 1:
        if text[min(parts)[0] : max(parts)[1]] == quote:
            return True
        found, quote = _ELLIPSIS.sub("", found), _ELLIPSIS.sub("", quote)
    if found != found.strip() and quote == quote.strip():
        return False  # a shifted span that happens to have lost only white space
    pieces = _NOT_ASCII.split("".join(found.split()).lower())
    quote = "".join(quote.split()).lower()
    if len(pieces) == 1 or not quote.startswith(pieces[0]):
        return pieces == [quote]
    position = len(pieces[0])
    for piece in pieces[1:-1]:
        if (position := quote.find(piece, position)) < 0:
            return False
        position += len(piece)
    return quote[position:].endswith(pieces[-1])


def agreement(text: str, parts: Sequence[Span], quote: str) -> int:
    """Weigh a quote as evidence for a unit: 2 if it is exact, 1 if it is a spelling, else 0."""
    if not quotes(text, parts, quote):
        return 0
    return 2 if " ".join(text[start:end] for start, end in parts) == quote else 1


def best_ruler(text: str, quoted: Sequence[tuple[Sequence[Span], str]]) -> Ruler:
    """Return the ruler under which most quotes hold; of equals, the plainest."""
    best, most = Ruler(text, CODE_POINTS), -1
    for unit in UNITS:
        ruler = Ruler(text, unit)
        weights = [agreement(text, ruler.spans(parts), quote) for parts, quote in quoted]
        if sum(weights) > most:
            best, most = ruler, sum(weights)
        if all(weight == 2 for weight in weights):
            break
    return best
