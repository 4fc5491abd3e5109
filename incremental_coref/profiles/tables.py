"""The fitted tables: salience, and the precision from which a link takes its confidence."""

from __future__ import annotations

import os
from bisect import bisect_right
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from incremental_coref.profiles import yamlfile
from incremental_coref.profiles.files import PRECISION, TABLES, find
from incremental_coref.profiles.yamlfile import Section, located, mistake

VERSION = 1

Tally = tuple[int, int]  # right, seen
FeatureCounts = dict[str, dict[str, Tally]]  # by feature, then by value

_ORIGIN = ("corpus", "licence", "parser", "profile", "antecedents_of", "documents", "unaligned")


@dataclass(frozen=True)
class SalienceTable:
    """``weights`` by dependency label, and for each search the counts of its features."""

    weights: dict[str, float] = field(default_factory=dict)
    counts: dict[str, int] = field(default_factory=dict)
    searches: dict[str, FeatureCounts] = field(default_factory=dict)
    origin: dict[str, Any] = field(default_factory=dict)

    def dump(self) -> str:
        """Return the table as YAML."""
        head = {"version": VERSION, **self.origin, "total": sum(self.counts.values())}
        text = _dump({**head, "weights": self.weights, "counts": self.counts}, flow=False)
        if self.searches:
            text += "# By search, feature and value: [antecedents, candidates].\n"
            text += _dump({"searches": self.searches}, flow=None)
        return text


def load_salience(name: str | os.PathLike[str]) -> SalienceTable:
    """Read a shipped salience table, or the user's."""
    path = find(name, TABLES, "salience table")
    table = _open(path, ("total", "weights", "counts", "searches", *_ORIGIN))
    if "weights" not in table:
        raise mistake(table.at, "there are no weights", "Add 'weights: {nsubj: 0.3, obj: 0.1}'.")
    weights, counts, searches = map(table.section, ("weights", "counts", "searches"))
    return SalienceTable(
        {str(label): weights.number(label, 0, least=0) for label in weights},
        {str(label): counts.count(label, 0, least=0) for label in counts},
        {str(search): _features(searches.section(search)) for search in searches},
        {key: ", ".join(table.names(key)) for key in _ORIGIN if key in table},
    )


@dataclass(frozen=True)
class PrecisionTable:
    """For each rule, how many links were right and made, by the least certainty of a band."""

    rules: dict[str, dict[float, Tally]] = field(default_factory=dict)
    origin: dict[str, Any] = field(default_factory=dict)

    def curve(self, rule: str) -> Curve:
        """Return a rule's confidences.

        A rule that was never measured takes the pooled precision of the same search for other
        anaphor types, or else of its anaphor type, or else of all rules.
        """
        if bands := self.rules.get(rule):
            edges = sorted(bands)
            return Curve(edges[1:], [_estimate([bands[edge]]) for edge in edges])
        kind, search = rule.split("/", 1)
        kin = [r for r in self.rules if r.endswith(f"/{search}")]
        kin = kin or [r for r in self.rules if r.startswith(f"{kind}/")] or list(self.rules)
        return Curve([], [_estimate([tally for r in kin for tally in self.rules[r].values()])])

    def dump(self) -> str:
        """Return the table as YAML."""
        return (
            _dump({"version": VERSION, **self.origin}, flow=False)
            + "# By rule and least certainty: [right links, links].\n"
            + _dump({"rules": self.rules}, flow=None)
        )


@dataclass(frozen=True, slots=True)
class Curve:
    """A step function from a choice's certainty to the precision measured at that certainty."""

    edges: list[float]
    precisions: list[float]

    def __call__(self, certainty: float) -> float:
        return self.precisions[bisect_right(self.edges, certainty)]


def load_precision(name: str | os.PathLike[str]) -> PrecisionTable:
    """Read a shipped precision table, or the user's."""
    rules = _open(find(name, PRECISION, "precision table"), ("rules", *_ORIGIN)).section("rules")
    return PrecisionTable({str(rule): _bands(rules.section(rule)) for rule in rules})


def _estimate(tallies: list[Tally]) -> float:
    """Laplace's rule of succession, so that a few links never claim certainty."""
    return round((sum(t[0] for t in tallies) + 1) / (sum(t[1] for t in tallies) + 2), 3)


def _open(path: Path, keys: tuple[str, ...]) -> Section:
    at, data = located("the table", path), yamlfile.read(path)
    Section(at, data).check_version(VERSION)
    return Section(at, data, ("version", *keys))


def _features(search: Section) -> FeatureCounts:
    sections = {str(feature): search.section(feature) for feature in search}
    return {name: {str(v): _tally(values, v) for v in values} for name, values in sections.items()}


def _bands(rule: Section) -> dict[float, Tally]:
    return {Section(edge, {edge: edge}).number(edge, 0): _tally(rule, edge) for edge in rule}


def _tally(section: Section, key: str) -> Tally:
    try:
        right, seen = map(int, section.names(key))
    except ValueError:
        right, seen = 1, 0
    if not 0 <= right <= seen < 10**15:
        remedy = "Write two whole numbers, the smaller first, such as [3, 10]."
        raise mistake(section.place(key), f"'{key}' is not a pair of counts", remedy)
    return right, seen


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _dump(data: dict[str, Any], flow: bool | None) -> str:
    return yaml.dump(
        data,
        Dumper=_Dumper,
        sort_keys=False,
        default_flow_style=flow,
        allow_unicode=True,
        width=100,
    )
