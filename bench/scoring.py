"""What the accuracy benches share: the options, scoring a plan on gold data, and the table."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from incremental_coref.discourse.plan import Plan
from incremental_coref.discourse.reading import Reading
from incremental_coref.document import Document
from incremental_coref.evaluation import bionlp, bootstrap, conll, from_resolution, gap
from incremental_coref.formats import Annotation
from incremental_coref.profiles import load_profile
from incremental_coref.resolution import Resolution

METRICS: dict[str, Callable[[Annotation, Annotation], Any]] = {
    "protein": partial(bionlp.count, mode="protein"),
    "surface": partial(bionlp.count, mode="surface"),
    "conll": conll.count,
    "gap": gap.count,
}


def arguments(description: str | None) -> argparse.ArgumentParser:
    """Return a command line that knows where the corpora are."""
    parser = argparse.ArgumentParser(description=description)
    default = Path(__file__).resolve().parents[2] / "shared" / "data"
    parser.add_argument("--data", type=Path, default=default, help="the folder of corpora")
    return parser


def plan(profile: str) -> Plan:
    """Load a profile."""
    return Plan(load_profile(profile))


def resolve(plan: Plan, document: Document, min_confidence: float = 0.0) -> Resolution:
    """Resolve a parsed document, as ``Resolver`` does."""
    ledger = Reading(plan, min_confidence).read(document).ledger
    return Resolution(document, tuple(ledger.mentions), tuple(ledger.links), ledger.entities())


def score(
    pairs: Iterable[tuple[Plan, Annotation]],
    metric: str,
    *,
    terms: bool = True,
    min_confidence: float = 0.0,
) -> list[Any]:
    """Return the counts of each gold document under its plan. The plan never sees the gold."""
    counts = []
    for one, gold in pairs:
        document = gold.document if terms else replace(gold.document, terms=())
        response = from_resolution(resolve(one, document, min_confidence))
        counts.append(METRICS[metric](gold, response))
    return counts


def each(plan: Plan, gold: Iterable[Annotation]) -> list[tuple[Plan, Annotation]]:
    """Pair one plan with every document."""
    return [(plan, annotation) for annotation in gold]


def figures(counts: Sequence[Any]) -> list[str]:
    """Return recall, precision, F and the 95% bootstrap interval of F."""
    total = sum(counts)
    low, high = bootstrap.interval(counts)
    numbers = [f"{number:.1f}" for number in (total.recall, total.precision, total.f1)]
    return [*numbers, f"{low:.1f}-{high:.1f}"]


def header(*cells: str) -> None:
    """Begin a Markdown table."""
    row(*cells)
    print("|" + "---|" * len(cells))


def row(*cells: object) -> None:
    """Print a row of a Markdown table."""
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
