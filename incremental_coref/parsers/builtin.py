"""The built-in parser: our tokenizer, and a small spaCy tagger and parser inside the package."""

from __future__ import annotations

import json
from pathlib import Path

import spacy
from spacy.tokens import Doc

from incremental_coref.parsers.base import Parser, Run
from incremental_coref.parsers.lemmas import lemma
from incremental_coref.parsers.tokenizer import tokenize
from incremental_coref.parsers.trees import Word

MODEL = Path(__file__).with_name("model")


class BuiltinParser(Parser):
    def __init__(self, folder: Path = MODEL) -> None:
        super().__init__()
        self._nlp = spacy.load(folder, exclude=["tokenizer", "vocab"])
        for label in self._nlp.get_pipe("tagger").labels + self._nlp.get_pipe("parser").labels:
            self._nlp.vocab.strings.add(label)
        self._lemmas = json.loads((folder / "lemmas.json").read_text("utf-8"))

    def _parse(self, text: str, runs: list[Run]) -> list[list[list[Word]]]:
        spans = [r.tokens or [s for a, b in r.stretches() for s in tokenize(text, a, b)] for r in runs]
        docs = [
            Doc(
                self._nlp.vocab,
                words=[text[a:b] for a, b in row],
                sent_starts=[i == 0 for i in range(len(row))] if run.tokens else None,
            )
            for run, row in zip(runs, spans, strict=True)
        ]
        parses = []
        for doc, row in zip(self._nlp.pipe(docs), spans, strict=True):
            words = []
            for token, (start, end) in zip(doc, row, strict=True):
                xpos, upos = token.tag_.split("|")
                base = lemma(token.text, xpos, self._lemmas)
                words.append(Word(start, end, base, upos, xpos, token.dep_.lower()))
            for token, word in zip(doc, words, strict=True):
                word.head = None if token.head == token else words[token.head.i]
            parses.append([words[s.start : s.end] for s in doc.sents])
        return parses
