"""Parse with an installed spaCy or scispaCy pipeline.

The pipeline gets our tokens, which suit biomedical names. Its vocabulary and caches only grow, so
it is loaded afresh when they are full.
"""

from __future__ import annotations

from itertools import pairwise
from typing import Any

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from incremental_coref.document import Span
from incremental_coref.errors import SetupError
from incremental_coref.parsers.base import LONGEST_FORM, Parse, Parser, Run
from incremental_coref.parsers.foreign import first_line, naturalise
from incremental_coref.parsers.hosts import is_parsed, spacy_words
from incremental_coref.parsers.tokenizer import plain

UNUSED = ["ner", "entity_linker", "entity_ruler", "textcat", "incremental_coref"]
NEW_STRINGS_LIMIT = 300_000


class SpacyParser(Parser):
    """The pipeline's tags, lemmas and trees, converted to UD v2."""

    def __init__(self, model: str) -> None:
        super().__init__()
        self._model = model
        self._nlp = _load(model)
        self._most_strings = len(self._nlp.vocab.strings) + NEW_STRINGS_LIMIT

    def _parse(self, text: str, runs: list[Run]) -> list[Parse]:
        if len(self._nlp.vocab.strings) > self._most_strings:
            self._nlp = _load(self._model)
        tokens = [run.words(text) for run in runs]
        docs = (
            self._doc(text, spans, whole=run.tokens is not None)
            for run, spans in zip(runs, tokens, strict=True)
        )
        return [
            [naturalise(text, spacy_words(part, spans), keep_tokens=True) for part in doc.sents]
            for doc, spans in zip(self._nlp.pipe(docs), tokens, strict=True)
        ]

    def _doc(self, text: str, spans: list[Span], *, whole: bool) -> Doc:
        starts: list[Any] = [i == 0 or (False if whole else None) for i in range(len(spans))]
        spaces = [end < start for (_, end), (start, _) in pairwise(spans)] + [False][: len(spans)]
        forms = [plain(text[start:end])[:LONGEST_FORM] for start, end in spans]
        return Doc(self._nlp.vocab, forms, spaces, sent_starts=starts)


def _load(model: str) -> Language:
    try:
        nlp = spacy.load(model, exclude=UNUSED)
        probe = nlp("It works.")
    except (OSError, ValueError, ImportError, AttributeError) as error:
        raise SetupError(
            f"The spaCy model {model!r} cannot be loaded: {first_line(error)}. "
            "Check it with: python -m spacy validate"
        ) from error
    if not is_parsed(probe):
        raise SetupError(
            f"The spaCy model {model!r} has no tagger or no parser. "
            "Choose one that has both, such as en_core_web_sm."
        )
    return nlp
