"""A sentence laid out for the rules: one list a column, and the walks that they share.

Tokens are named by their index. Every walk ends, even on a tree with a cycle.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from incremental_coref.document import Sentence, Term, Token
from incremental_coref.errors import InputError
from incremental_coref.profiles.lexicon import Lexicon

if TYPE_CHECKING:
    from incremental_coref.mentions.markable import Markable

MAX_CLIMB = 40

NOUN_TAGS = frozenset({"NN", "NNS", "NNP", "NNPS"})
SUBJECTS = frozenset({"nsubj", "nsubj:pass", "nsubj:outer"})
CLAUSES = frozenset(
    {"root", "ccomp", "xcomp", "advcl", "acl", "acl:relcl", "advcl:relcl", "csubj", "parataxis"}
    | {"csubj:pass"}
)
OPENING = frozenset("([{")
CLOSING = frozenset(")]}")

_SHARES_SUBJECT = frozenset({"conj", "xcomp", "advcl", "dep"})
_PENN = {
    **{"NOUN": "NN", "PROPN": "NNP", "PRON": "PRP", "DET": "DT", "ADJ": "JJ", "NUM": "CD"},
    **{"VERB": "VB", "AUX": "VB", "ADP": "IN", "SCONJ": "IN", "CCONJ": "CC", "ADV": "RB"},
}


class Tree:
    """``number`` and ``paragraph`` count from the start of the document.

    ``phrases`` maps a token to the markable that it heads, and ``markables`` lists them all in the
    order of the pass. ``memo`` is for predicates to keep what they have worked out.
    """

    def __init__(
        self,
        sentence: Sentence,
        lexicon: Lexicon,
        number: int = 0,
        paragraph: int = 0,
        terms: Sequence[Term] = (),
    ) -> None:
        self.sentence, self.lexicon, self.terms = sentence, lexicon, terms
        self.number, self.paragraph = number, paragraph
        columns = tuple(zip(*sentence.tokens, strict=True))
        self.words: tuple[str, ...] = columns[0]
        self.starts: tuple[int, ...] = columns[1]
        self.ends: tuple[int, ...] = columns[2]
        self.upos: tuple[str, ...] = columns[4]
        self.tags: tuple[str, ...] = columns[5]
        self.heads: tuple[int, ...] = columns[6]
        self.labels: tuple[str, ...] = columns[7]
        self.feats: tuple[str, ...] = columns[8]
        self._lemmas: tuple[str, ...] = columns[3]
        self.lower = tuple(map(str.lower, self.words))
        if not all(self.tags):
            self.tags = tuple(token.xpos or _penn_tag(token) for token in sentence.tokens)
        if not -1 <= min(self.heads) <= max(self.heads) < len(self.heads):
            raise InputError(
                f"Sentence {number + 1}: a token's head lies outside the sentence. "
                "Count heads from 0, and give the root -1."
            )
        # The extra entry, at index -1, holds the root.
        children: list[Any] = [()] * (len(self.words) + 1)
        for token, head in enumerate(self.heads):
            if children[head]:
                children[head].append(token)
            else:
                children[head] = [token]
        self.children: Sequence[Sequence[int]] = children
        self.phrases: dict[int, Markable] = {}
        self.markables: list[Markable] = []
        self.tagged: dict[str, list[range]] = {}  # by tagger, the tokens of each span it marked
        self.memo: dict[object, Any] = {}

    def text(self, start: int, end: int) -> str:
        """Return the text between two offsets of the document."""
        return self.sentence.text[start - self.starts[0] : end - self.starts[0]]

    def lemma(self, token: int) -> str:
        """Return a token's lemma in lower case, or its form where it has none."""
        lemma = self._lemmas[token]
        return lemma.lower() if lemma and lemma != "_" else self.lower[token]

    def covering(self, start: int, end: int) -> range:
        """Return the tokens that overlap a span."""
        return range(bisect_right(self.ends, start), bisect_left(self.starts, end))

    def top(self, tokens: range) -> int:
        """Return the head of some tokens: of those governed from outside, the likeliest noun."""
        outer = [token for token in tokens if self.heads[token] not in tokens] or [tokens[-1]]
        nouns = [token for token in outer if self.tags[token] in NOUN_TAGS]
        return min(nouns or outer, key=lambda t: (sum(1 for _ in self.ancestors(t)), -t))

    def child(self, token: int, *labels: str) -> int | None:
        """Return the first dependent with one of the labels."""
        for child in self.children[token]:
            if self.labels[child] in labels:
                return child
        return None

    def preposition(self, token: int) -> str:
        """Return the preposition that introduces a phrase, or nothing."""
        for child in self.children[token]:
            if child < token and self.labels[child] == "case":
                return self.lower[child]
        return ""

    def ancestors(self, token: int) -> Iterator[int]:
        """Yield a token's governors, the nearest first, up to ``MAX_CLIMB`` of them."""
        for _ in range(MAX_CLIMB):
            token = self.heads[token]
            if token < 0:
                return
            yield token

    def leftmost(self, token: int) -> int:
        """Return the first token of a subtree."""
        children = self.children
        while children[token] and children[token][0] < token:
            token = children[token][0]
        return token

    def rightmost(self, token: int) -> int:
        """Return the last token of a subtree."""
        children = self.children
        while children[token] and children[token][-1] > token:
            token = children[token][-1]
        return token

    def is_predicate(self, token: int) -> bool:
        """Say whether a token heads a clause."""
        return (
            self.labels[token] in CLAUSES
            or (self.tags[token].startswith("VB") and self.labels[token] != "amod")
            or self.child(token, "cop", "nsubj") is not None
        )

    def clause(self, token: int) -> int:
        """Return the predicate of the clause in which a token stands, or -1."""
        return next((up for up in self.ancestors(token) if self.is_predicate(up)), -1)

    def subject(self, predicate: int) -> int | None:
        """Return a predicate's subject, or the one that is understood: "X binds and [X] cuts"."""
        for _ in range(MAX_CLIMB):
            if predicate < 0:
                break
            own = self.child(predicate, *SUBJECTS)
            if own is not None:
                return own
            label, predicate = self.labels[predicate], self.heads[predicate]
            if label == "acl":
                return predicate if predicate >= 0 else None
            if label == "xcomp" and (controller := self.child(predicate, "obj")) is not None:
                return controller
            if label not in _SHARES_SUBJECT:
                break
        return None

    def verb_number(self, predicate: int) -> str:
        """Return the number that a predicate's finite verb shows, or nothing."""
        for _ in range(MAX_CLIMB):
            verb = self.child(predicate, "aux", "aux:pass", "cop")
            verb = predicate if verb is None else verb
            if self.tags[verb] == "VBZ" or self.lower[verb] == "was":
                return "singular"
            if self.tags[verb] == "VBP" or self.lower[verb] == "were":
                return "plural"
            if verb == predicate:
                break
            predicate = verb
        return ""


def _penn_tag(token: Token) -> str:
    """Make up for a missing fine tag from the universal tag and FEATS."""
    tag, feats = _PENN.get(token.upos, token.upos), token.feats
    if tag in ("NN", "NNP"):
        bare_plural = not feats and token.text.lower() == f"{token.lemma.lower()}s"
        return f"{tag}S" if "Number=Plur" in feats or bare_plural else tag
    if tag == "VB" and "Tense=Pres" in feats and "VerbForm=Fin" in feats:
        return "VBZ" if "Number=Sing" in feats and "Person=3" in feats else "VBP"
    return "WDT" if "PronType=Rel" in feats else tag
