"""A whole result as a JSON string, for a host that can store only plain data."""

from __future__ import annotations

import json
from dataclasses import astuple
from functools import lru_cache

from incremental_coref.document import Document, Sentence, Term, Token
from incremental_coref.errors import InputError
from incremental_coref.resolution import Entity, Link, Mention
from incremental_coref.resolver import Result

VERSION = 1


def dumps(result: Result) -> str:
    """Store the text, terms, trees, mentions, links and entities."""
    sentences = result.document.sentences or ()
    record = {
        "version": VERSION,
        "text": result.text,
        "terms": [astuple(term) for term in result.document.terms],
        "sentences": [(s.tokens, s.starts_paragraph, s.speaker) for s in sentences],
        "mentions": [(m.start, m.end, m.type, m.head, m.core) for m in result.mentions],
        "links": [
            (link.anaphor.id, [m.id for m in link.antecedents], link.rule, link.confidence)
            for link in result.links
        ],
        "entities": [
            (e.id, e.name, [m.id for m in e.mentions], e.prototype, e.parts)
            for e in result.entities
        ],
    }
    return json.dumps(record, separators=(",", ":"))


@lru_cache(maxsize=4)  # a loop over a document's tokens may ask for its result every time
def loads(stored: str) -> Result:
    """Rebuild the result that ``dumps`` stored."""
    record = json.loads(stored)
    if record["version"] > VERSION:
        raise InputError(
            f"This document holds a result of format {record['version']}, and only {VERSION} "
            "can be read. Upgrade incremental-coref, or resolve the document again."
        )
    text = record["text"]
    sentences = []
    for rows, starts_paragraph, speaker in record["sentences"]:
        tokens = tuple(Token(*row) for row in rows)
        words = text[tokens[0].start : tokens[-1].end]
        sentences.append(Sentence(tokens, words, starts_paragraph, speaker))
    terms = tuple(Term(*term) for term in record["terms"])
    mentions = tuple(
        Mention(i, start, end, text[start:end], kind, tuple(head), tuple(core))
        for i, (start, end, kind, head, core) in enumerate(record["mentions"])
    )
    links = tuple(
        Link(mentions[anaphor], tuple(mentions[i] for i in antecedents), rule, confidence)
        for anaphor, antecedents, rule, confidence in record["links"]
    )
    entities = tuple(
        Entity(number, name, tuple(mentions[i] for i in members), prototype, tuple(parts))
        for number, name, members, prototype, parts in record["entities"]
    )
    return Result(Document(text, None, terms, tuple(sentences)), mentions, links, entities)
