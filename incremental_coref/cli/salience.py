"""``salience fit`` and ``salience show``."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from incremental_coref.cli import console
from incremental_coref.errors import InputError, SetupError

app = typer.Typer(no_args_is_help=True, help="Fit and show salience tables.")

_BAR = 40


@app.command()
def fit(
    gold: Annotated[list[Path], typer.Argument(help="BioNLP, brat or CoNLL-U files or folders.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The YAML table to write.")],
    antecedents_of: Annotated[
        str | None,
        typer.Option(
            metavar="TYPE",
            help="Weigh labels by the antecedents of these anaphors only: pronoun, or a mention "
            "type. Use it on a corpus that marks every repeated noun.",
        ),
    ] = None,
    profile: Annotated[
        str, typer.Option(help="The profile whose searches are counted.")
    ] = "biomedical",
    parser: Annotated[str, typer.Option(help="builtin, stanza or spacy.")] = "builtin",
    model: Annotated[str | None, typer.Option(help="The parser's package or folder.")] = None,
) -> None:
    """Count a salience table from gold coreference."""
    from incremental_coref.batch.atomic import write_atomically
    from incremental_coref.discourse.plan import Plan
    from incremental_coref.parsers import check_parser
    from incremental_coref.profiles import load_profile
    from incremental_coref.profiles.yamlfile import known
    from incremental_coref.training.gold import parsed, read_gold
    from incremental_coref.training.salience import ANAPHORS, count, counted_searches

    if antecedents_of is not None:
        antecedents_of = antecedents_of.removesuffix("s")
        known(antecedents_of, ANAPHORS, "type for --antecedents-of")
    check_parser(parser, model)
    _check_output(output)
    plan = Plan(load_profile(profile))
    annotations = read_gold(gold)
    counts = count(
        plan, parsed(console.track(annotations, "Counting"), parser, model), antecedents_of
    )
    corpus = ", ".join(map(str, gold))
    if not counts.labels:
        wanted = f"antecedent of a {antecedents_of} anaphor" if antecedents_of else "linked mention"
        raise InputError(f"{corpus}: no {wanted} was found. Give data with gold coreference.")
    given = all(annotation.document.sentences is not None for annotation in annotations)
    table = counts.table(
        corpus=corpus,
        parser="given trees" if given else f"{parser} {model or ''}".strip(),
        profile=profile,
        **({"antecedents_of": antecedents_of} if antecedents_of else {}),
    )
    write_atomically(output, table.dump().encode())
    console.note(
        f"Wrote {output}: {counts.labels.total():,} gold mentions in {counts.documents:,} "
        f"documents were counted, and {counts.unaligned:,} could not be aligned."
    )
    if lacking := sorted(set(counted_searches(plan)) - set(table.searches)):
        console.note(f"Too few gold links to count these searches: {', '.join(lacking)}.")


def _check_output(output: Path) -> None:
    """Refuse to replace anything but an earlier table."""
    from incremental_coref.errors import ProfileError
    from incremental_coref.profiles.tables import load_salience

    if output.is_dir():
        raise SetupError(f"{output} is a folder. Name the table's file, such as table.yaml.")
    if output.is_file() and (output.stat().st_size or output.suffix not in (".yaml", ".yml")):
        try:
            load_salience(output)
        except ProfileError:
            raise SetupError(f"{output} exists and is no salience table. Name another.") from None


@app.command()
def show(
    table: Annotated[str, typer.Argument(metavar="[NAME|FILE]")] = "biomedical",
    search: Annotated[
        str | None, typer.Option(help="Show the counts of this search's features.")
    ] = None,
) -> None:
    """Draw a table's ranking as bars."""
    from incremental_coref.profiles.tables import load_salience
    from incremental_coref.profiles.yamlfile import known

    loaded = load_salience(table)
    out = console.stdout()
    for key, value in loaded.origin.items():
        out.print(console.printable(f"{key}: {value}"), style="dim")
    if search is None:
        _bars("label", {k: (w, loaded.counts.get(k, "")) for k, w in loaded.weights.items()})
        if loaded.searches:
            names = ", ".join(loaded.searches)
            out.print(console.printable(f"Counts by feature, for --search: {names}"))
        return
    for name, values in loaded.searches[known(search, loaded.searches, "search")].items():
        _bars(name, {v: (hits / max(n, 1), f"{hits} of {n}") for v, (hits, n) in values.items()})


def _bars(title: str, rows: dict[str, tuple[float, object]]) -> None:
    from rich.table import Column, Table

    numbers = (Column(name, justify="right", no_wrap=True) for name in ("weight", "count"))
    table = Table(console.printable(title), *numbers, Column(no_wrap=True, style="cyan"), box=None)
    top = max((weight for weight, _ in rows.values()), default=0) or 1
    block = "█" if console.stdout().encoding.startswith("utf") else "#"
    for name, (weight, count) in sorted(rows.items(), key=lambda row: -row[1][0]):
        bar = block * round(_BAR * weight / top)
        table.add_row(console.printable(name), f"{weight:.3f}", str(count), bar)
    console.stdout().print(table)
