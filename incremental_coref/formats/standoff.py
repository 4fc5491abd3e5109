"""The standoff lines that BioNLP and brat share.

Lines are kept as they are, for the writer. Offsets are checked against the text that they quote.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from incremental_coref.document import Document, Span
from incremental_coref.formats import terms
from incremental_coref.formats.annotation import Annotation, MarkedSpan
from incremental_coref.formats.chains import Relation, stated
from incremental_coref.formats.lines import records
from incremental_coref.formats.offsets import CODE_POINTS, Ruler, Unit, best_ruler, inside, quotes
from incremental_coref.formats.outcomes import strictly
from incremental_coref.formats.streams import Input, excerpt, suffix_of, whole_text

# Output keeps the coreference of its input. This note ends that part, which a score must ignore.
DIVIDER = "incremental-coref: the coreference above this note was in the input"

_BOUND = re.compile(
    r"(?P<id>T\S*)\s+(?P<type>\S+) +(?P<parts>\d{1,12} +\d{1,12}(?: *; *\d{1,12} +\d{1,12})*)"
    r"(?:[\t ](?P<quote>.*))?"
)
_MINIMAL = re.compile(r"\t(\d{1,12}) (\d{1,12})(?:\t|$)")
_OTHER = re.compile(r"(?:[REAMN]\S*\d\S*|\*)\s+\S|#")


class Bound(NamedTuple):
    """A text-bound annotation, with offsets as the file counts them."""

    line: int
    id: str
    type: str
    parts: tuple[Span, ...]
    quote: str
    minimal: Span | None


@dataclass(frozen=True, slots=True)
class Standoff(terms.Marked):
    """A document's annotation file: its lines, its unit, and each text-bound annotation's span."""

    marks: tuple[terms.Mark, ...] = ()
    lines: tuple[str, ...] = ()
    unit: Unit = CODE_POINTS
    spans: Mapping[str, MarkedSpan] = field(default_factory=dict)

    def next_number(self, prefix: str) -> int:
        """Return the first number after all that ids with this prefix have."""
        pattern = re.compile(rf"{prefix}(\d{{1,18}})\b")
        return 1 + max((int(m[1]) for m in map(pattern.match, self.lines) if m), default=0)


def read_lines(file: Input | None) -> tuple[str, ...]:
    """Return the lines of an annotation file."""
    whole = list(strictly(records(file, lambda _: False))) if file else []
    return tuple(whole[0].lines) if whole else ()


def _bounds(file: Input, lines: Iterable[str]) -> list[Bound]:
    bounds: dict[str, Bound] = {}
    for number, line in enumerate(lines, 1):
        if not (line := line.lstrip()) or _OTHER.match(line):
            continue
        if not (match := _BOUND.fullmatch(line)):
            remedy = "A line is an id, a tab, type, start and end, a tab and the text."
            raise file.error(number, f"{excerpt(line)} is no standoff annotation", remedy)
        offsets = [int(offset) for offset in re.findall(r"\d+", match["parts"])]
        parts = tuple(zip(offsets[::2], offsets[1::2], strict=True))
        quote, minimal = match["quote"] or "", None
        if least := _MINIMAL.search(quote):
            quote, minimal = quote[: least.start()], (int(least[1]), int(least[2]))
        bound = Bound(number, match["id"], match["type"], parts, quote, minimal)
        if bounds.setdefault(bound.id, bound)[1:] != bound[1:]:
            raise file.error(number, f"the id {excerpt(bound.id)} is used twice", "Renumber one.")
    return list(bounds.values())


def _span(file: Input, bound: Bound, text: str | None, ruler: Ruler) -> MarkedSpan:
    """Return a bound's span in our offsets, checked if the text is at hand."""
    parts = ruler.spans(bound.parts)
    if text is not None and not quotes(text, parts, bound.quote):
        found = " ".join(text[start:end] for start, end in parts)
        raise file.error(
            bound.line,
            f"{bound.id} quotes {excerpt(bound.quote)}, but "
            + (
                f"the text at its offsets is {excerpt(found)}"
                if inside(text, parts)
                else f"its offsets are no span of the text's {len(text):,} characters"
            ),
            "Correct the offsets, or use the text that was annotated.",
        )
    return MarkedSpan(tuple(sorted(parts)), bound.minimal and ruler.spans([bound.minimal])[0])


