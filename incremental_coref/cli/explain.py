"""The ``explain`` command."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from incremental_coref.cli import console, options
from incremental_coref.errors import SetupError


def explain(
    path: Annotated[
        Path | None,
        typer.Argument(metavar="INPUT", help="A file, a folder, or - for standard input."),
    ] = None,
    text: options.Text = None,
    from_: options.From = None,
    at: Annotated[
        str | None,
        typer.Option(
            metavar="WORD|OFFSET",
            help="Ask about one word or phrase, or one character offset, linked or not.",
        ),
    ] = None,
    document_id: Annotated[
        str | None, typer.Option("--id", metavar="ID", help="Only the document with this id.")
    ] = None,
    profile: options.Profile = "biomedical",
    salience: options.Salience = None,
    parser: options.Parser = "builtin",
    model: options.Model = None,
    min_confidence: options.MinConfidence = 0.0,
) -> None:
    """Show each anaphor's candidates, what removed them, and why the winner won."""
    from incremental_coref.batch.work import Outcome, Position, records, sources
    from incremental_coref.document import Document
    from incremental_coref.render.explanation import explanation

    inputs = options.Inputs([path] if path else [], text, from_)
    resolver = options.make_resolver(profile, salience, parser, model, min_confidence)
    place = int(at) if at and at.isdecimal() else at

    def render(position: Position, document: Document) -> Outcome:
        with console.stdout().capture() as capture:
            console.stdout().print(explanation(resolver.explain(document), at=place), "")
        return Outcome(position, document.id, capture.get().encode())

    shown = failed = 0
    for record in records(sources(inputs, Position())):
        if isinstance(record.document, Document) and document_id not in (None, record.document.id):
            continue
        outcome = record.attempt(render)
        if outcome.error is None:
            shown += 1
            typer.echo(outcome.content, nl=False)
        else:
            failed += 1
            console.error(outcome.error)
    if document_id is not None and not shown and not failed:
        raise SetupError(f"The input has no document with the id {document_id!r}. Check --id.")
    if failed:
        raise typer.Exit(console.SOME_FAILED)
