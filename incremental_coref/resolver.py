"""The public entry: text in, links out."""

from __future__ import annotations

import gc
import hashlib
import json
import os
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from typing import TYPE_CHECKING, Any

from incremental_coref import parsers
from incremental_coref.discourse.plan import Plan
from incremental_coref.discourse.reading import Reading, sentences_with_terms
from incremental_coref.document import Document, Sentence, Span, Term
from incremental_coref.errors import InputError, SetupError
from incremental_coref.profiles import load_profile
from incremental_coref.profiles.tables import load_salience
from incremental_coref.resolution import Link, Resolution

if TYPE_CHECKING:
    import networkx

    from incremental_coref.render.rewrite import Rewritten

Terms = Iterable[Term | Mapping[str, Any] | Sequence[Any]]

_LOADING = threading.Lock()


class Result(Resolution):
    """A resolution that can show itself."""

    def rewrite(self, *, nominals: bool = False, protect: Iterable[Span | Term] = ()) -> str:
        """Return the text with pronouns replaced by names, except within ``protect``."""
        return self.rewrite_with_map(nominals=nominals, protect=protect).text

    def rewrite_with_map(
        self, *, nominals: bool = False, protect: Iterable[Span | Term] = ()
    ) -> Rewritten:
        """Return the rewritten text with the map from its offsets to the original ones."""
        from incremental_coref.render.rewrite import rewrite

        return rewrite(self, nominals=nominals, protect=protect)

    def explain(self, at: int | str | None = None) -> str:
        """Describe the decisions that ``Resolver.explain`` kept, or those at a word or offset."""
        from incremental_coref.render.explanation import explanation_text

        return explanation_text(self, at=at)

    def to_html(self) -> str:
        """Return a self-contained page."""
        from incremental_coref.render.html import page

        return page([self])

    def to_networkx(self) -> networkx.DiGraph[str]:
        """Return the graph of mentions, links and entities."""
        from incremental_coref.render.graph import to_networkx

        return to_networkx(self)

    def _repr_html_(self) -> str:
        from incremental_coref.render.html import fragment

        return fragment(self)


class Resolver:
    """Resolves documents under one profile. It can be pickled, and shared between threads.

    The options are checked at once. The parser is loaded when a text first needs it.
    """

    def __init__(
        self,
        profile: str | os.PathLike[str] = "biomedical",
        *,
        salience: str | os.PathLike[str] | None = None,
        parser: str = "builtin",
        model: str | os.PathLike[str] | None = None,
        min_confidence: float = 0.0,
    ) -> None:
        if not isinstance(min_confidence, int | float) or not 0 <= min_confidence <= 1:
            raise SetupError(f"The least confidence is {min_confidence!r}. Give one from 0 to 1.")
        self._min_confidence = float(min_confidence)
        self._salience = None if salience is None else load_salience(salience)
        self._plan = Plan(load_profile(profile), self._salience)
        self._parser_options = parser, None if model is None else os.fspath(model)
        parsers.check_parser(*self._parser_options)
        self._parser: parsers.Parser | None = None

    def __call__(self, text: Any, *, terms: Terms | None = None) -> Result:
        """Resolve a ``str``, a ``Document``, a ``stanza.Document`` or a spaCy ``Doc``.

        A term is a ``Term``, a mapping with its fields, or a tuple ``(start, end, type)``.
        """
        return self._resolve(self._parse(_document(text, terms)))

    def pipe(self, texts: Iterable[Any]) -> Iterator[Result]:
        """Resolve many documents, lazily and in order."""
        if isinstance(texts, str):
            raise InputError("pipe() was given one string. Give it a list, or call the resolver.")
        return (self(text) for text in texts)

    def explain(self, text: Any, *, terms: Terms | None = None) -> Result:
        """Resolve a document, and keep every decision in the result."""
        return self._resolve(self._parse(_document(text, terms)), explain=True)

    def stream(self) -> Stream:
        """Begin a document that arrives sentence by sentence."""
        return Stream(self)

    @property
    def fingerprint(self) -> str:
        """A digest of the profile, tables and options; equal digests mean equal settings."""
        profile = self._plan.profile
        tables = [asdict(t) for t in (profile.salience, profile.precision, self._salience) if t]
        options = [self._parser_options, self._min_confidence]
        settings = [profile.settings, tables, profile.digest, *options]
        return hashlib.sha256(json.dumps(settings).encode()).hexdigest()

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_parser": None}

    def _loaded_parser(self) -> parsers.Parser:
        with _LOADING:
            if self._parser is None:
                self._parser = parsers.load_parser(*self._parser_options)
            return self._parser

    def _parse(self, document: Document) -> Document:
        if document.sentences is not None:
            return document
        return self._loaded_parser()(document)

    def _resolve(self, document: Document, explain: bool = False) -> Result:
        # What a pass makes lives until its end, so collecting garbage meanwhile only costs time.
        if collecting := gc.isenabled():
            gc.disable()
        try:
            return _result(
                document, Reading(self._plan, self._min_confidence, explain).read(document)
            )
        finally:
            if collecting:
                gc.enable()


