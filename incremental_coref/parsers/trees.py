"""Turn a parser's words into sentences.

Whatever a parser or a conversion gave, each sentence is a tree: one root, every head inside the
sentence, no cycle.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from incremental_coref.document import Sentence, Token


@dataclass(slots=True, eq=False)
class Word:
    """A token while its tree is being built. A root has no ``head``."""

    start: int
    end: int
    lemma: str
    upos: str
    xpos: str
    deprel: str
    feats: str = ""
    head: Word | None = None
    form: str | None = None  # where it is not the text's own, as in a multiword token


def repair(words: Sequence[Word]) -> None:
    """Make a root of each word whose head is outside ``words`` or closes a cycle."""
    for word, head in zip(words, _heads(words), strict=True):
        if head < 0:
            word.head = None


def sentence(text: str, words: Sequence[Word], *, starts_paragraph: bool = False) -> Sentence:
    """Freeze ``words``. Stray roots and cycles are hung under the first root."""
    heads = _heads(words)
    roots = [i for i, head in enumerate(heads) if head < 0]
    root = min(roots, key=lambda i: (words[i].upos == "PUNCT", words[i].deprel != "root"))
    tokens = []
    for i, (word, head) in enumerate(zip(words, heads, strict=True)):
        deprel = word.deprel
        if i == root:
            deprel = "root"
        elif head < 0 or deprel == "root":
            head, deprel = root if head < 0 else head, "punct" if word.upos == "PUNCT" else "dep"
        start, end = word.start, word.end
        form = word.form or text[start:end]
        tokens.append(
            Token(form, start, end, word.lemma, word.upos, word.xpos, head, deprel, word.feats)
        )
    return Sentence(tuple(tokens), text[words[0].start : words[-1].end], starts_paragraph)


def _heads(words: Sequence[Word]) -> list[int]:
    index: dict[Word | None, int] = {word: i for i, word in enumerate(words)}
    heads = [index.get(word.head, -1) for word in words]
    for word in list(cycles(heads)):
        heads[word] = -1
    return heads


def cycles(heads: Sequence[int]) -> Iterator[int]:
    """Yield, for each cycle, a word that is its own ancestor. It takes linear time."""
    reached_from = [-1] * len(heads)
    for first in range(len(heads)):
        i = first
        while i >= 0 and reached_from[i] < 0:
            reached_from[i] = first
            i = heads[i]
        if i >= 0 and reached_from[i] == first:
            yield i
