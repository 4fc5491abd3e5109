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
from incremental_coref.parsers.trees import Word, sentence

BATCH_CHARACTERS = 12_000


class Run(NamedTuple):
    """A stretch of text that no sentence leaves.

    ``marks`` are citation marks, which the model must not see. ``tokens``, if given, are those
    of exactly one sentence.
    """

    start: int
    end: int
    starts_paragraph: bool
    marks: tuple[Span, ...] = ()
    tokens: tuple[Span, ...] | None = None

    def stretches(self) -> Iterator[Span]:
        """Yield the parts between the marks."""
        position = self.start
        for start, end in self.marks:
            yield position, start
            position = end
        yield position, self.end


class Parser(ABC):
    """Fills in the sentences of documents. Threads may share one."""

    def __init__(self) -> None:
        self._lock = threading.Lock()

    def __call__(self, document: Document) -> Document:
        """Return ``document`` with sentences; one that has them is returned as it is."""
        if document.sentences is not None:
            return document
        sentences: list[Sentence] = []
        for batch in _batches(_runs(document)):
            with self._lock:
                parses = self._parse(document.text, batch)
            for run, parse in zip(batch, parses, strict=True):
                sentences += _sentences(document.text, run, parse)
        return replace(document, sentences=tuple(sentences))

    def pipe(self, documents: Iterable[Document]) -> Iterator[Document]:
        """Parse lazily and in order."""
        return map(self, documents)

    @abstractmethod
    def _parse(self, text: str, runs: list[Run]) -> list[list[list[Word]]]:
        """Return the words of each sentence of each run, with offsets into ``text``."""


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
            yield Run(tokens[0][0], tokens[-1][1], tokens[0][0] in starts, tokens=tokens)


def _batches(runs: Iterable[Run]) -> Iterator[list[Run]]:
    batch: list[Run] = []
    for run in runs:
        batch.append(run)
        if run.end - batch[0].start >= BATCH_CHARACTERS:
            yield batch
            batch = []
    if batch:
        yield batch


def _sentences(text: str, run: Run, parse: list[list[Word]]) -> Iterator[Sentence]:
    if run.tokens is not None:
        parse = [[word for words in parse for word in words]]
    if run.marks:
        parse = _with_marks(text, run.marks, parse)
    for i, words in enumerate(parse):
        yield sentence(text, words, starts_paragraph=run.starts_paragraph and i == 0)


def _with_marks(text: str, marks: Iterable[Span], parse: list[list[Word]]) -> list[list[Word]]:
    """Give each mark to the sentence before it, as punctuation of the root."""
    parse = parse or [[]]
    starts = [words[0].start for words in parse[1:]]
    for start, end in marks:
        mark = Word(start, end, text[start:end], "PUNCT", "NFP", "punct")
        parse[bisect_right(starts, start)].append(mark)
    return [sorted(words, key=lambda word: word.start) for words in parse]
