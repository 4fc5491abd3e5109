"""From text to Universal Dependencies v2 trees. A parser's library is imported when it loads."""

from __future__ import annotations

from importlib.util import find_spec
from os import PathLike, fspath
from pathlib import Path

from incremental_coref.errors import SetupError
from incremental_coref.parsers.base import Parser
from incremental_coref.parsers.hosts import from_host

__all__ = ["PARSERS", "Parser", "check_parser", "from_host", "load_parser"]

PARSERS = ("builtin", "stanza", "spacy")
DEFAULT_MODELS = {"stanza": "genia", "spacy": "en_core_web_sm"}


def check_parser(name: str, model: str | PathLike[str] | None = None) -> None:
    """Raise a ``SetupError`` for what can be seen to be missing without importing a library."""
    if name not in PARSERS:
        raise SetupError(f"There is no parser {name!r}. Choose one of {', '.join(PARSERS)}.")
    if name == "builtin" and model is not None:
        raise SetupError(
            f"The built-in parser takes no model, but {fspath(model)!r} was given. "
            "Choose the parser spacy or stanza, or leave the model out."
        )
    if name == "stanza" and find_spec("stanza") is None:
        raise SetupError(
            "Stanza is not installed. Install it with: pip install 'incremental-coref[stanza]'"
        )
    if name == "spacy":
        _check_spacy_model(_model(name, model))


def load_parser(name: str = "builtin", model: str | PathLike[str] | None = None) -> Parser:
    """Load a parser. ``model`` is the name or folder of a Stanza or spaCy model."""
    check_parser(name, model)
    if name == "stanza":
        from incremental_coref.parsers.stanza import StanzaParser

        return StanzaParser(_model(name, model))
    if name == "spacy":
        from incremental_coref.parsers.spacy import SpacyParser

        return SpacyParser(_model(name, model))
    from incremental_coref.parsers.builtin import BuiltinParser

    return BuiltinParser()


def _model(name: str, model: str | PathLike[str] | None) -> str:
    return DEFAULT_MODELS[name] if model is None else fspath(model)


def _check_spacy_model(model: str) -> None:
    if Path(model, "config.cfg").is_file() or (model.isidentifier() and find_spec(model)):
        return
    if not model.isidentifier():
        raise SetupError(f"{model}: no spaCy model here. Give the folder that holds config.cfg.")
    remedy = f"Install it with: python -m spacy download {model}"
    if model.startswith(("en_core_sci", "en_ner_")):
        remedy = "Install it with pip, from its address at https://allenai.github.io/scispacy/"
    raise SetupError(f"The spaCy model {model!r} is not installed. {remedy}")
