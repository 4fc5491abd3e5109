"""Mentions as brackets on tokens, the notation of CoNLL-2012 and of CorefUD."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable

from incremental_coref.document import Span
from incremental_coref.formats.annotation import MarkedSpan
from incremental_coref.formats.chains import Chains, in_text_order
from incremental_coref.formats.streams import Input, excerpt

_BRACKET = re.compile(r"(\(?)([^()|]+)(\)?)\|?")
_PART = re.compile(r"(.+)\[(\d{1,6})/(\d{1,6})\]")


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
            if not closes:
                continue
            if not opened[label]:
                cause = f"a mention of entity {excerpt(label)} closes here but was not opened"
                raise input.error(line, cause, "Add the opening bracket, or remove this one.")
            parts = [(opened[label].pop()[1], end)]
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
    return in_text_order(chains.values())
