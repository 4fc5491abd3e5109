"""``train``."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from incremental_coref.cli import console
from incremental_coref.errors import InputError, SetupError

if TYPE_CHECKING:
    from incremental_coref.formats import Annotation

T = TypeVar("T")

_LEARN = ("lightgbm", "pycrfsuite", "sklearn")
_INHERITED = "Built on a profile fitted on BioNLP 2011 CO: for non-profit research only."


def train(
    gold: Annotated[list[Path], typer.Argument(help="BioNLP, brat or CoNLL-U files or folders.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The folder to write.")],
    paper: Annotated[
        bool, typer.Option("--paper", help="Try only D'Souza and Ng's 22 combinations.")
    ] = False,
    profile: Annotated[
        str | None,
        typer.Option(
            help="The profile to build on: its mentions, spans and rules.",
            show_default="bionlp under the protein metric, else biomedical",
        ),
    ] = None,
    metric: Annotated[
        str | None,
        typer.Option(
            help="What the grid counts: pairs of an anaphor and a protein, or links.",
            metavar="protein|links",
            show_default="protein if the gold's links lead to given terms",
        ),
    ] = None,
    folds: Annotated[int, typer.Option(min=2, max=20, help="For the cross-validation.")] = 5,
    seed: Annotated[int, typer.Option(min=0, max=2**31 - 1, help="For folds and samples.")] = 0,
    parser: Annotated[str, typer.Option(help="builtin, stanza or spacy.")] = "builtin",
    model: Annotated[str | None, typer.Option(help="The parser's package or folder.")] = None,
) -> None:
    """Learn the best method for each anaphor type from gold coreference."""
    _check_extra()

    from incremental_coref.parsers import check_parser
    from incremental_coref.profiles import list_profiles, load_profile
    from incremental_coref.profiles.yamlfile import known
    from incremental_coref.training.gold import parsed, read_gold
    from incremental_coref.training.hybrid import detected, folder, grid, methods
    from incremental_coref.training.hybrid.judge import METRICS
    from incremental_coref.training.hybrid.study import LEAST_LINKS, Study
    from incremental_coref.training.shipped import RESTRICTED

    metric = metric and known(metric, METRICS, "metric")
    check_parser(parser, model)
    folder.check(output)
    annotations, corpus = read_gold(gold), ", ".join(map(str, gold))
    metric = _fitting_metric(annotations, metric, corpus)
    profile = profile or ("bionlp" if metric == "protein" else "biomedical")
    base = load_profile(profile)
    if any(search.exclusive for search in base.searches):
        raise SetupError(f"'{profile}' has exclusive searches. Build on the profile it extends.")
    console.note(f"Building on '{profile}', and scoring by {metric} F.")
    given = all(annotation.document.sentences is not None for annotation in annotations)
    documents = list(parsed(_track(annotations, "Parsing"), parser, model))
    combinations = methods.PAPER if paper else methods.EVERY
    folds = min(folds, len(documents))
    study = Study(
        documents, base, combinations, metric=metric, folds=folds, seed=seed, track=_track
    )
    choice = study.grid.choose(combinations)
    origin = {
        **({"licence": _INHERITED} if base.salience.origin.get("licence") == RESTRICTED else {}),
        "corpus": corpus,
        "parser": "given trees" if given else f"{parser} {model or ''}".strip(),
        "profile": profile,
    }
    description = f"{profile}, with the best method for each anaphor type of {corpus}"
    files = folder.trained(study, choice, description, origin, folder.Layout())
    rows = list(study.grid.rows(choice))
    folder.write(output, files, "".join("\t".join(row) + "\n" for row in (grid.COLUMNS, *rows)))

    for type in study.methods.types:
        if (links := study.links[type]) < LEAST_LINKS:
            console.note(f"The {type} anaphors stay with '{profile}': the gold has only {links}.")
    name = f"./{output}" if str(output) in list_profiles() else output
    console.note(f"Wrote {output}. Use it with --profile {name}.")
    _show("Detectors, on held-out documents", detected.COLUMNS, study.detected.rows())
    _show(f"Combinations, {metric} F in {folds} folds", grid.COLUMNS, rows)
    total = study.grid.score(choice)
    console.stdout().print(
        f"The chosen together: R {total.recall:.1f}, P {total.precision:.1f}, F {total.f1:.1f}. "
        "They were chosen on these folds, so expect a little less on new text."
    )


def _check_extra() -> None:
    for name in _LEARN:
        try:
            import_module(name)
        except (ImportError, OSError) as error:
            raise SetupError(
                f"Training needs the extra 'learn' ({error}). "
                "In the project's folder, run: pip install '.[learn]'"
            ) from None


def _fitting_metric(gold: list[Annotation], asked: str | None, corpus: str) -> str:
    """Check that there is enough gold before it is parsed, and return the metric that suits it."""
    from incremental_coref.training.hybrid.detectors import gold_pairs
    from incremental_coref.training.hybrid.judge import protein_pairs
    from incremental_coref.training.hybrid.study import LEAST_LINKS

    links = sum(len(gold_pairs(annotation)) for annotation in gold)
    if links < LEAST_LINKS or len(gold) < 2:
        raise InputError(
            f"{corpus}: there is too little gold to train on (links: {links}, documents: "
            f"{len(gold)}). Give at least 2 documents with {LEAST_LINKS} links of one anaphor "
            "type, and better some hundreds. 'salience fit' needs less."
        )
    proteins = sum(len(protein_pairs(one)) for one in gold if one.links or asked == "protein")
    if asked == "protein" and proteins < LEAST_LINKS:
        raise InputError(
            f"{corpus}: only {proteins} gold links lead to a given term. Use '--metric links'."
        )
    return asked or ("protein" if proteins >= LEAST_LINKS else "links")


def _track(items: Sequence[T], description: str) -> Iterable[T]:
    if not console.stderr().is_terminal:
        console.note(f"{description}...")
    return console.track(items, description)


def _show(title: str, columns: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Print a table whose lines are never cut or folded, whatever the terminal's width."""
    lines = [columns, *rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    numeric = [cell[:1].isdigit() for cell in lines[-1]]
    out = console.stdout()
    out.print(title, style="bold underline")
    for line in lines:
        cells = zip(line, widths, numeric, strict=True)
        text = "  ".join(c.rjust(w) if right else c.ljust(w) for c, w, right in cells).rstrip()
        style = "bold" if line is columns else "bold green" if line[-1] == "*" else ""
        out.print(text, style=style, soft_wrap=True)
    out.print()
