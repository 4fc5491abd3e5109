"""Measure how often each rule is right, by the certainty of its choice."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from incremental_coref.profiles.tables import Tally
from incremental_coref.training.gold import Aligned

#: A band has at least this many links, and a rule at most this many bands.
LEAST_LINKS, MOST_BANDS = 30, 8


def judged_links(gold: Aligned, searches: Collection[str]) -> Iterator[tuple[str, float, bool]]:
    """Make the pass, and yield each link's rule, its certainty and whether the gold agrees."""
    for anaphor, antecedents, search, certainty in gold.steps():
        if search.name in searches and gold.judges(anaphor):
            right = all(gold.corefer(anaphor, a.target or a) for a in antecedents)
            yield search.rule, certainty, right


def bands(links: list[tuple[float, bool]]) -> dict[float, Tally]:
    """Group links by certainty, then pool neighbours until precision only rises (isotonic)."""
    least = max(LEAST_LINKS, len(links) // MOST_BANDS)
    found: list[list[float]] = []  # the least certainty, right, all
    previous = -1.0
    for position, (certainty, right) in enumerate(sorted(links)):
        edge = int(certainty * 1000) / 1000
        if not found or (edge > previous and min(found[-1][2], len(links) - position) >= least):
            found.append([edge if found else 0.0, 0, 0])
        found[-1][1] += right
        found[-1][2] += 1
        previous = edge
    pooled: list[list[float]] = []
    for band in found:
        while pooled and pooled[-1][1] * band[2] >= band[1] * pooled[-1][2]:
            edge, hits, seen = pooled.pop()
            band = [edge, hits + band[1], seen + band[2]]
        pooled.append(band)
    return {edge: (int(hits), int(seen)) for edge, hits, seen in pooled}
