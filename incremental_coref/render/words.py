"""Find a document's tokens by offset, in logarithmic time."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from incremental_coref.document import Document, Sentence, Token


class Word(NamedTuple):
    """A token in its sentence."""

    sentence: Sentence
    position: int

    @property
    def token(self) -> Token:
        """The token itself."""
        return self.sentence.tokens[self.position]

    @property
    def head(self) -> Token | None:
        """The token that this one depends on."""
        return self.sentence.tokens[self.token.head] if self.token.head >= 0 else None

    @property
    def opens_sentence(self) -> bool:
        """Whether a capital here may be due to the position alone."""
        before = [t.text for t in self.sentence.tokens[max(0, self.position - 4) : self.position]]
        if not before or before[-1] in (":", ".", '"', "“", "‘", "``"):
            return True
        # A bullet or a list's label, such as "(a)" or "2", may come first.
        is_label = not before[-1].isalpha() and not any(word[1:].isalpha() for word in before)
        return is_label and len(before) == self.position


class Words:
    """The tokens of a document, in text order."""

    def __init__(self, document: Document) -> None:
        self.all = [Word(s, i) for s in document.sentences or () for i in range(len(s.tokens))]
        self._starts = [word.token.start for word in self.all]

    def at(self, offset: int) -> Word | None:
        """Return the word that covers an offset."""
        index = bisect_right(self._starts, offset) - 1
        return self.all[index] if index >= 0 and offset < self.all[index].token.end else None

    def within(self, start: int, end: int) -> list[Word]:
        """Return the words that start in a span."""
        return self.all[bisect_left(self._starts, start) : bisect_left(self._starts, end)]