class Stream:
    """A document that is fed piece by piece. Offsets count through the pieces, joined as given."""

    def __init__(self, resolver: Resolver) -> None:
        self._resolver = resolver
        self._reading = Reading(resolver._plan, resolver._min_confidence)
        self._pieces: list[str] = []
        self._sentences: list[Sentence] = []
        self._terms: list[Term] = []
        self._length = 0

    def feed(self, sentence: str | Sentence, *, terms: Terms | None = None) -> list[Link]:
        """Resolve the next sentence, or several in one string, and return their links, final.

        A ``Sentence`` keeps its offsets unless they lie before the end of what was fed. The offsets
        of ``terms`` count as those of the piece do.
        """
        if isinstance(sentence, Sentence):
            shift = self._length if sentence.start < self._length else 0
            text = " " * (sentence.start + shift - self._length) + sentence.text
            given = _terms(terms or (), sentence.end)
            pieces = [(sentence, [t for t in given if t.start >= sentence.start])]
        else:
            document = self._resolver._parse(_document(sentence, terms))
            shift, text = self._length, document.text
            pieces = list(sentences_with_terms(document))
        # Only the first piece starts a paragraph merely by being first.
        continues = bool(self._sentences) and isinstance(sentence, str)
        links = []
        for piece, inside in pieces:
            tokens = tuple(
                t._replace(start=t.start + shift, end=t.end + shift) for t in piece.tokens
            )
            moved = replace(
                piece, tokens=tokens, starts_paragraph=piece.starts_paragraph and not continues
            )
            inside = [replace(t, start=t.start + shift, end=t.end + shift) for t in inside]
            links += self._reading.feed(moved, inside)
            self._sentences.append(moved)
            self._terms += inside
            continues = False
        self._pieces.append(text)
        self._length += len(text)
        return links

    def result(self) -> Result:
        """Return the result for all that was fed so far."""
        text, terms = "".join(self._pieces), tuple(self._terms)
        return _result(Document(text, None, terms, tuple(self._sentences)), self._reading)


def _result(document: Document, reading: Reading) -> Result:
    ledger = reading.ledger
    decisions = None if reading.decisions is None else tuple(reading.decisions)
    return Result(
        document, tuple(ledger.mentions), tuple(ledger.links), ledger.entities(), decisions
    )


def _document(text: Any, terms: Terms | None) -> Document:
    if isinstance(text, str):
        document: Document | None = Document(text)
    else:
        document = text if isinstance(text, Document) else parsers.from_host(text)
    if document is None:
        raise InputError(
            f"A {type(text).__name__} cannot be resolved. "
            "Give a str, a Document, a stanza.Document or a spaCy Doc."
        )
    if terms is None:
        return document
    return replace(document, terms=document.terms + _terms(terms, len(document.text)))


def _terms(given: Terms, length: int) -> tuple[Term, ...]:
    terms = []
    for number, item in enumerate(given, 1):
        try:
            term = (
                item
                if isinstance(item, Term)
                else Term(**{k: v for k, v in item.items() if k in Term.__slots__})
                if isinstance(item, Mapping)
                else Term(*item)
            )
            valid = 0 <= term.start.__index__() < term.end.__index__() <= length
        except (TypeError, AttributeError):
            valid = False
        if not valid or not isinstance(term.type, str):
            raise InputError(
                f"Term {number}, {item!r}, is no span of the text, which has {length} characters. "
                "Give a start, a later end and, if you like, a type."
            )
        terms.append(term)
    return tuple(terms)
