"""The spaCy component: ``nlp.add_pipe("incremental_coref")``.

spaCy imports this module whenever it builds any pipeline, so it imports the resolver only when
it is used, and every name that it registers has the package's name in it. What it leaves on a
``Doc`` is plain data, which survives ``DocBin`` and the way back from a worker process.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from spacy.language import Language
from spacy.tokens import Doc, Span

if TYPE_CHECKING:
    from incremental_coref.resolution import Entity
    from incremental_coref.resolver import Resolver, Result

NAME = "incremental_coref"


class CorefComponent:
    """Sets ``doc._.incremental_coref``, and a group in ``doc.spans`` for each entity."""

    def __init__(self, resolver: Resolver, *, use_entities: bool = True) -> None:
        self.resolver = resolver
        self._use_entities = use_entities

    def __call__(self, doc: Doc) -> Doc:
        """Resolve ``doc`` on its own parse, or on the built-in parser's if it has none."""
        from incremental_coref.integrations.stored import dumps
        from incremental_coref.parsers.hosts import from_spacy

        document = from_spacy(doc)
        result = self.resolver(document if self._use_entities else replace(document, terms=()))
        doc.user_data[NAME] = dumps(result)
        for key in [key for key in doc.spans if key.startswith(f"{NAME}_")]:
            del doc.spans[key]
        for entity in result.entities:
            key = f"{NAME}_{entity.id}"
            doc.spans[key] = list(_spans(doc, entity))
            doc.spans[key].attrs["name"] = entity.name
        return doc


@Language.factory(
    NAME,
    assigns=[f"doc._.{NAME}", "doc.spans"],
    default_config={
        "profile": "biomedical",
        "salience": None,
        "min_confidence": 0.0,
        "use_entities": True,
    },
)
def make_component(
    nlp: Language,
    name: str,
    profile: str,
    salience: str | None,
    min_confidence: float,
    use_entities: bool,
) -> CorefComponent:
    """Build the component from its config."""
    from incremental_coref.resolver import Resolver

    resolver = Resolver(profile, salience=salience, min_confidence=min_confidence)
    return CorefComponent(resolver, use_entities=use_entities)


def _spans(doc: Doc, entity: Entity) -> Iterator[Span]:
    for mention in entity.mentions:
        span = doc.char_span(mention.start, mention.end, mention.type, alignment_mode="expand")
        if span is not None:
            yield span


def _stored_result(doc: Doc) -> Result | None:
    from incremental_coref.integrations.stored import loads

    return loads(doc.user_data[NAME]) if NAME in doc.user_data else None


Doc.set_extension(NAME, getter=_stored_result, force=True)
