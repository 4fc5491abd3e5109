"""Lay a BioC document's passages out as one text, and translate offsets both ways.

Where the file counts code points and its passages do not overlap, its offsets are the text's: a
gap is filled with white space. Each passage is measured from its own offset, so an error in one
does not move the next.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from incremental_coref.document import Span
from incremental_coref.formats.offsets import BYTES, CODE_POINTS, UTF_16, Ruler, Unit, agreement

Node = dict[str, Any]

_WIDEST_GAP = 1_000_000


class Block(NamedTuple):
    """A passage or sentence that has text. ``start`` is our offset of it."""

    node: Node
    start: int
    ruler: Ruler

    @property
    def offset(self) -> int:
        """The file's offset of the block."""
        return int(self.node["offset"])

    @property
    def limit(self) -> int:
        """The file's offset of the block's end."""
        return self.offset + self.ruler.theirs(len(self.node["text"]))


def nodes(document: Node) -> Iterator[Node]:
    """Yield all that can hold annotations: the document, its passages and their sentences."""
    yield document
    for passage in document["passages"]:
        yield passage
        yield from passage["sentences"]


class Layout:
    """A document's text, in one unit. ``size`` is known before the text is built."""

    def __init__(self, document: Node, unit: Unit) -> None:
        self.unit, self.size = unit, 0
        self.blocks: list[Block] = []
        self._gaps: list[tuple[str, int]] = []
        end = 0
        for passage in document["passages"]:
            whole = passage["text"].strip() or not passage["sentences"]
            for index, node in enumerate([passage] if whole else passage["sentences"]):
                if node["text"]:
                    gap = node["offset"] - end
                    gap = gap if 0 <= gap <= _WIDEST_GAP else 1
                    self._gaps.append((" " if index else "\n", gap))
                    self.blocks.append(Block(node, self.size + gap, Ruler(node["text"], unit)))
                    self.size += gap + len(node["text"])
                    end = self.blocks[-1].limit
        self._own = {id(block.node): block for block in self.blocks}
        self._by_offset = sorted(self.blocks, key=lambda block: block.offset)

    def text(self) -> str:
        """Return the passages and the gaps between them."""
        pairs = zip(self._gaps, self.blocks, strict=True)
        return "".join(fill * width + block.node["text"] for (fill, width), block in pairs)

    def parts(self, holder: Node, annotation: Node) -> tuple[Span, ...]:
        """Return the locations of an annotation in our offsets."""
        spans = []
        for location in annotation["locations"]:
            offset, block = location["offset"], self._own.get(id(holder))
            if block is None or not block.offset <= offset < block.limit:
                index = bisect_right(self._by_offset, offset, key=lambda block: block.offset)
                block = self._by_offset[index - 1] if index else None
            if block is None:
                spans.append((-1, -1))
                continue
            first = offset - block.offset
            start, end = block.ruler.ours(first), block.ruler.ours(first + location["length"])
            spans.append((block.start + start, block.start + end))
        return tuple(spans)

    def location(self, start: int, end: int) -> tuple[Node, Node]:
        """Return the passage or sentence that holds our span, and the span as the file counts."""
        block = self.blocks[max(bisect_right(self.blocks, start, key=lambda b: b.start) - 1, 0)]
        first, last = (block.ruler.theirs(offset - block.start) for offset in (start, end))
        return block.node, {"offset": block.offset + first, "length": last - first}


def best_layout(document: Node, plain: Layout, text: str) -> Layout:
    """Choose the unit by the annotations' texts or, failing that, by the gaps between passages."""
    if text.isascii():
        return plain

    def evidence(layout: Layout) -> tuple[int, bool, bool]:
        text = layout.text()
        quoted = sum(
            agreement(text, layout.parts(holder, annotation), annotation["text"])
            for holder in nodes(document)
            for annotation in holder["annotations"]
        )
        gaps = [after.offset - before.limit for before, after in pairwise(layout.blocks)]
        return quoted, all(0 <= gap <= 1 for gap in gaps), layout.unit == CODE_POINTS

    return max([plain, Layout(document, BYTES), Layout(document, UTF_16)], key=evidence)
