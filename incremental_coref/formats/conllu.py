"""Read CoNLL-U. A document runs from one ``# newdoc`` to the next; without any, a file is one.

Its text is the sentences' ``# text`` (or their tokens), joined by a space, and by a blank line
before a paragraph. If any sentence lacks a tree, the tokens are kept and the document is parsed.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby

from incremental_coref.document import Document, Span
from incremental_coref.errors import InputError
from incremental_coref.formats.annotation import Annotation
from incremental_coref.formats.brackets import Grid, read_brackets
from incremental_coref.formats.conllu_trees import FORM, ID, MISC, Rows, sentences
from incremental_coref.formats.lines import Record, records
from incremental_coref.formats.outcomes import each, strictly
from incremental_coref.formats.streams import Input, excerpt

NEWDOC = re.compile(r"#\s*newdoc\b(?:[\s_]*id\s*=?\s*(.*))?")
ENTITY_FIELDS = re.compile(r"#\s*global\.Entity\s*=\s*(\S+)")
_COMMENT = re.compile(r"#\s*(text|speaker|newpar)(?:\s+id)?\s*(?:=\s*(.*)|$)")
_ID = re.compile(r"([0-9]{1,9})(?:([-.])([0-9]{1,9}))?")
_ENTITY = re.compile(r"(?:^|\|)Entity=([^|]+)")


class Source(Grid):
    """A CoNLL-U document as it was read."""

    __slots__ = ()


@dataclass(slots=True)
class _Block:
    """A sentence as the file has it. A token is its columns and the number of words in it."""

    comments: dict[str, str] = field(default_factory=dict)
    words: list[tuple[int, list[str]]] = field(default_factory=list)
    tokens: list[tuple[list[str], int]] = field(default_factory=list)


def read(input: Input) -> Iterator[Document | InputError]:
    """Yield the documents with their trees."""
    found = (r for r in _records(input) if isinstance(r, InputError) or _has_content(r))
    return each(found, lambda record: _document(input, record))


def read_coreference(input: Input, gold: Mapping[str | None, Document]) -> Iterator[Annotation]:
    """Yield the documents with the chains in ``Entity=``."""
    id_field = 0
    for document in strictly(read(input)):
        record, spans = document.source.record, dict(document.source.words())
        cells: list[tuple[int, str, Span]] = []
        following: list[int] = []
        end = 0
        for index, line in enumerate(record.lines):
            if declared := ENTITY_FIELDS.match(line):
                fields = declared[1].split("-")
                id_field = next((i for i, name in enumerate(fields) if name in ("eid", "GRP")), 0)
            if span := spans.get(index):
                end = span[1]
                for cell in following:  # an empty node starts where the next word does
                    cells[cell] = (*cells[cell][:2], (span[0], cells[cell][2][1]))
                following = []
            if line[:1].isdigit() and (entity := _ENTITY.search(columns(line)[MISC])):
                following += [] if span else [len(cells)]
                cells.append((record.line + index, entity[1], span or (end, end)))
        yield Annotation(document, read_brackets(input, cells, id_field))


def columns(line: str) -> list[str]:
    """Split a token line; an editor may have turned its tabs into spaces."""
    return line.rstrip().split("\t") if "\t" in line else line.split()


def _records(input: Input) -> Iterator[Record | InputError]:
    """Cut at ``# newdoc``, leaving the comments just above one with the document that it starts."""
    held: Record | None = None
    for record in records(input, lambda line: NEWDOC.match(line) is not None):
        above: list[str] = []
        if held:
            while (
                held.lines and held.lines[-1].startswith("#") and not NEWDOC.match(held.lines[-1])
            ):
                above.append(held.lines.pop())
            yield held
        if isinstance(record, InputError):
            held = None
            yield record
        else:
            held = Record(record.line - len(above), above[::-1] + record.lines)
    if held:
        yield held


def _has_content(record: Record) -> bool:
    return any(NEWDOC.match(line) or line.strip()[:1] not in "#" for line in record.lines)


def _document(input: Input, record: Record) -> Document:
    named = next((match for match in map(NEWDOC.match, record.lines) if match), None)
    id = (named[1] or "").strip() if named else input.stem
    pieces: list[str] = []
    size, parts, words = 0, [], []
    for block in _blocks(input, record):
        paragraph = "newpar" in block.comments
        gap = "" if not pieces else "\n\n" if paragraph else " "
        text, spans = _lay_out(block, size + len(gap))
        pieces += [gap, text]
        size += len(gap) + len(text)
        input.check_size(record.line, size)
        words.append(tuple(zip((n - record.line for n, _ in block.words), spans, strict=True)))
        parts.append(Rows(block.words, spans, paragraph, block.comments.get("speaker") or None))
    text, source = "".join(pieces), Source(record, tuple(words))
    trees = sentences(input, text, parts)
    segments = source.spans() if trees is None else None
    id = id or f"{input.stem}-{record.line}"
    return Document(text, id, sentences=trees, segments=segments, source=source)


def _blocks(input: Input, record: Record) -> Iterator[_Block]:
    block = _Block()
    for filled, lines in groupby(record.numbered(), lambda pair: bool(pair[1].strip())):
        covered = 0
        for number, line in lines if filled else ():
            if line.startswith("#"):
                if comment := _COMMENT.match(line):
                    block.comments[comment[1]] = (comment[2] or "").strip()
                continue
            row = columns(line)
            if len(row) != 10 or not (id := _ID.fullmatch(row[ID])) or not row[FORM].strip():
                cause = f"{excerpt(line)} is no CoNLL-U token line"
                raise input.error(number, cause, "It needs an id, a form and 8 more columns.")
            if id[2] == ".":
                continue
            if int(id[1]) != len(block.words) + 1:
                cause = f"the word has id {row[ID]}, where {len(block.words) + 1} is due"
                remedy = "Number words from 1, with a blank line between sentences."
                raise input.error(number, cause, remedy)
            if int(id[1]) > covered:
                covered = max(int(id[1]), int(id[3] or 0))
                block.tokens.append((row, covered - len(block.words)))
            if not id[2]:
                block.words.append((number, row))
        if covered > len(block.words):
            cause = "the sentence ends inside a multiword token"
            raise input.error(number, cause, "Add its words, or correct its range.")
        if block.words:
            yield block
            block = _Block()


def _lay_out(block: _Block, start: int) -> tuple[str, list[Span]]:
    """Return a sentence's text and its words' spans."""
    forms = [row[FORM].strip() for row, _ in block.tokens]
    text = block.comments.get("text", "")
    if (starts := _find(forms, text)) is None:
        gaps = ("" if "SpaceAfter=No" in row[MISC] else " " for row, _ in block.tokens)
        text = "".join(form + gap for form, gap in zip(forms, gaps, strict=True)).rstrip()
        starts = _find(forms, text) or []
    spans: list[Span] = []
    for form, position, (_, size) in zip(forms, starts, block.tokens, strict=True):
        position += start
        words = [row[FORM] for _, row in block.words[len(spans) : len(spans) + size]]
        if "".join(words) != form:  # such as "won't" for "will not": the words share the token
            spans += [(position, position + len(form))] * size
            continue
        for word in words:
            spans.append((position, position + len(word)))
            position += len(word)
    return text, spans


def _find(forms: list[str], text: str) -> list[int] | None:
    """Return where each form starts, if the text consists of them and white space."""
    starts, position = [], 0
    for form in forms:
        while text[position : position + 1].isspace():
            position += 1
        if not text.startswith(form, position):
            return None
        starts.append(position)
        position += len(form)
    return starts if position == len(text) else None
