"""The ``resolve`` command."""

from __future__ import annotations

import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from incremental_coref.cli import console, options
from incremental_coref.errors import SetupError

if TYPE_CHECKING:
    from incremental_coref.batch.journal import Tally

LOG_SECONDS = 30  # between progress lines where standard error is a log, not a terminal

_OUTPUT = "Output"
_CORPUS = "Corpus runs"


def resolve(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(metavar="INPUT", help="Files, folders, or - for standard input."),
    ] = None,
    text: options.Text = None,
    from_: options.From = None,
    to: Annotated[
        str | None,
        typer.Option(
            metavar="FMT",
            help="pretty, jsonl, bionlp, brat, conllu, conll2012, bioc-xml, bioc-json, gap, "
            "text (rewritten), html or graphml. If not given: by the extension of -o, else pretty "
            "on a terminal and jsonl in a pipe.",
            rich_help_panel=_OUTPUT,
        ),
    ] = None,
    output: Annotated[
        str | None,
        typer.Option(
            "--output",
            "-o",
            metavar="PATH",
            help="A file, or a folder (PATH/) for a file per document.",
            rich_help_panel=_OUTPUT,
        ),
    ] = None,
    nominals: Annotated[
        bool,
        typer.Option(
            "--nominals",
            help='With --to text: also replace noun phrases such as "this kinase".',
            rich_help_panel=_OUTPUT,
        ),
    ] = False,
    protect_terms: Annotated[
        bool,
        typer.Option(
            "--protect-terms",
            help="With --to text: change nothing in the input's annotated terms.",
            rich_help_panel=_OUTPUT,
        ),
    ] = False,
    profile: options.Profile = "biomedical",
    salience: options.Salience = None,
    parser: options.Parser = "builtin",
    model: options.Model = None,
    min_confidence: options.MinConfidence = 0.0,
    jobs: Annotated[
        int,
        typer.Option("--jobs", "-j", metavar="N", help="Local processes.", rich_help_panel=_CORPUS),
    ] = 1,
    scheduler: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="Work on a Dask cluster.", rich_help_panel=_CORPUS),
    ] = None,
    resume: Annotated[
        bool,
        typer.Option("--resume", help="Finish an interrupted run to -o.", rich_help_panel=_CORPUS),
    ] = False,
) -> None:
    """Resolve the coreference in documents.

    Exit status 0: all done. 1: some documents failed, the others were written. 2: wrong call.
    """
    from incremental_coref.batch.guard import Guard
    from incremental_coref.batch.outputs import Joined
    from incremental_coref.batch.run import Run
    from incremental_coref.batch.survey import survey
    from incremental_coref.batch.work import Work
    from incremental_coref.cli.destination import choose

    _check_workers(jobs, scheduler)
    inputs = options.Inputs(paths or [], text, from_)
    destination = choose(to, output, nominals=nominals, protect_terms=protect_terms)
    if resume and destination.path is None:
        raise SetupError("--resume finishes a file or folder. Add the interrupted run's -o PATH.")
    resolver = options.make_resolver(profile, salience, parser, model, min_confidence)

    guard = Guard(destination.path or destination.device)
    for setting in filter(None, (profile, salience)):
        guard.protect(Path(setting))
    watched = console.track(inputs, "Finding the input")
    found = survey(watched, guard, digest=destination.path is not None)
    if not destination.separate:
        Joined(destination.writer).expect(found.inputs)

    work = Work(resolver, destination.writer, destination.separate)
    total = found.inputs if found.inputs > 1 else None
    with console.progress("Resolving", total, show=not destination.on_terminal) as advance:
        run = Run(work, inputs, _Reporter(advance), jobs, scheduler)
        if destination.path:
            tally = run.to_path(destination.path, guard, found, destination.settings, resume=resume)
        else:
            with destination.stream() as stream:
                tally = run.to_stream(stream)

    if tally.failed and not tally.written:
        console.note("Nothing was written.")
    elif tally.failed or destination.path:
        console.note(f"{_counts(tally)}{f': written to {output}' if destination.path else ''}")
    if tally.failed:
        raise typer.Exit(console.SOME_FAILED)


def _check_workers(jobs: int, scheduler: str | None) -> None:
    if jobs < 1:
        raise SetupError(f"--jobs is {jobs}. Give 1 or more.")
    if scheduler is not None:
        from incremental_coref.batch.cluster import check_installed

        if jobs > 1:
            raise SetupError("Give --jobs or --scheduler, not both: a cluster has its own workers.")
        check_installed()


class _Reporter:
    """Progress as a bar on a terminal, and as a line now and then in a log."""

    note = staticmethod(console.note)
    warn = staticmethod(console.warn)
    error = staticmethod(console.error)

    def __init__(self, advance: console.Advance) -> None:
        self._advance = advance
        self._inputs_done = 0
        self._logged_at = time.monotonic()

    def progress(self, tally: Tally) -> None:
        self._advance(tally.next.input - self._inputs_done, _counts(tally))
        self._inputs_done = tally.next.input
        if time.monotonic() - self._logged_at >= LOG_SECONDS:
            self._logged_at = time.monotonic()
            if not console.stderr().is_terminal:
                console.note(f"{_counts(tally)} so far")


def _counts(tally: Tally) -> str:
    from incremental_coref.render.text import counted

    failed = f", {tally.failed:,} failed" if tally.failed else ""
    return f"{counted(tally.written, 'document')}, {counted(tally.links, 'link')}{failed}"
