"""Mentions as brackets on tokens, the notation of CoNLL-2012 and of CorefUD."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from incremental_coref.document import Span
from incremental_coref.formats.annotation import MarkedSpan
from incremental_coref.formats.chains import Chains, in_text_order
from incremental_coref.formats.lines import Record
from incremental_coref.formats.streams import Input, excerpt
from incremental_coref.resolution import Resolution

_BRACKET = re.compile(r"(\(?)([^()|]+)(\)?)\|?")
# The parts of a discontinuous mention: 12a in CRAFT, e2[1/2] in CorefUD.
_LETTERED = re.compile(r"(\d+)([a-z]+)")
_PART = re.compile(r"(.+)\[(\d{1,6})/(\d{1,6})\]")


@dataclass(frozen=True, slots=True)
class Grid:
    """A document's lines and, sentence by sentence, each word's index in them and its span."""

    record: Record
    sentences: tuple[tuple[tuple[int, Span], ...], ...]

    def words(self) -> Iterator[tuple[int, Span]]:
        """Yield every word."""
        return chain.from_iterable(self.sentences)

    def spans(self) -> tuple[tuple[Span, ...], ...]:
        """Return the tokens of each sentence. Words that share their span are one token."""
        return tuple(tuple(dict.fromkeys(span for _, span in words)) for words in self.sentences)


class Cells(NamedTuple):
    """The brackets on each line that has any, and the line on which each entity starts."""

    brackets: dict[int, list[str]]
    first: dict[int, int]


def bracket_cells(
    resolution: Resolution, grid: Grid, labels: Callable[[int, int], tuple[str, str]]
) -> Cells:
    """Put the mentions on words. ``labels`` turns entity and head position into bracket texts.

    A mention that is part of a word takes all of it. What brackets cannot state is left out: a
    second mention of the same words, and one that crosses another of its entity.
    """
    lines, starts, ends = [], [], []
    for line, (start, end) in grid.words():
        lines.append(line)
        starts.append(start)
        ends.append(end)
    placed = []
    for entity in resolution.entities:
        for mention in entity.mentions:
            first, last = bisect_right(ends, mention.start), bisect_left(starts, mention.end) - 1
            head = min(max(bisect_right(ends, mention.head[0]), first), last)
            if first <= last:
                placed.append((first, -last, mention.start - mention.end, entity.id, head))
    closing: dict[int, list[str]] = defaultdict(list)
    opening: dict[int, list[str]] = defaultdict(list)
    open_until: dict[int, list[int]] = defaultdict(list)
    first_lines: dict[int, int] = {}
    previous = None
    for first, negated, _, id, head in sorted(placed):
        last, enclosing = -negated, open_until[id]
        while enclosing and enclosing[-1] < first:
            enclosing.pop()
        if (first, last) == previous or (enclosing and enclosing[-1] < last):
            continue
        previous = first, last
        enclosing.append(last)
        first_lines.setdefault(id, lines[first])
        opens, closes = labels(id, head - first + 1)
        opening[lines[first]].append(f"({opens})" if first == last else f"({opens}")
        if first < last:
            closing[lines[last]].insert(0, f"{closes})")
    brackets = {}
    for line in opening.keys() | closing.keys():
        only_whole = all(bracket.endswith(")") for bracket in opening[line])
        first_half, second = (opening, closing) if only_whole else (closing, opening)
        brackets[line] = first_half[line] + second[line]
    return Cells(brackets, first_lines)


def read_brackets(
    input: Input, cells: Iterable[tuple[int, str, Span]], id_field: int = 0
) -> Chains:
    """Return the chains in cells such as ``(1(2)``, each given with its line and its token's span.

    An opening bracket may hold fields, joined by hyphens, of which ``id_field`` is the entity's.
    A mention with no text (a CorefUD zero) is left out.
    """
    opened: dict[str, list[tuple[int, int]]] = defaultdict(list)
    unfinished: dict[str, list[list[Span]]] = defaultdict(list)
    chains: dict[str, list[MarkedSpan]] = defaultdict(list)
    lettered: dict[tuple[str, str], list[Span]] = defaultdict(list)
    for line, cell, (start, end) in cells:
        brackets = _BRACKET.findall(cell)
        if _BRACKET.sub("", cell) or not all(opens or closes for opens, _, closes in brackets):
            cause = f"{excerpt(cell)} is not a list of mention brackets"
            raise input.error(line, cause, "Write them as (1, 1) or (1).")
        for opens, label, closes in brackets:
            fields = label.split("-")
            label = fields[id_field] if opens and id_field < len(fields) else fields[0]
            if opens:
                opened[label].append((line, start))
                chains.setdefault(label, [])  # of two on one span, the scorer keeps the first
            if not closes:
                continue
            if not opened[label]:
                cause = f"a mention of entity {excerpt(label)} closes here but was not opened"
                raise input.error(line, cause, "Add the opening bracket, or remove this one.")
            parts = [(opened[label].pop()[1], end)]
            if piece := _LETTERED.fullmatch(label):
                lettered[piece[1], piece[2]] += parts
                continue
            if part := _PART.fullmatch(label):
                label = part[1]
                if int(part[2]) > 1 and unfinished[label]:
                    parts = unfinished[label].pop() + parts
                if int(part[2]) < int(part[3]):
                    unfinished[label].append(parts)
                    continue
            if parts := [(first, last) for first, last in parts if first < last]:
                chains[label].append(MarkedSpan(tuple(parts)))
    for label, stack in opened.items():
        if stack:
            cause = f"a mention of entity {excerpt(label)} opens here and never closes"
            raise input.error(stack[0][0], cause, "Add the closing bracket.")
    for (label, _), parts in lettered.items():
        chains[label].append(MarkedSpan(tuple(parts)))
    return in_text_order(chains.values())
