"""What every parser shares: the way from a document to runs of words and back to sentences.

A model sees one document at a time, in batches that depend on that document alone. So a parse
cannot vary with its neighbours, not even by the rounding of a matrix product, and the model's
memory does not grow with the length of a document.
"""

from __future__ import annotations

import threading
from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from incremental_coref.document import Document, Sentence, Span
from incremental_coref.parsers import layout
from incremental_coref.parsers.tokenizer import tokenize
from incremental_coref.parsers.trees import Word, sentence

BATCH_CHARACTERS = 6000
RUN_TOKENS = 1000
LONGEST_FORM = 100  # a model sees no more of a word, such as a DNA sequence

Parse = list[list[Word]]  # the words of each sentence


class Run(NamedTuple):
    """A stretch of text that no sentence leaves.

    ``marks`` are citation marks, which the model must not see. ``tokens``, if given, are fixed
    and belong to one sentence; ``unfinished`` says that it goes on in the next run.
    """

    start: int
    end: int
    starts_paragraph: bool
    marks: tuple[Span, ...] = ()
    tokens: tuple[Span, ...] | None = None
    unfinished: bool = False

    def words(self, text: str) -> list[Span]:
        """Return the given tokens, or else our tokenizer's, without the marks."""
        if self.tokens is not None:
            return list(self.tokens)
        edges = [self.start, *(edge for mark in self.marks for edge in mark), self.end]
        stretches = zip(edges[::2], edges[1::2], strict=True)
        return [span for start, end in stretches for span in tokenize(text, start, end)]

    def visible(self, text: str) -> tuple[str, list[int]]:
        """Return the words with single spaces, for another tokenizer, and where each letter was."""
        offsets: list[int] = []
        parts: list[str] = []
        for start, end in self.words(text):
            if offsets and offsets[-1] + 1 < start and parts[-1] != " ":
                offsets.append(start - 1)
                parts.append(" ")
            kept = [i for i in range(start, end) if text[i].isprintable() and text[i] != " "]
            del kept[LONGEST_FORM:-1]
            offsets += kept
            parts += [text[i] for i in kept]
        return "".join(parts), offsets


class Parser(ABC):
    """Fills in the sentences of documents. Threads may share one."""

    def __init__(self) -> None:
        self._lock = threading.Lock()

    def __call__(self, document: Document) -> Document:
        """Return ``document`` with sentences; one that has them is returned as it is."""
        if document.sentences is not None:
            return document
        return replace(document, sentences=tuple(_sentences(document.text, self._parses(document))))

    def pipe(self, documents: Iterable[Document]) -> Iterator[Document]:
        """Parse lazily and in order."""
        return map(self, documents)

    def _parses(self, document: Document) -> Iterator[tuple[Run, Parse]]:
        for batch in _batches(_runs(document)):
            with self._lock:
                parses = self._parse(document.text, batch)
            yield from zip(batch, parses, strict=True)

    @abstractmethod
    def _parse(self, text: str, runs: list[Run]) -> list[Parse]:
        """Parse each run, with offsets into ``text``."""


def _runs(document: Document) -> Iterator[Run]:
    text = document.text
    blocks = layout.blocks(text, document.breaks)
    if document.segments is None:
        for block in blocks:
            for start, end in layout.pieces(text, block):
                marks = tuple(layout.citation_marks(text, start, end))
                yield Run(start, end, start == block[0], marks)
    else:
        starts = {start for start, _ in blocks}
        for tokens in filter(None, document.segments):
            for i in range(0, len(tokens), RUN_TOKENS):
                part, unfinished = tokens[i : i + RUN_TOKENS], i + RUN_TOKENS < len(tokens)
                yield Run(part[0][0], part[-1][1], tokens[0][0] in starts, (), part, unfinished)


def _batches(runs: Iterable[Run]) -> Iterator[list[Run]]:
    batch: list[Run] = []
    for run in runs:
        batch.append(run)
        if run.end - batch[0].start >= BATCH_CHARACTERS:
            yield batch
            batch = []
    if batch:
        yield batch


def _sentences(text: str, parses: Iterable[tuple[Run, Parse]]) -> Iterator[Sentence]:
    fixed: list[Word] = []
    for run, parse in parses:
        if run.tokens is not None:
            fixed += [word for words in parse for word in words]
            if run.unfinished:
                continue
            parse, fixed = [fixed], []
        elif run.marks:
            parse = _with_marks(text, run.marks, parse)
        for i, words in enumerate(parse):
            yield sentence(text, words, starts_paragraph=run.starts_paragraph and i == 0)


def _with_marks(text: str, marks: Iterable[Span], parse: Parse) -> Parse:
    """Give each mark to the sentence before it, as punctuation of the root."""
    parse = parse or [[]]
    starts = [words[0].start for words in parse[1:]]
    for start, end in marks:
        mark = Word(start, end, text[start:end], "PUNCT", "NFP", "punct")
        parse[bisect_right(starts, start)].append(mark)
    return [sorted(words, key=lambda word: word.start) for words in parse]
