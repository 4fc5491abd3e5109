"""From text to Universal Dependencies v2 trees. A parser's library is imported when it is loaded."""

from __future__ import annotations

from incremental_coref.document import Document
from incremental_coref.errors import SetupError
from incremental_coref.parsers.base import Parser

PARSERS = ("builtin", "stanza", "spacy")


def check_parser(name: str, model: str | None = None) -> None:
    if name not in PARSERS:
        raise SetupError(f"There is no parser {name!r}. Choose one of {', '.join(PARSERS)}.")


def load_parser(name: str = "builtin", model: str | None = None) -> Parser:
    from incremental_coref.parsers.builtin import BuiltinParser

    return BuiltinParser()


def from_host(obj: object) -> Document | None:
    return None
