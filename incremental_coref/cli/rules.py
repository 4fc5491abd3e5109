"""``rules list``, ``show``, ``check`` and ``predicates``."""

from __future__ import annotations

from typing import Annotated

import typer

from incremental_coref.cli import console

app = typer.Typer(no_args_is_help=True, help="List, show and check profiles.")

Name = Annotated[str, typer.Argument(metavar="NAME|FILE")]


@app.command("list")
def list_() -> None:
    """List the shipped profiles."""
    from rich.table import Column, Table

    from incremental_coref.profiles import list_profiles, load_profile

    table = Table(Column(style="bold", no_wrap=True), Column(), box=None, show_header=False)
    for name in list_profiles():
        table.add_row(name, load_profile(name, tables=False).description)
    console.stdout().print(table)


@app.command()
def show(
    profile: Name,
    merged: Annotated[bool, typer.Option("--merged", help="Include all that it inherits.")] = False,
) -> None:
    """Print the YAML of a profile, or of a file that one extends."""
    from incremental_coref.profiles.files import RULES, find
    from incremental_coref.profiles.merge import read_merged
    from incremental_coref.profiles.yamlfile import dump

    path = find(profile, RULES, "profile")
    settings = read_merged(path)
    if merged:
        text = dump(settings)
    else:
        raw = path.read_bytes()
        text = raw.decode("utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    text = console.printable(text.replace("\r\n", "\n"))
    if console.stdout().is_terminal:
        from rich.syntax import Syntax

        theme = "ansi_dark"
        console.stdout().print(Syntax(text, "yaml", theme=theme, word_wrap=True))
    else:
        typer.echo(text, nl=False)


@app.command()
def check(profile: Name) -> None:
    """Check a profile, its tables and every name in it."""
    from incremental_coref.discourse.plan import Plan
    from incremental_coref.profiles import load_profile

    loaded = Plan(load_profile(profile)).profile
    searches = ", ".join(search.name for search in loaded.searches)
    typer.echo(console.printable(f"{profile} is valid. Its searches: {searches}."))


@app.command()
def predicates() -> None:
    """List the finders, conditions, filters, selectors and features that a profile can name."""
    from rich.table import Column, Table

    from incremental_coref.discourse.catalogue import REGISTRIES

    for registry in REGISTRIES:
        table = Table(Column(registry.kind, style="cyan", no_wrap=True), Column(), box=None)
        for name, function in registry.functions.items():
            table.add_row(name, (function.__doc__ or "").strip().split("\n")[0])
        console.stdout().print(table, "")
