"""Turn the word lines of CoNLL-U into trees: one root, no cycle, Universal Dependencies v2.

A document that has any label of UD v2 alone keeps its trees as they are. One in UD v1, Stanford
or ClearNLP dependencies is converted as the output of a foreign parser is.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from incremental_coref.document import Sentence, Span
from incremental_coref.formats.streams import Input, excerpt
from incremental_coref.parsers import trees
from incremental_coref.parsers.foreign import naturalise
from incremental_coref.parsers.universal import ONLY_V2

ID, FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS, MISC = range(10)

_NUMBER = re.compile("[0-9]{1,9}")
_TAGS = "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X"
_UPOS = {tag: tag for tag in _TAGS.split()} | {"CONJ": "CCONJ"}


class Rows(NamedTuple):
    """A sentence: each word's line number and columns, its span, and what the comments say."""

    words: list[tuple[int, list[str]]]
    spans: list[Span]
    starts_paragraph: bool
    speaker: str | None


def sentences(input: Input, text: str, parts: Sequence[Rows]) -> tuple[Sentence, ...] | None:
    """Return the trees, or None if a sentence has no heads or no tags and so must be parsed."""
    heads = [_heads(input, part) for part in parts]
    tagged = (any(row[UPOS] != "_" or row[XPOS] != "_" for _, row in p.words) for p in parts)
    if not (all(heads) and all(tagged)):
        return None
    is_v2 = any(row[DEPREL] in ONLY_V2 for part in parts for _, row in part.words)
    found = []
    for part, its_heads in zip(parts, heads, strict=True):
        words = list(_words(part))
        for word, head in zip(words, its_heads, strict=True):
            word.head = words[head] if head >= 0 else None
        if not is_v2 or not all(word.upos and word.lemma for word in words):
            words = naturalise(text, words, keep_tokens=True)
        tree = trees.sentence(text, words, starts_paragraph=part.starts_paragraph)
        found.append(replace(tree, speaker=part.speaker) if part.speaker else tree)
    return tuple(found)


def _words(part: Rows) -> Iterator[trees.Word]:
    for (_, row), span in zip(part.words, part.spans, strict=True):
        lemma, tag, xpos, feats = ("" if cell == "_" else cell for cell in row[LEMMA:HEAD])
        upos = _UPOS.get(tag, "")  # CoNLL-X has a Penn Treebank tag in this column
        label = "dep" if row[DEPREL] == "_" else row[DEPREL].lower()
        lemma = "_" if row[FORM] == "_" else lemma
        yield trees.Word(
            *span, lemma, upos, xpos or ("" if upos else tag), label, feats, form=row[FORM]
        )


def _heads(input: Input, part: Rows) -> list[int]:
    """Return each word's head, with -1 for a root; none if the column is empty."""
    if all(row[HEAD] == "_" for _, row in part.words):
        return []
    heads = []
    for number, row in part.words:
        if not _NUMBER.fullmatch(row[HEAD]) or int(row[HEAD]) > len(part.words):
            cause = f"the head {excerpt(row[HEAD])} is no word of this sentence"
            raise input.error(number, cause, f"Give a number from 0 to {len(part.words)}.")
        heads.append(int(row[HEAD]) - 1)
    if (looped := next(trees.cycles(heads), None)) is not None:
        cause = f"the tree is cyclic: the heads from word {looped + 1} form a cycle back to it"
        raise input.error(part.words[looped][0], cause, "Correct the HEAD column.")
    return heads
