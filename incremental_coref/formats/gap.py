"""GAP: a table of texts, each with a pronoun, two candidate names and whether they corefer.

The resolver gets the text alone. The writer looks the names up in its result, and gives the three
columns that GAP's scorer reads.
"""

from __future__ import annotations

import csv
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from incremental_coref.document import Document, Span
from incremental_coref.errors import InputError, describe
from incremental_coref.formats.annotation import Annotation, MarkedLink, MarkedSpan
from incremental_coref.formats.chains import connected
from incremental_coref.formats.lines import records
from incremental_coref.formats.offsets import best_ruler, quotes, whole_number
from incremental_coref.formats.outcomes import each, strictly
from incremental_coref.formats.streams import Input, excerpt
from incremental_coref.formats.writer import Writer, on_one_line
from incremental_coref.resolution import Resolution

_SPANS = ("pronoun", "a", "b")
_ANSWERS = ("id", "a-coref", "b-coref")
_COLUMNS = "ID, Text, Pronoun, Pronoun-offset, A, A-offset, B and B-offset"

Row = tuple[int, dict[str, str]]


@dataclass(frozen=True, slots=True)
class Question:
    """A pronoun and its two candidates."""

    pronoun: Span
    names: tuple[Span, ...]


def read(input: Input) -> Iterator[Document | InputError]:
    """Yield each row's text."""
    return each(_rows(input), lambda row: _document(input, *row))


def read_coreference(input: Input, gold: Mapping[str | None, Document]) -> Iterator[Annotation]:
    """Yield each row with a link for a name that is true, and a rejected link for a false one."""
    for line, row in strictly(_rows(input)):
        if "text" in row or not gold:
            document = _document(input, line, row)
        else:
            document = gold.get(row.get("id"), Document(""))
        if not isinstance(question := document.source, Question):
            cause = f"the gold has no GAP example {excerpt(row.get('id'))}"
            raise input.error(line, cause, "Give the GAP file that was resolved.")
        pronoun = MarkedSpan((question.pronoun,))
        links: dict[str, list[MarkedLink]] = {"TRUE": [], "FALSE": []}
        for name, column in zip(question.names, _ANSWERS[1:], strict=True):
            if (label := row.get(column, "").strip().upper()) not in links:
                cause = f"{column.capitalize()} is {excerpt(row.get(column, ''))}"
                raise input.error(line, cause, "Write TRUE or FALSE.")
            links[label].append(MarkedLink(pronoun, (MarkedSpan((name,)),)))
        chains = connected([[MarkedSpan((span,))] for span in question.names], links["TRUE"])
        chains = connected([[pronoun], *chains])
        yield Annotation(document, chains, tuple(links["TRUE"]), tuple(links["FALSE"]))


def _rows(input: Input) -> Iterator[Row | InputError]:
    """Yield the rows by column name. A file of answers needs no header."""
    names: list[str] = []
    delimiter = "\t"
    for record in records(input, lambda _: True):
        if isinstance(record, InputError):
            yield record
            continue
        number, (line,) = record
        if not names:
            delimiter = max("\t,;", key=line.count)
        cells = _cells(line, delimiter)
        header = [cell.strip().lower() for cell in cells]
        if not any(header):
            continue
        if "pronoun-offset" in header or "a-coref" in header:
            names = header
        elif not names and len(header) == 3 and header[1] in ("true", "false"):
            yield number, dict(zip(_ANSWERS, cells, strict=True))
        elif not names:
            remedy = f"Start the file with the column names {_COLUMNS}."
            raise input.error(number, "this is no GAP header", remedy)
        elif len(cells) < len(names) - 1 or any(header[len(names) :]):
            cause = f"the row has {len(cells)} columns, and the header {len(names)}"
            yield input.error(number, cause, "Keep each example on one line.")
        else:
            yield number, dict(zip(names, cells, strict=False))


def _cells(line: str, delimiter: str) -> list[str]:
    """Split a row. GAP quotes no cell, but a spreadsheet that saves it again does."""
    cells = line.split(delimiter)
    if '"' in line:
        try:
            return next(csv.reader([line], delimiter=delimiter, strict=True))
        except csv.Error:
            pass
    return cells


def _document(input: Input, line: int, row: dict[str, str]) -> Document:
    try:
        text, words = row["text"], [row[name] for name in _SPANS]
        starts = [_offset(input, line, row, f"{name}-offset") for name in _SPANS]
    except KeyError as missing:
        cause = f"there is no column {missing}"
        raise input.error(line, cause, f"A GAP file has {_COLUMNS}.") from None
    input.check_size(line, len(text))
    ruler = best_ruler(text, [([(s, s + len(w))], w) for s, w in zip(starts, words, strict=True)])
    spans = []
    for word, start in zip(words, map(ruler.ours, starts), strict=True):
        spans.append((start, start + len(word)))
        if not word or not quotes(text, spans[-1:], word):
            cause = f"the text does not have {excerpt(word)} at offset {start}"
            raise input.error(line, cause, "Correct the offset.")
    id = row.get("id", "").strip() or f"{input.stem}-{line}"
    return Document(text, id, source=Question(spans[0], tuple(spans[1:])))


def _offset(input: Input, line: int, row: dict[str, str], column: str) -> int:
    if (offset := whole_number(row[column])) is None:
        cause = f"{column.capitalize()} is {excerpt(row[column])}"
        raise input.error(line, cause, "Give a whole number.")
    return offset


class GapWriter(Writer):
    """Writes the id and an answer for each of the two names."""

    extension = ".tsv"

    def render(self, resolution: Resolution) -> str:
        """Answer TRUE for a name in which a mention of the pronoun's entity has its head."""
        question = resolution.document.source
        if not isinstance(question, Question):
            cause = "GAP output answers for a pronoun and two names, and this input gives none"
            remedy = "Resolve a GAP file, or choose another --to."
            raise InputError(describe(resolution.id or "text", None, cause, remedy))
        heads = [
            mention.head
            for entity in resolution.entities
            if any((m.start, m.end) == question.pronoun for m in entity.mentions)
            for mention in entity.mentions
            if (mention.start, mention.end) != question.pronoun
        ]
        answers = (any(start <= a and b <= end for a, b in heads) for start, end in question.names)
        cells = [on_one_line(resolution.id or ""), *(str(answer).upper() for answer in answers)]
        return "\t".join(cells) + "\n"
