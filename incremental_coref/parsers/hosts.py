"""Read the documents of spaCy and Stanza, without importing either library.

A host's document is never changed, and its text and offsets are kept.
"""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from incremental_coref.document import Document, Sentence, Span, Term
from incremental_coref.errors import InputError
from incremental_coref.parsers.foreign import naturalise
from incremental_coref.parsers.layout import blocks
from incremental_coref.parsers.trees import Word, sentence

# Entities that are amounts or times, and name nothing.
NOT_TERMS = {"CARDINAL", "DATE", "MONEY", "ORDINAL", "PERCENT", "QUANTITY", "TIME"}


def from_host(obj: object) -> Document | None:
    """Convert a spaCy ``Doc`` or a ``stanza.Document``; give None for anything else.

    Entities become terms. The result has sentences only if the host has tags and trees.
    """
    if _is_instance(obj, "spacy.tokens.doc", "Doc"):
        return from_spacy(obj)
    if _is_instance(obj, "stanza.models.common.doc", "Document"):
        return from_stanza(obj)
    return None


def _is_instance(obj: object, module: str, name: str) -> bool:
    return isinstance(obj, getattr(sys.modules.get(module), name, ()))


def from_spacy(doc: Any) -> Document:
    """Convert a spaCy ``Doc``."""
    text = doc.text
    terms = _terms(Term(e.start_char, e.end_char, e.label_, e.kb_id_ or None) for e in doc.ents)
    if not is_parsed(doc):
        return Document(text, terms=terms)
    spans = [(token.idx, token.idx + len(token)) for token in doc]
    parse = [(spacy_words(part, spans), None) for part in doc.sents]
    return Document(text, terms=terms, sentences=tuple(_sentences(text, parse)))


def is_parsed(doc: Any) -> bool:
    """Say whether a spaCy ``Doc`` has tags and trees."""
    return bool(doc.has_annotation("DEP")) and any(map(doc.has_annotation, ("TAG", "POS")))


def spacy_words(tokens: Any, spans: Sequence[Span]) -> list[Word]:
    """Copy a spaCy sentence. ``spans`` has the offsets of every token of its ``Doc``."""
    words = {}
    for t in tokens:
        start, end = spans[t.i]
        label = t.dep_.lower() or "dep"
        words[t.i] = Word(start, end, t.lemma_, t.pos_, t.tag_, label, str(t.morph))
    for token in tokens:
        if token.head.i != token.i:
            words[token.i].head = words.get(token.head.i)
    return list(words.values())


def from_stanza(doc: Any) -> Document:
    """Convert a ``stanza.Document``."""
    tokens = [token for part in doc.sentences for token in part.tokens]
    # A document that was read from CoNLL-U has no text.
    text = doc.text or "".join(t.text + getattr(t, "spaces_after", " ") for t in tokens).rstrip()
    if not isinstance(text, str):
        text = " ".join(token.text for token in tokens)
    spans = dict(zip(map(id, tokens), stanza_spans(text, tokens), strict=True))
    terms = _terms(
        Term(spans[id(e.tokens[0])][0], spans[id(e.tokens[-1])][1], e.type) for e in doc.ents
    )
    words = [word for token in tokens for word in token.words]
    if not words or not all(word.deprel and (word.upos or word.xpos) for word in words):
        return Document(text, terms=terms)
    parse = [
        (stanza_words(part, [spans[id(t)] for t in part.tokens]), getattr(part, "speaker", None))
        for part in doc.sentences
    ]
    return Document(text, terms=terms, sentences=tuple(_sentences(text, parse)))


def stanza_spans(text: str, tokens: Iterable[Any]) -> Iterator[Span]:
    """Yield the offsets of Stanza tokens, and find in ``text`` those that have none."""
    end = 0
    for token in tokens:
        if token.start_char is not None and end <= token.start_char < token.end_char <= len(text):
            start, end = token.start_char, token.end_char
        elif (start := text.find(token.text, end)) >= 0:
            end = start + len(token.text)
        else:
            raise InputError(
                f"The Stanza token {token.text!r} is not in its document's text after offset "
                f"{end}. Pass the text that was tokenized."
            )
        yield start, end


def stanza_words(part: Any, spans: Sequence[Span]) -> list[Word]:
    """Copy a Stanza sentence, given the offsets of its tokens."""
    words = []
    for token, (start, end) in zip(part.tokens, spans, strict=True):
        # The words of "don't" divide their token; those of "gonna" (going to) share it.
        divides = len(token.words) > 1 and sum(len(w.text) for w in token.words) == end - start
        for w in token.words:
            stop = start + len(w.text) if divides else end
            word = Word(start, stop, w.lemma or "", w.upos or "", w.xpos or "", w.deprel)
            word.feats = w.feats or ""
            if divides:
                start = word.end
            elif len(token.words) > 1:
                word.form = w.text
            words.append(word)
    for word, w in zip(words, part.words, strict=True):
        word.head = words[w.head - 1] if 0 < (w.head or 0) <= len(words) else None
    return words


def _terms(entities: Iterable[Term]) -> tuple[Term, ...]:
    return tuple(term for term in entities if term.type not in NOT_TERMS)


def _sentences(text: str, parse: Iterable[tuple[list[Word], str | None]]) -> Iterator[Sentence]:
    paragraphs = {start for start, _ in blocks(text)}
    for foreign, speaker in parse:
        if words := naturalise(text, foreign):
            tree = sentence(text, words, starts_paragraph=words[0].start in paragraphs)
            yield replace(tree, speaker=speaker) if speaker else tree
