"""Show the decisions of the pass as the engine recorded them. Nothing is worked out again here."""

from __future__ import annotations

import re
from collections.abc import Iterator
from io import StringIO
from math import inf

from rich.cells import cell_len, set_cell_size
from rich.console import Console, Group, RenderableType
from rich.text import Text

from incremental_coref.document import Span
from incremental_coref.errors import SetupError
from incremental_coref.render.terminal import Hanging, heading, in_context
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
        yield _unlinked(f"This text of {len(text):,} characters has no {place}.")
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
            yield _unlinked(f"There is no word at offset {start}.")
        else:
            token = word.token
            tags = one_line(f"{token.xpos or token.upos}, {token.deprel}")
            reason = f"Not a mention: the parser read “{one_line(token.text)}” as {tags}."
            span = (start, end) if isinstance(at, str) else (token.start, token.end)
            yield _block(text, span, "", _unlinked(reason))


def _places(text: str, at: int | str) -> list[Span]:
    if not isinstance(at, str):
        return [(at, at + 1)] if 0 <= at < len(text) else []
    phrase = r"\s+".join(map(re.escape, at.split()))
    matches = re.finditer(rf"(?<!\w){phrase}(?!\w)", text, re.IGNORECASE) if phrase else ()
    return [match.span() for match in matches]


def _decision(decision: Decision, text: str) -> RenderableType:
    outcome = _unlinked(decision.outcome)
    if link := decision.link:
        rule = f"  {visible(link.rule)}, confidence {link.confidence:.2f}"
        words = Text.assemble((visible(decision.outcome), "green"), (rule, "dim"))
        outcome = Hanging(Text("  ✓ ", "green"), words)
    about = " · ".join(filter(None, (decision.type, features(decision.features))))
    return _block(
        text, (decision.start, decision.end), about, *_candidates(decision.candidates), outcome
    )


def _unlinked(reason: str) -> Hanging:
    return Hanging(Text("  ✗ ", "yellow"), Text(visible(reason), "yellow"))


def _block(text: str, span: Span, about: str, *body: RenderableType) -> RenderableType:
    start, end = span
    title = Text.assemble(
        (f"“{one_line(text[start:end])}”", "bold cyan"), (f"  {start}–{end}  {about}", "dim")
    )
    return Group(Text(), title, Hanging("  ", in_context(text, span)), *body)


def _candidates(verdicts: tuple[Verdict, ...]) -> Iterator[RenderableType]:
    """Yield the winner, the others by score, then the removed. A rich table would be far slower."""
    rows = [(v, one_line(v.text, 36), features(v.prototype)) for v in sorted(verdicts, key=_rank)]
    name_width = max((cell_len(name) for _, name, _ in rows), default=0)
    place_width = max((len(str(verdict.start)) for verdict in verdicts), default=0)
    for verdict, name, prototype in rows:
        state = "waiting" if verdict.size == 1 else f"set of {verdict.size}"
        score = "" if verdict.score is None else f"{verdict.score:.2f}"
        mark = "→" if verdict.chosen else "×" if verdict.removed_by else " "
        style = "bold green" if verdict.chosen else "dim" if verdict.removed_by else ""
        line = Text.assemble(
            (set_cell_size(name, name_width), style),
            (f"  at {verdict.start:<{place_width}}  {state:<8}  ", "dim"),
            (f"removed by {visible(verdict.removed_by)}  " if verdict.removed_by else "", "yellow"),
            (prototype and f"({prototype})", "dim"),
        )
        yield Hanging(Text(f"  {mark}{score:>6}  ", style), line)
        if verdict.reasons:
            reasons = " · ".join(f"{reason} ({weight:+.2f})" for reason, weight in verdict.reasons)
            yield Hanging(" " * 13, Text(visible(reasons), "dim italic"))


def _rank(verdict: Verdict) -> tuple[bool, float]:
    return not verdict.chosen, inf if verdict.score is None else -verdict.score
