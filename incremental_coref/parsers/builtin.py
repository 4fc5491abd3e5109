"""The built-in parser: our tokenizer, and a small spaCy tagger and parser inside the package.

The vocabulary is thrown away when it is full, so memory stays flat over any corpus. No result
depends on it, nor on the number of threads: the matrix products run on one.
"""

from __future__ import annotations

import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import spacy
from spacy.tokens import Doc
from spacy.vocab import Vocab
from thinc.api import use_ops
from threadpoolctl import ThreadpoolController

from incremental_coref.document import Span
from incremental_coref.parsers.base import LONGEST_FORM, Parse, Parser, Run
from incremental_coref.parsers.layout import SENTENCE_END
from incremental_coref.parsers.lemmas import lemma
from incremental_coref.parsers.tokenizer import plain
from incremental_coref.parsers.trees import Word

MODEL = Path(__file__).with_name("model")
FEATURES = ("NORM", "PREFIX", "SUFFIX", "SHAPE")
VOCABULARY_LIMIT = 30_000

_BLAS_LOCK = threading.Lock()  # the number of threads belongs to the process, not to a parser


class BuiltinParser(Parser):
    """Tags, lemmas, sentence boundaries and trees, without a download."""

    def __init__(self, folder: Path = MODEL) -> None:
        super().__init__()
        # NumPy's BLAS is several times as fast as BLIS, which spaCy uses unless told otherwise.
        with use_ops("numpy", use_blis=False):
            config = spacy.util.load_config(folder / "config.cfg", {"nlp.lang": "xx"})
            nlp: Any = spacy.util.load_model_from_config(config, auto_fill=True)
            nlp.from_disk(folder, exclude=["meta.json", "tokenizer", "vocab"])
        self._encoder = nlp.get_pipe("tok2vec")
        self._tagger = nlp.get_pipe("tagger")
        self._parser = nlp.get_pipe("parser")
        self._tags = [label.split("|") for label in self._tagger.labels]
        getters, ids = nlp.vocab.lex_attr_getters, nlp.vocab.strings
        self._features = {ids[name]: getters[ids[name]] for name in FEATURES}
        self._blas = ThreadpoolController().select(user_api="blas")
        self._vocab = self._new_vocabulary()

    def _new_vocabulary(self) -> Vocab:
        labels = [name.partition("-")[2] for name in self._parser.move_names]
        return Vocab(lex_attr_getters=self._features, strings=labels)

    def _parse(self, text: str, runs: list[Run]) -> list[Parse]:
        if len(self._vocab) > VOCABULARY_LIMIT:
            self._vocab = self._new_vocabulary()
        parts = [(i, part) for i, run in enumerate(runs) for part in _parts(text, run)]
        forms = [[plain(text[start:end]) for start, end in part] for _, part in parts]
        docs = [self._doc(row, whole=runs[0].tokens is not None) for row in forms]
        with _BLAS_LOCK, self._blas.limit(limits=1):
            self._encoder.set_annotations(docs, self._encoder.predict(docs))
            tags = self._tagger.predict(docs)
            self._parser.set_annotations(docs, self._parser.predict(docs))
        parses: list[Parse] = [[] for _ in runs]
        for (i, part), row, doc, doc_tags in zip(parts, forms, docs, tags, strict=True):
            words = self._words(part, row, doc, doc_tags.tolist())
            parses[i] += [words[sentence.start : sentence.end] for sentence in doc.sents]
        return parses

    def _doc(self, forms: list[str], *, whole: bool) -> Doc:
        starts: list[Any] = [True] + [False if whole else None] * (len(forms) - 1)
        return Doc(self._vocab, [form[:LONGEST_FORM] for form in forms], sent_starts=starts)

    def _words(self, spans: list[Span], forms: list[str], doc: Doc, tags: list[int]) -> list[Word]:
        words = []
        labels = [self._vocab.strings[key] for key in doc.to_array("DEP").tolist()]
        for (start, end), form, tag, label in zip(spans, forms, tags, labels, strict=True):
            xpos, upos = self._tags[tag]
            words.append(Word(start, end, lemma(form, xpos), upos, xpos, label.lower()))
        for i, distance in enumerate(doc.to_array("HEAD").astype("int64").tolist()):
            if distance:
                words[i].head = words[i + distance]
        return words


def _parts(text: str, run: Run) -> Iterator[list[Span]]:
    """Yield the run's tokens, cut at plain sentence ends: parts are parsed side by side."""
    spans = run.words(text)
    if run.tokens is not None:
        yield spans
        return
    cuts = {match.end() for match in SENTENCE_END.finditer(text, run.start, run.end)}
    first = 0
    for i in range(1, len(spans)):
        if spans[i][0] in cuts and text[slice(*spans[i - 1])] in ".?!":  # not "approx."
            yield spans[first:i]
            first = i
    if spans:
        yield spans[first:]
