"""The detectors of the hybrid approach: a linear-chain CRF over BIO tags, and word lists.

A detector adds no markable. It says which of a sentence's markables count as anaphors or as
candidates. An attribute that the model does not know weighs nothing.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from incremental_coref.mentions import modelfile
from incremental_coref.mentions.conditions import condition
from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.tree import Tree
from incremental_coref.profiles.profile import ModelFile

LABELS = ("O", "B", "I")

_SHAPES = ((re.compile("[A-Z]+"), "A"), (re.compile("[a-z]+"), "a"), (re.compile(r"\d+"), "0"))
_EDGE = ("|", "|")


def attributes(tree: Tree) -> Iterator[tuple[str, ...]]:
    """Describe each token by its word, tag, affixes and orthography, and by its neighbours."""
    words, tags = (*_EDGE, *tree.lower, *_EDGE), (*_EDGE, *tree.tags, *_EDGE)
    for at, word in enumerate(tree.words, 2):
        tag, before, after = tags[at], words[at - 1], words[at + 1]
        yield (
            *_spelling(word),
            f"t={tag}",
            f"w-1={before}",
            f"w+1={after}",
            f"w+2={words[at + 2]}",
            f"w-1,w={before} {words[at]}",
            f"w,t={words[at]} {tag}",
            f"w,t+1={words[at]} {tags[at + 1]}",
            f"t-2,t-1={tags[at - 2]} {tags[at - 1]}",
            f"t-1,t={tags[at - 1]} {tag}",
            f"t,t+1,t+2={tag} {tags[at + 1]} {tags[at + 2]}",
        )


@lru_cache(maxsize=1 << 13)
def _spelling(word: str) -> tuple[str, ...]:
    shape, lower = word, word.lower()
    for pattern, letter in _SHAPES:
        shape = pattern.sub(letter, shape)
    affixes = [a for n in (1, 2, 3) for a in (f"p{n}={lower[:n]}", f"s{n}={lower[-n:]}")]
    return (f"w={lower}", f"shape={shape[:8]}", *affixes)


class Tagger:
    """Weights by attribute and label, and by pair of labels, in the order of ``LABELS``."""

    def __init__(self, data: dict[str, Any]) -> None:
        self._weights = {name: _triple(row) for name, row in data["weights"].items()}
        outside, begin, inside = map(_triple, data["transitions"])
        self._arrivals = list(zip(outside, begin, inside, strict=True))

    @classmethod
    def read(cls, file: ModelFile) -> Tagger:
        """Check and load a model."""
        with modelfile.reading(file, "crf") as data:
            return cls(data)

    def __call__(self, tree: Tree) -> list[range]:
        """Return the tagged spans of tokens."""
        spans: list[range] = []
        for token, label in enumerate(self.labels(attributes(tree))):
            if label == 2 and spans and spans[-1].stop == token:
                spans[-1] = range(spans[-1].start, token + 1)
            elif label:
                spans.append(range(token, token + 1))
        return spans

    def labels(self, tokens: Iterator[Sequence[str]]) -> list[int]:
        """Return the likeliest labels (Viterbi)."""
        best: list[float] = []
        trail = []
        for names in tokens:
            outside = begin = inside = 0.0
            for o, b, i in filter(None, map(self._weights.get, names)):
                outside, begin, inside = outside + o, begin + b, inside + i
            if best:
                x, y, z = best
                ways = [(x + o, y + b, z + i) for o, b, i in self._arrivals]
                trail.append(ways)
                best = [outside + max(ways[0]), begin + max(ways[1]), inside + max(ways[2])]
            else:
                best = [outside, begin, inside]
        labels = [best.index(max(best))]
        for ways in reversed(trail):
            into = ways[labels[-1]]
            labels.append(into.index(max(into)))
        return labels[::-1]


def _triple(row: Any) -> tuple[float, float, float]:
    outside, begin, inside = map(modelfile.number, row)
    return outside, begin, inside


@condition
def tagged_anaphor(markable: Markable) -> bool:
    """The tagger of anaphors marks its head: "that" in "a kinase that binds actin"."""
    return any(markable.head in span for span in markable.tree.tagged.get("anaphors", ()))


@condition
def tagged_candidate(markable: Markable) -> bool:
    """It heads a span that the tagger of candidates marks: "a kinase" in "a kinase that binds"."""
    tree = markable.tree
    for span in tree.tagged.get("candidates", ()):
        if markable.head in span and markable.last in span:
            return markable.first <= tree.top(span) <= markable.last
    return False


@condition
def listed_anaphor(markable: Markable) -> bool:
    """A pronoun of the list ``listed_pronouns``, or a phrase of ``listed_phrases``: "this gene"."""
    words = markable.tree.lexicon.words
    return (
        listing(markable) in words["listed_pronouns" if markable.is_pronoun else "listed_phrases"]
    )


@condition
def listed_head(markable: Markable) -> bool:
    """A pronoun, or a phrase headed by a word of the list ``listed_heads``: "the mutant gene"."""
    return markable.is_pronoun or markable.lemma in markable.tree.lexicon.words["listed_heads"]


def listing(markable: Markable) -> str:
    """Return a markable as a word list has it."""
    return " ".join(markable.tree.lower[markable.first : markable.last + 1])
