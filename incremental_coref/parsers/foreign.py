"""Make another library's words look like the built-in parser's, so the resolver need not care."""

from __future__ import annotations

import re
from collections.abc import Iterator

from incremental_coref.parsers.lemmas import lemma
from incremental_coref.parsers.tokenizer import SPACE, plain, tokenize
from incremental_coref.parsers.trees import Word, repair
from incremental_coref.parsers.universal import to_ud2

_BLANK = re.compile(rf"[{SPACE}]*")
_JOINER = re.compile(r"\w[-\u2010\u2011/]\w")
# For a pipeline that gives Penn Treebank tags alone. The longest prefix of a tag decides.
_UPOS = {
    prefix: upos
    for upos, prefixes in {
        "ADJ": "JJ AFX",
        "ADP": "IN RP",
        "ADV": "RB WRB",
        "AUX": "MD",
        "CCONJ": "CC",
        "DET": "DT PDT",
        "NOUN": "NN",
        "NUM": "CD",
        "PART": "POS TO",
        "PRON": "PRP WP WDT EX",
        "PROPN": "NNP",
        "PUNCT": ". , : - ` ' HYP NFP",
        "VERB": "VB",
    }.items()
    for prefix in prefixes.split()
}


def naturalise(text: str, words: list[Word], *, keep_tokens: bool = False) -> list[Word]:
    """Return one sentence's words in UD v2; the list is empty if they were all space."""
    for word in words:
        form, tag = text[word.start : word.end], word.xpos
        word.upos = word.upos or _UPOS.get(tag[:3]) or _UPOS.get(tag[:2]) or _UPOS.get(tag[:1], "X")
        if not word.lemma or (tag and word.lemma == form):  # the pipeline may have no lemmatizer
            word.lemma = lemma(plain(form), tag)
    repair(words)
    if not keep_tokens:
        words = _without_spaces(text, words)
    to_ud2(words)
    return words if keep_tokens or not words else _joined(text, words)


def first_line(error: Exception) -> str:
    """Quote a library's error inside a one-line message."""
    return str(error).strip().partition("\n")[0].rstrip(".") or type(error).__name__


def _without_spaces(text: str, words: list[Word]) -> list[Word]:
    spaces = {word for word in words if _BLANK.fullmatch(text, word.start, word.end)}
    for word in words:
        while word.head is not None and word.head in spaces:
            word.head = word.head.head
    return [word for word in words if word not in spaces]


def _joined(text: str, words: list[Word]) -> list[Word]:
    """Make one word of ``LPS``, ``-`` and ``induced``, in the place of the part that governs."""
    merged: dict[Word | None, Word] = {}
    for parts in _hyphenated(text, words):
        inside = set(parts)
        outward = [part for part in parts if part.head not in inside]
        whole = max(reversed(outward), key=lambda p: (p.head is None, p.upos != "PUNCT"))
        last = parts[-1]
        whole.lemma = plain(text[parts[0].start : last.start]) + last.lemma
        if last.xpos.startswith("NN") and whole.xpos.startswith("NN"):
            whole.xpos, whole.feats = last.xpos, last.feats
        whole.start, whole.end = parts[0].start, last.end
        merged.update(dict.fromkeys(parts, whole))
    for word in words:
        word.head = merged.get(word.head, word.head)
    return [word for word in words if merged.get(word, word) is word]


def _hyphenated(text: str, words: list[Word]) -> Iterator[list[Word]]:
    firsts = {word.start: i for i, word in enumerate(words)}
    lasts = {word.end: i for i, word in enumerate(words)}
    for start, end in tokenize(text, words[0].start, words[-1].end):
        if firsts.get(start, len(words)) < lasts.get(end, 0) and _JOINER.search(text, start, end):
            yield words[firsts[start] : lasts[end] + 1]
