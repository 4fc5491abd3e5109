"""CoNLL-2012: a word a line, with mention brackets in the last column.

The text is the words with a space between them; it is parsed with its tokens and sentences as
given. Output repeats the input's other columns, separated by the tabs that the scorer needs.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from incremental_coref.document import Document, Span
from incremental_coref.errors import InputError
from incremental_coref.formats.annotation import Annotation
from incremental_coref.formats.brackets import Grid, bracket_cells, read_brackets
from incremental_coref.formats.lines import Record, records
from incremental_coref.formats.outcomes import each, strictly
from incremental_coref.formats.streams import Input, excerpt
from incremental_coref.formats.writer import UNNAMED, Writer, on_one_line
from incremental_coref.resolution import Resolution

_BEGIN = re.compile(r"#\s*begin document\s*(.*)")
_NAME = re.compile(r"\((.*)\);?(?:\s*part\s*(\d+))?")
_END = re.compile(r"#\s*end document")
_ESCAPES = {
    **{"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"},
    **{"/.": ".", "/?": "?", "/-": "-"},
}
_COREFERENCE = re.compile(r"[-_*]|.*\d.*")


class Source(Grid):
    """A CoNLL-2012 document as it was read."""

    __slots__ = ()


def read(input: Input) -> Iterator[Document | InputError]:
    """Yield each part of each document. Parts after the first have their number in the id."""
    found = records(input, lambda line: _BEGIN.match(line) is not None)
    filled = (r for r in found if isinstance(r, InputError) or any(map(_is_content, r.lines)))
    return each(filled, lambda record: _document(input, record))


def read_coreference(input: Input, gold: Mapping[str | None, Document]) -> Iterator[Annotation]:
    """Yield the documents with the chains in their last column."""
    for document in strictly(read(input)):
        record, cells = document.source.record, []
        for index, span in document.source.words():
            if re.search(r"[()]", cell := _columns(record.lines[index])[-1]):
                cells.append((record.line + index, cell, span))
        yield Annotation(document, read_brackets(input, cells))


def _is_content(line: str) -> bool:
    return bool(_BEGIN.match(line) or (line.strip() and not line.startswith("#")))


def _columns(line: str) -> list[str]:
    """Split a line, adding the last column where a file without coreference has left it out."""
    row = line.split()
    bare = len(row) == 1 or (len(row) == 4 and _word_column(row) == 3)
    return [*row, "-"] if bare or not _COREFERENCE.fullmatch(row[-1]) else row


def _word_column(row: list[str]) -> int:
    numbered = len(row) > 3 and row[1].isdigit() and row[2].isdigit()
    return 3 if numbered else min(3, len(row) - 2)


def _document(input: Input, record: Record) -> Document:
    if not (begin := _BEGIN.match(record.lines[0])):
        number, line = next(pair for pair in record.numbered() if _is_content(pair[1]))
        cause = f"{excerpt(line)} is outside any CoNLL-2012 document"
        raise input.error(number, cause, "Put '#begin document (name); part 000' above it.")
    named = _NAME.fullmatch(begin[1].strip())
    id, part = (named[1], named[2] or "") if named else (begin[1].strip(), "")
    words: list[str] = []
    sentences: list[list[tuple[int, Span]]] = [[]]
    position, ended = 0, False
    for index, line in enumerate(record.lines):
        if line.startswith("#") or not line.strip():
            ended = ended or _END.match(line) is not None
            sentences += [[]] if sentences[-1] and not line.strip() else []
        elif ended:
            cause = f"{excerpt(line)} comes after '#end document'"
            raise input.error(record.line + index, cause, "Begin a new document above it.")
        else:
            row = _columns(line)
            word = row[_word_column(row)]
            words.append(word := _ESCAPES.get(word, word))
            sentences[-1].append((index, (position, position + len(word))))
            position += len(word) + 1
    if not ended:
        cause = f"document {excerpt(id)} has no '#end document'"
        raise input.error(record.line, cause, "Is the file cut off?")
    input.check_size(record.line, position - 1)
    source = Source(record, tuple(map(tuple, filter(None, sentences))))
    id = f"{id}-{part}" if part.strip("0") else id or f"{input.stem}-{record.line}"
    return Document(" ".join(words), id, segments=source.spans(), source=source)


class CoNLL2012Writer(Writer):
    """Writes what the CoNLL reference scorer reads."""

    extension = ".conll"

    def render(self, resolution: Resolution) -> str:
        """Return one document."""
        source = resolution.document.source
        grid = source if isinstance(source, Source) else _new(resolution.document)
        cells = bracket_cells(resolution, grid, lambda entity, head: (f"{entity}", f"{entity}"))
        lines = list(grid.record.lines)
        for index, _ in grid.words():
            coreference = "|".join(cells.brackets.get(index, "-"))
            lines[index] = "\t".join([*_columns(lines[index])[:-1], coreference])
        return "\n".join(lines).rstrip() + "\n"


def _new(document: Document) -> Grid:
    """Return a document from another format in the shared task's twelve columns."""
    id = on_one_line(document.id or UNNAMED)
    lines, sentences = [f"#begin document ({id}); part 000"], []
    for sentence in document.sentences or ():
        words = []
        for number, token in enumerate(sentence.tokens):
            words.append((len(lines), (token.start, token.end)))
            row = [id.replace("#", "_"), "0", str(number), token.text, token.xpos, "*", token.lemma]
            row += ["-", "-", sentence.speaker or "-", "*", "-"]
            lines.append("\t".join("_".join(cell.split()) or "-" for cell in row))
        lines.append("")
        sentences.append(tuple(words))
    return Grid(Record(1, [*lines, "#end document"]), tuple(sentences))
