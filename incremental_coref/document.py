"""The input of the resolver: text, given terms and Universal Dependencies v2 trees.

Every offset counts code points of the document's text exactly as given, end exclusive.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, NamedTuple

Span = tuple[int, int]


class Token(NamedTuple):
    """A word. ``head`` is an index into its sentence's tokens, and -1 for the root.

    ``xpos`` is a Penn Treebank tag, or empty. ``feats`` is CoNLL-U's FEATS column, or empty.
    """

    text: str
    start: int
    end: int
    lemma: str
    upos: str
    xpos: str
    head: int
    deprel: str
    feats: str = ""


@dataclass(frozen=True, slots=True)
class Sentence:
    """A dependency tree of at least one token.

    ``text`` runs from the first token's start to the last one's end. Left empty, it is rebuilt
    from the tokens, with spaces in the gaps.
    """

    tokens: tuple[Token, ...]
    text: str = ""
    starts_paragraph: bool = False
    speaker: str | None = None

    def __post_init__(self) -> None:
        if not self.tokens:
            raise ValueError("A Sentence needs at least one token.")
        if not self.text:
            parts, position = [], self.start
            for token in self.tokens:
                if token.start >= position:
                    size = token.end - token.start
                    parts += [" " * (token.start - position), token.text[:size].ljust(size)]
                    position = token.end
            object.__setattr__(self, "text", "".join(parts))

    @property
    def start(self) -> int:
        """The offset of the first token."""
        return self.tokens[0].start

    @property
    def end(self) -> int:
        """The offset after the last token."""
        return self.tokens[-1].end


@dataclass(frozen=True, slots=True)
class Term:
    """A span known to name something. Terms with one ``identifier`` count as the same name."""

    start: int
    end: int
    type: str = ""
    identifier: str | None = None


@dataclass(frozen=True, slots=True)
class Document:
    """A text and what is known about it before resolution.

    ``sentences`` is None until the text is parsed. Two fields guide the parser: ``breaks`` are
    offsets that no sentence crosses (the start of a passage, say), and ``segments`` fixes the
    tokens of each sentence for a format that has tokens but no trees. ``source`` belongs to the
    format that read the document: it holds what the writer needs to give the input back whole.
    """

    text: str
    id: str | None = None
    terms: tuple[Term, ...] = ()
    sentences: tuple[Sentence, ...] | None = None
    breaks: tuple[int, ...] = ()
    segments: tuple[tuple[Span, ...], ...] | None = None
    source: Any = field(default=None, compare=False, repr=False)
