"""Show the decisions of the pass as the engine recorded them. Nothing is worked out again here."""

from __future__ import annotations

import re
from collections.abc import Iterator
from io import StringIO

from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from incremental_coref.document import Span
from incremental_coref.errors import SetupError
from incremental_coref.render.terminal import heading, in_context, plain_table
from incremental_coref.render.text import features, one_line, visible
from incremental_coref.render.words import Words
from incremental_coref.resolution import PRONOUN_TYPES, Decision, Resolution, Verdict


def explanation(resolution: Resolution, *, at: int | str | None = None) -> RenderableType:
    """Return each anaphor's candidates and their fate, for a rich console.

    ``at`` asks about one offset, or about every occurrence of a word or phrase, linked or not.
    """
    if resolution.decisions is None:
        raise SetupError("This result has no decisions. Make it with resolver.explain(text).")
    if at is None:
        shown = (
            d for d in resolution.decisions if d.link or d.candidates or d.type in PRONOUN_TYPES
        )
        blocks = [_decision(decision, resolution.text) for decision in shown]
    else:
        blocks = list(_answers(resolution, at))
    return Group(heading(resolution), *blocks)


def explanation_text(
    resolution: Resolution, *, at: int | str | None = None, width: int = 100
) -> str:
    """Return the explanation as plain text."""
    file = StringIO()
    console = Console(
        file=file, width=width, color_system=None, force_jupyter=False, legacy_windows=False
    )
    console.print(explanation(resolution, at=at))
    return "\n".join(line.rstrip() for line in file.getvalue().splitlines()).rstrip() + "\n"


def _answers(resolution: Resolution, at: int | str) -> Iterator[RenderableType]:
    """Yield, for each place asked about, the decision on the smallest phrase that holds it."""
    text, words = resolution.text, Words(resolution.document)
    places = _places(text, at)
    if not places:
        place = f"“{one_line(at)}”" if isinstance(at, str) else f"offset {at}"
        yield Text(f"This text of {len(text):,} characters has no {place}.")
    starting: dict[int, list[Decision]] = {}
    for decision in resolution.decisions or ():
        if word := words.at(decision.start):
            starting.setdefault(word.sentence.start, []).append(decision)
    seen: set[Span] = set()
    for start, end in places:
        word = words.at(start)
        nearby = starting.get(word.sentence.start, ()) if word else ()
        holders = [d for d in nearby if d.start <= start and end <= d.end]
        if holders:
            decision = min(holders, key=lambda d: d.end - d.start)
            if (decision.start, decision.end) not in seen:
                seen.add((decision.start, decision.end))
                yield _decision(decision, text)
        elif word is None:
            yield _block(text, (start, end), "", Text("✗ There is no word here.", "yellow"))
        else:
            token = word.token
            tags = one_line(f"{token.xpos or token.upos}, {token.deprel}")
            reason = f"✗ Not a mention: the parser read “{one_line(token.text)}” as {tags}."
            span = (start, end) if isinstance(at, str) else (token.start, token.end)
            yield _block(text, span, "", Text(reason, "yellow"))


def _places(text: str, at: int | str) -> list[Span]:
    if not isinstance(at, str):
        return [(at, at + 1)] if 0 <= at < len(text) else []
    phrase = r"\s+".join(map(re.escape, at.split()))
    matches = re.finditer(rf"(?<!\w){phrase}(?!\w)", text, re.IGNORECASE) if phrase else ()
    return [match.span() for match in matches]


def _decision(decision: Decision, text: str) -> RenderableType:
    outcome = Text(f"✗ {visible(decision.outcome)}", "yellow")
    if link := decision.link:
        outcome = Text.assemble(
            (f"✓ {visible(decision.outcome)}", "green"),
            (f"  {visible(link.rule)}, confidence {link.confidence:.2f}", "dim"),
        )
    about = " · ".join(filter(None, (decision.type, features(decision.features))))
    table = [_candidates(decision.candidates)] if decision.candidates else []
    return _block(text, (decision.start, decision.end), about, *table, outcome)


def _block(text: str, span: Span, about: str, *body: RenderableType) -> RenderableType:
    start, end = span
    title = Text.assemble(
        (f"“{one_line(text[start:end])}”", "bold cyan"), (f"  {start}–{end}  {about}", "dim")
    )
    return Group(Text(), title, Padding.indent(Group(in_context(text, span), *body), 2))


def _candidates(verdicts: tuple[Verdict, ...]) -> Table:
    table = plain_table(
        Column("", no_wrap=True),
        Column("candidate", overflow="fold"),
        Column("at", justify="right", no_wrap=True),
        Column("state", no_wrap=True),
        Column("prototype", overflow="fold"),
        Column("score", justify="right", no_wrap=True),
        Column("why", overflow="fold"),
    )
    for verdict in verdicts:
        if verdict.removed_by is not None:
            mark, style, why = "×", "dim", f"removed by {verdict.removed_by}"
        else:
            mark, style = ("→", "bold green") if verdict.chosen else ("", "")
            why = ", ".join(f"{name} {weight:.3g}" for name, weight in verdict.reasons)
        cells = (
            mark,
            one_line(verdict.text, 40),
            str(verdict.start),
            "waiting" if verdict.size == 1 else f"set of {verdict.size}",
            features(verdict.prototype),
            "" if verdict.score is None else f"{verdict.score:.3g}",
            visible(why),
        )
        table.add_row(*map(Text, cells), style=style)
    return table