def read_document(input: Input, suffix: str) -> Document:
    """Return a text with the terms in the file beside it that has the extension."""
    if not has_text(input):
        cause = f"there is no {input.stem}.txt beside it"
        raise input.error(None, cause, "Put the text and its annotations in one folder.")
    text = whole_text(input)
    if (file := input.companion(suffix)) is None:
        return Document(text, input.stem)
    lines = read_lines(file)
    bounds = _bounds(file, lines)
    ruler = best_ruler(text, [(bound.parts, bound.quote) for bound in bounds])
    spans = {bound.id: _span(file, bound, text, ruler) for bound in bounds}
    triggers, identifiers = set(), {}
    for id, *fields in filter(None, map(str.split, lines)):
        if id.startswith("E") and fields:
            triggers.add(fields[0].rpartition(":")[2])
        elif id.startswith("N") and len(fields) > 2:
            target, identifier = (re.sub("^(Annotation|Referent):", "", f) for f in fields[1:3])
            identifiers[target] = identifier
    marks = tuple(
        terms.Mark(spans[bound.id].parts, bound.type, identifiers.get(bound.id))
        for bound in bounds
        if bound.id not in triggers and not terms.is_mention(bound.type)
    )
    source = Standoff(marks, lines, ruler.unit, spans)
    return Document(text, input.stem, terms.of_marks(text, marks), source=source)


def own_or_gold(input: Input, suffix: str, gold: Mapping[str | None, Document]) -> Document:
    """Return the document of some annotations: that of the text beside them, or else the gold's."""
    if has_text(input):
        return read_document(input, suffix)
    return gold.get(input.stem, Document("", input.stem))


def has_text(input: Input) -> bool:
    """Say whether the input has a text, and is not an annotation file on its own."""
    return suffix_of(input.path) not in (".a1", ".a2", ".ann")


def read_annotation(
    file: Input | None, document: Document, given: Mapping[str, MarkedSpan] | None
) -> Annotation:
    """Return the coreference in a file. ``given`` holds the terms of the .a1, if it is known."""
    if file is None:
        return Annotation(document, ())
    lines = read_lines(file)
    bounds, text = _bounds(file, lines), document.text or None
    quoted = [(bound.parts, bound.quote) for bound in bounds] if text else []
    ruler = best_ruler(document.text, quoted)
    own = {bound.id: _span(file, bound, text, ruler) for bound in bounds}
    spans = {**(given or {}), **own}
    divider = max((n for n, line in enumerate(lines, 1) if line.endswith(DIVIDER)), default=0)
    mentions = [own[b.id] for b in bounds if b.line > divider and terms.is_mention(b.type)]
    relations: list[Relation] = []
    for number, line in enumerate(lines[divider:], divider + 1):
        arguments = coreference_arguments(line)
        if not (unknown := [id for _, id in arguments if id not in spans]):
            relations.append([(role, spans[id]) for role, id in arguments])
        elif given is not None:  # else it leads to a term of an .a1 that is not at hand
            cause = f"{excerpt(unknown[0])} is not a text-bound annotation"
            raise file.error(number, cause, "Add its line, or remove the link.")
    return stated(document, mentions, relations, [s for id, s in spans.items() if id not in own])


def coreference_arguments(line: str) -> list[tuple[str, str]]:
    """Return the roles and ids of a line that states coreference; a chain has no roles."""
    fields = line.split("[")[0].split()
    if len(fields) < 3 or fields[0][0] not in "R*" or not terms.is_coreference(fields[1]):
        return []
    arguments = (argument.rpartition(":") for argument in fields[2:])
    return [(role, id) for role, _, id in arguments]


def standoff_of(document: Document) -> Standoff | None:
    """Return the annotation file that a document was read with."""
    return document.source if isinstance(document.source, Standoff) else None
