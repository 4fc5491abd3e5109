"""One-pass, explainable coreference resolution. These names are the public interface."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from incremental_coref.discourse.catalogue import register_filter, register_selector
    from incremental_coref.document import Document, Sentence, Term, Token
    from incremental_coref.errors import CorefError, InputError, ProfileError, SetupError
    from incremental_coref.mentions.markable import Markable
    from incremental_coref.resolution import Entity, Link, Mention, Resolution
    from incremental_coref.resolver import Resolver, Result, Stream

__all__ = [
    "CorefError",
    "Document",
    "Entity",
    "InputError",
    "Link",
    "Markable",
    "Mention",
    "ProfileError",
    "Resolution",
    "Resolver",
    "Result",
    "Sentence",
    "SetupError",
    "Stream",
    "Term",
    "Token",
    "register_filter",
    "register_selector",
]

# A name is imported when it is first used, so that the command starts quickly.
_HOMES = (
    "errors",
    "document",
    "resolution",
    "mentions.markable",
    "discourse.catalogue",
    "resolver",
)

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        for home in _HOMES if name in __all__ else ():
            if value := getattr(import_module(f"{__name__}.{home}"), name, None):
                return value
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
