"""Fit the shipped tables: ``python -m incremental_coref.training.shipped DATA [PROFILE...]``.

Each search is counted, and its precision measured, on the corpora that its ``counted_on`` names:
those that mark such anaphors. Precision is measured on documents left out of the counts.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from incremental_coref.discourse.plan import Plan
from incremental_coref.formats.annotation import Annotation
from incremental_coref.profiles import Profile, load_profile
from incremental_coref.profiles.files import TABLES
from incremental_coref.profiles.tables import PrecisionTable, SalienceTable
from incremental_coref.training.corpora import CORPORA, Corpora
from incremental_coref.training.gold import Aligned
from incremental_coref.training.precision import bands, judged_links
from incremental_coref.training.salience import Counts, counted_searches

FOLDS = 10


class Weights(NamedTuple):
    """The mentions whose dependency labels give a profile's plain weights."""

    corpus: str
    antecedents_of: str | None


WEIGHTS = {
    "klenner": Weights("bionlp", None),
    "biomedical": Weights("craft", "pronoun"),
    "bionlp": Weights("bionlp", None),
    "craft": Weights("craft", "pronoun"),
    "general": Weights("ontogum", "pronoun"),
}
OPEN = "Fitted on openly licensed data; see NOTICE for the credits."
RESTRICTED = "Fitted on BioNLP 2011 CO: for non-profit research only."


class Fitting:
    """A profile's counts, kept by fold. A document's fold is its position modulo ``FOLDS``."""

    def __init__(self, profile: Profile, weights: Weights, corpora: Corpora) -> None:
        self._profile, self._weights, self._corpora = profile, weights, corpora
        self._sources: dict[str, set[str]] = {weights.corpus: set()}
        for search in profile.searches:
            for corpus in search.counted_on:
                self._sources.setdefault(str(corpus), set()).add(search.name)
        self._folds = [Counts() for _ in range(FOLDS)]
        plan = Plan(profile)
        for name, searches in self._sources.items():
            counted = searches.intersection(counted_searches(plan))
            if counted or name == weights.corpus:
                for position, annotation in enumerate(corpora.load(name)):
                    gold = Aligned(plan, annotation, CORPORA[name].complete)
                    counts = self._folds[position % FOLDS]
                    if name == weights.corpus:
                        counts.count_labels(gold, weights.antecedents_of)
                    gold.teach(counted, counts.observe)

    def _origin(self) -> dict[str, str]:
        return {
            "licence": RESTRICTED if "bionlp" in self._sources else OPEN,
            "corpus": "; ".join(CORPORA[name].title for name in self._sources),
            "parser": self._corpora.parser,
            "profile": self._profile.path.stem,
        }

    def salience(self, without: int | None = None) -> SalienceTable:
        """Return the salience table, from all folds or from all but one."""
        total = Counts()
        for fold, counts in enumerate(self._folds):
            if fold != without:
                total.add(counts)
        chosen = self._weights.antecedents_of
        return total.table(**self._origin(), **({"antecedents_of": chosen} if chosen else {}))

    def held_out(self, corpus: str) -> Iterator[tuple[Plan, Annotation]]:
        """Yield each training document with a plan whose tables have not seen it."""
        documents = self._corpora.load(corpus)
        for fold in range(FOLDS):
            plan = Plan(replace(self._profile, salience=self.salience(without=fold)))
            for annotation in documents[fold::FOLDS]:
                yield plan, annotation

    def precision(self) -> PrecisionTable:
        """Return the precision of every rule that made a link."""
        links: dict[str, list[tuple[float, bool]]] = {}
        for name, searches in self._sources.items():
            for plan, annotation in self.held_out(name) if searches else ():
                gold = Aligned(plan, annotation, CORPORA[name].complete)
                for rule, certainty, right in judged_links(gold, searches):
                    links.setdefault(rule, []).append((certainty, right))
        return PrecisionTable({rule: bands(links[rule]) for rule in sorted(links)}, self._origin())


def fitting(name: str, corpora: Corpora) -> Fitting:
    """Count the tables of a shipped profile."""
    return Fitting(load_profile(name, tables=False), WEIGHTS[name], corpora)


def write(name: str, corpora: Corpora, folder: Path = TABLES) -> None:
    """Write the two tables of a shipped profile."""
    fitted = fitting(name, corpora)
    (folder / "precision").mkdir(parents=True, exist_ok=True)
    for path, table in ((folder, fitted.salience()), (folder / "precision", fitted.precision())):
        header = f"# {table.origin['licence']}\n"
        (path / f"{name}.yaml").write_bytes((header + table.dump()).encode())


def main() -> None:
    """Read the command line and fit."""
    arguments = argparse.ArgumentParser(description="Fit the shipped tables.")
    arguments.add_argument("data", type=Path, help="the folder of corpora")
    arguments.add_argument("profiles", nargs="*", default=list(WEIGHTS))
    arguments.add_argument("-o", "--output", type=Path, default=TABLES)
    options = arguments.parse_args()
    corpora = Corpora(options.data)
    for name in options.profiles:
        write(name, corpora, options.output)


if __name__ == "__main__":
    main()
