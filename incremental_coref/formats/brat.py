"""brat standoff: X.txt and X.ann.

Output repeats every line of the input, then adds mentions, a relation for each link and a ``*``
line for each chain, in the input's unit and with ids that it does not use.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from incremental_coref.document import Document, Span
from incremental_coref.formats import standoff, terms
from incremental_coref.formats.annotation import Annotation
from incremental_coref.formats.offsets import CODE_POINTS, Ruler
from incremental_coref.formats.streams import Input
from incremental_coref.formats.writer import BREAKS, Writer, on_one_line
from incremental_coref.resolution import Resolution

_LINE = re.compile(rf"\S(?:[^{BREAKS}]*\S)?")


def read(input: Input) -> Iterator[Document]:
    """Yield the text with the annotations that are terms."""
    yield standoff.read_document(input, ".ann")


def read_coreference(input: Input, gold: Mapping[str | None, Document]) -> Iterator[Annotation]:
    """Yield the chains and links of the .ann. One that has no text beside it takes the gold's."""
    document = standoff.own_or_gold(input, ".ann", gold)
    yield standoff.read_annotation(input.companion(".ann"), document, {})


class BratWriter(Writer):
    """Writes a folder that brat can open."""

    extension = ".ann"
    per_document = True

    def files(self, resolution: Resolution) -> dict[str, str]:
        """Return the text and its annotations."""
        given = standoff.standoff_of(resolution.document)
        mark = "\ufeff" if given and given.unit.counts_mark else ""
        return {".txt": mark + resolution.text, ".ann": self.render(resolution)}

    def render(self, resolution: Resolution) -> str:
        """Return the .ann."""
        text = resolution.text
        given = standoff.standoff_of(resolution.document) or _new(resolution.document)
        ruler = Ruler(text, given.unit)
        bounds, relations, notes = (count(given.next_number(prefix)) for prefix in "TR#")
        lines = [line for line in given.lines if line.strip()]
        if given.spans and any(map(_states_coreference, lines)):
            target = next(iter(given.spans))
            lines.append(f"#{next(notes)}\tAnnotatorNotes {target}\t{standoff.DIVIDER}")
        spans = sorted({(mention.start, mention.end) for mention in resolution.mentions})
        ids = {span: f"T{next(bounds)}" for span in spans}
        lines += [_bound(id, "Mention", [span], text, ruler) for span, id in ids.items()]
        for link in resolution.links:
            anaphor = ids[link.anaphor.start, link.anaphor.end]
            for mention in link.antecedents:
                id, antecedent = f"R{next(relations)}", ids[mention.start, mention.end]
                note = f"{on_one_line(link.rule)}, confidence {link.confidence:.2f}"
                lines.append(f"{id}\tCoref Anaphora:{anaphor} Antecedent:{antecedent}")
                lines.append(f"#{next(notes)}\tAnnotatorNotes {id}\t{note}")
        for entity in resolution.entities:
            members = dict.fromkeys(ids[mention.start, mention.end] for mention in entity.mentions)
            if len(members) > 1:
                lines.append(f"*\tCoreference {' '.join(members)}")
        return "".join(f"{line}\n" for line in lines)


def _states_coreference(line: str) -> bool:
    fields = line.split()
    mention = len(fields) > 1 and fields[0].startswith("T") and terms.is_mention(fields[1])
    return mention or bool(standoff.coreference_arguments(line))


def _bound(id: str, type: str, spans: Sequence[Span], text: str, ruler: Ruler) -> str:
    """Word a text-bound annotation, in fragments where it crosses a line, as brat demands."""
    parts = [match.span() for span in spans for match in _LINE.finditer(text, *span)] or spans
    offsets = ";".join(f"{ruler.theirs(start)} {ruler.theirs(end)}" for start, end in parts)
    quote = " ".join(text[start:end] for start, end in parts)
    return f"{id}\t{type} {offsets}\t{on_one_line(quote)}"


def _new(document: Document) -> standoff.Standoff:
    """Return the annotations of a document from another format as if they were an .ann."""
    ruler, lines = Ruler(document.text, CODE_POINTS), []
    for number, (parts, type, identifier) in enumerate(terms.marks_of(document), 1):
        type = re.sub(r"[^\w-]", "_", type) or "Term"
        lines.append(_bound(f"T{number}", type, parts, document.text, ruler))
        if identifier := "_".join((identifier or "").split()):
            reference = identifier if ":" in identifier else f"{type}:{identifier}"
            quote = lines[-1].rpartition("\t")[2]
            lines.append(f"N{number}\tReference T{number} {reference}\t{quote}")
    return standoff.Standoff(lines=tuple(lines))
