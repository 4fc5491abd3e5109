"""The ``evaluate`` command."""

from __future__ import annotations

import json
from collections.abc import Sequence
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from incremental_coref.cli import console
from incremental_coref.errors import InputError, SetupError, describe

if TYPE_CHECKING:
    from incremental_coref.formats.annotation import Annotation


class Metric(str, Enum):
    """The values of ``--metric``."""

    protein = "protein"
    surface = "surface"
    conll = "conll"
    gap = "gap"


def evaluate(
    gold: Annotated[Path, typer.Argument(help="The gold file or folder.")],
    response: Annotated[Path, typer.Argument(help="The file or folder to score.")],
    metric: Annotated[
        Metric | None, typer.Option(help="By default, the one that suits the gold.")
    ] = None,
    errors: Annotated[bool, typer.Option("--errors", help="List the errors in context.")] = False,
    singletons: Annotated[
        bool, typer.Option("--singletons", help="Keep chains of one mention (conll).")
    ] = False,
    gold_format: Annotated[
        str | None, typer.Option(metavar="FMT", help="The gold's format, if not the detected one.")
    ] = None,
    response_format: Annotated[
        str | None, typer.Option(metavar="FMT", help="Likewise for the response.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON record.")] = False,
) -> None:
    """Score a response against gold data."""
    from incremental_coref.evaluation.corpus import pair
    from incremental_coref.evaluation.report import Report
    from incremental_coref.formats import read_annotations

    keys = list(read_annotations(gold, gold_format))
    metric = _checked_metric(gold, keys, metric)
    if singletons and metric is not Metric.conll:
        raise SetupError(f"--singletons means nothing to {metric.value}. Add --metric conll.")
    pairing = pair(keys, list(read_annotations(response, response_format, gold=keys)))
    if len(pairing.without_response) == len(keys):
        cause = (
            f"no document has the id of a gold one (gold: {_some(pairing.without_response)}; "
            f"response: {_some(pairing.without_gold) or 'no documents'})"
        )
        raise InputError(describe(response, None, cause, "Resolve the gold's own documents."))

    report = Report.of(pairing, metric.value, singletons=singletons)
    if as_json:
        typer.echo(json.dumps(report.to_dict(errors=errors)))
    else:
        for mistake in report.mistakes() if errors else ():
            console.stdout().print(mistake)
        console.stdout().print(report.scores())
    for ids, tell, problem in (
        (pairing.without_response, console.warn, "without a response, scored as empty"),
        (pairing.without_gold, console.warn, "in the response but not in the gold, not scored"),
        (pairing.other_text, console.error, "with another text in the response, scored as empty"),
    ):
        if ids:
            tell(f"{len(ids):,} document{'s' * (len(ids) > 1)} {problem}: {_some(ids)}.")
    if pairing.other_text:
        raise typer.Exit(console.SOME_FAILED)


def _checked_metric(path: Path, gold: Sequence[Annotation], metric: Metric | None) -> Metric:
    """Choose a metric if none is given, and refuse one for which the gold holds nothing."""
    has_links = any(key.links for key in gold)
    has_terms = any(key.document.terms for key in gold)
    has_rejections = any(key.rejected for key in gold)
    if not any(key.chains or key.rejected for key in gold):
        cause, remedy = "it marks no coreference", "Give the gold first, then the response."
    elif metric is Metric.protein and not has_terms:
        cause, remedy = "it names no proteins", "Add the .a1 files, or use --metric surface."
    elif metric is Metric.gap and not has_rejections:
        cause, remedy = "it has no GAP questions", "Give a GAP file, or use --metric conll."
    elif metric:
        return metric
    elif has_rejections:
        return Metric.gap
    elif has_links:
        return Metric.protein if has_terms else Metric.surface
    else:
        return Metric.conll
    raise InputError(describe(path, None, cause, remedy))


def _some(ids: Sequence[str | None]) -> str:
    return ", ".join(name or "(no id)" for name in ids[:3]) + (", …" if len(ids) > 3 else "")
