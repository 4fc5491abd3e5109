"""The Stanza processor ``incremental_coref``. Importing this module registers it."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, ClassVar

import stanza
from stanza.pipeline.processor import Processor, register_processor

from incremental_coref.errors import SetupError
from incremental_coref.parsers.hosts import from_stanza
from incremental_coref.resolver import Resolver

NAME = "incremental_coref"
OPTIONS = ("profile", "salience", "min_confidence", "use_entities")


@register_processor(NAME)
class CorefProcessor(Processor):  # type: ignore[misc]
    """Sets ``doc.incremental_coref``. It runs after all of Stanza's own processors."""

    REQUIRES_DEFAULT: ClassVar = {"tokenize", "pos", "depparse"}
    PROVIDES_DEFAULT: ClassVar = {NAME}

    def __init__(self, config: dict[str, Any], pipeline: Any, device: Any) -> None:
        super().__init__(config, pipeline, device)
        # Stanza hands options on by the part of their name before the first underscore.
        options = {
            key.removeprefix(f"{NAME}_"): value
            for key, value in pipeline.kwargs.items()
            if key.startswith(f"{NAME}_")
        }
        if unknown := sorted(options.keys() - OPTIONS):
            raise SetupError(
                f"There is no option {NAME}_{unknown[0]}. "
                f"After {NAME}_ comes one of {', '.join(OPTIONS)}."
            )
        self._use_entities = options.pop("use_entities", True)
        self.resolver = Resolver(**options)

    def mark_inactive(self) -> None:
        """Do nothing: Stanza calls this before it reports a missing ``depparse``."""

    def process(self, doc: Any) -> Any:
        """Resolve ``doc`` on Stanza's trees."""
        document = from_stanza(doc)
        if not self._use_entities:
            document = replace(document, terms=())
        setattr(doc, NAME, self.resolver(document))
        return doc


setattr(stanza.Document, NAME, None)
