"""The options that ``resolve`` and ``explain`` share, and what is made of them."""

from __future__ import annotations

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from incremental_coref.batch.tuning import ONE_THREAD
from incremental_coref.errors import SetupError

if TYPE_CHECKING:
    from incremental_coref.document import Document
    from incremental_coref.formats import Input
    from incremental_coref.resolver import Resolver

_RESOLVER = "Resolver"

Text = Annotated[
    str | None, typer.Option("--text", metavar="STR", help="A text to read in place of INPUT.")
]
From = Annotated[
    str | None,
    typer.Option(
        "--from",
        metavar="FMT",
        help="text, jsonl, conllu, conll2012, bionlp, brat, bioc-xml, bioc-json, pubtator, "
        "pubmed, jats or gap. Detected if not given.",
    ),
]
Profile = Annotated[
    str,
    typer.Option(
        metavar="NAME|FILE", help="The rules to use: see `rules list`.", rich_help_panel=_RESOLVER
    ),
]
Salience = Annotated[
    str | None,
    typer.Option(
        metavar="NAME|FILE",
        help="A salience table in place of the profile's.",
        rich_help_panel=_RESOLVER,
    ),
]
Parser = Annotated[
    str, typer.Option(metavar="NAME", help="builtin, stanza or spacy.", rich_help_panel=_RESOLVER)
]
Model = Annotated[
    str | None,
    typer.Option(
        metavar="NAME|DIR", help="The Stanza package or spaCy pipeline.", rich_help_panel=_RESOLVER
    ),
]
MinConfidence = Annotated[
    float,
    typer.Option(
        metavar="X",
        help="Leave out links whose confidence, from 0 to 1, is lower.",
        rich_help_panel=_RESOLVER,
    ),
]


def make_resolver(
    profile: str, salience: str | None, parser: str, model: str | None, min_confidence: float
) -> Resolver:
    """Check the options. The parser is loaded later, by the process that needs it."""
    os.environ.update(ONE_THREAD | dict(os.environ))
    from incremental_coref.resolver import Resolver

    if model and Path(model).is_dir():
        model = str(Path(model).resolve())  # a worker on a cluster has another working folder
    return Resolver(
        profile, salience=salience, parser=parser, model=model, min_confidence=min_confidence
    )


@dataclass(frozen=True)
class Inputs:
    """What the call asks to read. Folders are walked anew each time, and never held in memory."""

    paths: list[Path]
    text: str | None
    format: str | None

    def __post_init__(self) -> None:
        if self.text is not None and self.paths:
            raise SetupError("Give either INPUT or --text, not both. Put the text in quotes.")
        if self.text is not None and self.format not in (None, "text"):
            raise SetupError(f"--text is plain text. Give {self.format} as a file, or as -.")
        if self.text is None and not self.paths and not _is_piped():
            raise SetupError("Nothing to read. Give a file, a folder, - or --text.")

    def __iter__(self) -> Iterator[Input | Document]:
        from incremental_coref.document import Document
        from incremental_coref.formats import find_inputs

        if self.text is not None:
            return iter([Document(self.text, "text")])
        return find_inputs(self.paths or [Path("-")], self.format)


def _is_piped() -> bool:
    """Whether a pipe or a file is sending something to standard input."""
    with suppress(AttributeError, OSError, ValueError):
        mode = os.fstat(sys.stdin.fileno()).st_mode
        if stat.S_ISFIFO(mode) or stat.S_ISREG(mode):
            return bool(sys.stdin.buffer.peek(1))  # type: ignore[union-attr]
    return False
