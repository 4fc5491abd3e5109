"""The commands, and the one place where an exception becomes a message and an exit status."""

from __future__ import annotations

import os
import sys
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from incremental_coref.cli import console, rules, salience
from incremental_coref.cli.evaluate import evaluate
from incremental_coref.cli.explain import explain
from incremental_coref.cli.resolve import resolve
from incremental_coref.cli.train import train
from incremental_coref.errors import CorefError


class _Commands(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        try:
            try:
                console.show_library_warnings()
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except BrokenPipeError:
            _drop_output()
            status = 0
        except CorefError as error:
            console.error(str(error))
            status = console.WRONG_CALL
        except OSError as error:
            _drop_output()
            where = f"{error.filename}: " if error.filename else ""
            console.error(f"{where}{error.strerror or error}.")
            status = console.WRONG_CALL
        raise typer.Exit(status)


def _drop_output() -> None:
    """Keep Python from failing again when it flushes standard output at exit."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _show_version(wanted: bool) -> None:
    if wanted:
        from incremental_coref.batch.survey import release

        typer.echo(release())
        raise typer.Exit


app = typer.Typer(
    cls=_Commands,
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@app.callback()
def _root(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Find what pronouns and noun phrases refer to, in one pass over English text."""


app.command()(resolve)
app.command()(explain)
app.command()(evaluate)
app.command()(train)
app.add_typer(salience.app, name="salience")
app.add_typer(rules.app, name="rules")
