"""BioNLP shared task files: X.txt, given terms in X.a1, and coreference in X.a2.

``read`` does not open the .a2. Written ids come after those of the .a1, and one span has one id.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Mapping

from incremental_coref.document import Document, Span
from incremental_coref.formats import standoff
from incremental_coref.formats.annotation import Annotation
from incremental_coref.formats.offsets import Ruler
from incremental_coref.formats.streams import Input
from incremental_coref.formats.writer import Writer, on_one_line
from incremental_coref.resolution import Mention, Resolution


def read(input: Input) -> Iterator[Document]:
    """Yield the text with its given terms."""
    yield standoff.read_document(input, ".a1")


def read_coreference(input: Input, gold: Mapping[str | None, Document]) -> Iterator[Annotation]:
    """Yield the links of the .a2. One that has no text beside it takes the gold's."""
    document = standoff.own_or_gold(input, ".a1", gold)
    given = standoff.standoff_of(document) or standoff.standoff_of(gold.get(input.stem, document))
    yield standoff.read_annotation(input.companion(".a2"), document, given.spans if given else None)


class BioNLPWriter(Writer):
    """Writes the .a2 of the 2011 coreference task."""

    extension = ".a2"
    per_document = True

    def render(self, resolution: Resolution) -> str:
        """Return the mentions and links, each link with the given terms in its antecedents."""
        given = standoff.standoff_of(resolution.document) or standoff.Standoff()
        ruler = Ruler(resolution.text, given.unit)
        first = max(given.next_number("T"), len(resolution.document.terms) + 1)
        spans = sorted({(mention.start, mention.end) for mention in resolution.mentions})
        ids: dict[Span, str] = {span: f"T{number}" for number, span in enumerate(spans, first)}
        lines = [
            f"{id}\tExp {ruler.theirs(start)} {ruler.theirs(end)}"
            f"\t{on_one_line(resolution.text[start:end])}"
            for (start, end), id in ids.items()
        ]
        terms = sorted((span.start, span.end, id) for id, span in given.spans.items())
        for number, link in enumerate(resolution.links, given.next_number("R")):
            line = f"R{number}\tCoref Anaphora:{ids[link.anaphor.start, link.anaphor.end]}"
            for index, mention in enumerate(link.antecedents, 1):
                line += f" Antecedent{index if index > 1 else ''}:{ids[mention.start, mention.end]}"
            held = [id for mention in link.antecedents for id in _inside(mention, terms)]
            lines.append(f"{line}\t[{', '.join(held)}]" if held else line)
        return "".join(f"{line}\n" for line in lines)


def _inside(mention: Mention, terms: list[tuple[int, int, str]]) -> list[str]:
    first, after = bisect_left(terms, (mention.start,)), bisect_left(terms, (mention.end,))
    return [id for _, end, id in terms[first:after] if end <= mention.end]
