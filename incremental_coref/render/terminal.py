"""What the terminal's views share. Users' text enters rich only as ``Text``, never as markup."""

from __future__ import annotations

import re
from dataclasses import dataclass

from rich import box
from rich.console import Console, ConsoleOptions, RenderResult
from rich.rule import Rule
from rich.table import Column, Table
from rich.text import Text

from incremental_coref.document import Span
from incremental_coref.render.layout import summary
from incremental_coref.render.text import one_line, visible
from incremental_coref.resolution import Resolution

_CONTEXT = 36  # characters on each side of a span


@dataclass(frozen=True, slots=True)
class Hanging:
    """A label, and a text whose every line starts to the right of it."""

    label: Text | str
    text: Text

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        label = Text.assemble(self.label)
        for line in self.text.wrap(console, max(1, options.max_width - label.cell_len)):
            line.rstrip()
            yield from Text.assemble(label, line).render(console, end="\n")
            label = Text(" " * label.cell_len)


def heading(resolution: Resolution) -> Rule:
    """Return the line that opens a document: its id and what was found."""
    name = "" if resolution.id is None else f"{one_line(resolution.id)}  "
    title = Text.assemble((name, "bold"), (summary(resolution), "dim"))
    return Rule(title, align="left", style="dim")


def plain_table(*columns: Column) -> Table:
    """Return an empty table with a line under its header and no frame."""
    return Table(
        *columns,
        box=box.SIMPLE_HEAD,
        header_style="dim",
        border_style="dim",
        show_edge=False,
        pad_edge=False,
        padding=(0, 1, 0, 0),
    )


def in_context(text: str, span: Span) -> Text:
    """Return a span in brackets, amid the words around it, on one line."""
    start, end = span
    before, after = text[max(0, start - _CONTEXT) : start], text[end : end + _CONTEXT]
    if start > _CONTEXT:
        before = "…" + re.sub(r"^\S*\s", "", before)
    if end + _CONTEXT < len(text):
        after = re.sub(r"\s\S*$", "", after) + "…"
    before, after = (re.sub(r"\s+", " ", visible(side)) for side in (before, after))
    return Text.assemble(
        before.lstrip(), (f"[{one_line(text[start:end])}]", "cyan"), after.rstrip()
    )
