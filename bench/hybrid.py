"""Print the figures of the hybrid approach. All parts together take about 25 minutes.

Every combination is chosen on training data, except in the one row that says otherwise. The
built-in parser was trained on the training abstracts; ``--unseen`` names a model that was not.
"""

from __future__ import annotations

import csv
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from bench import scoring
from bench.scoring import each, header, row, score
from bench.unseen import UnseenCorpora
from incremental_coref import Resolver
from incremental_coref.discourse.plan import Plan
from incremental_coref.evaluation.counts import Score
from incremental_coref.profiles import load_profile
from incremental_coref.training.corpora import Corpora
from incremental_coref.training.hybrid import detected, shipped
from incremental_coref.training.hybrid.detectors import align
from incremental_coref.training.hybrid.grid import Grid
from incremental_coref.training.hybrid.methods import EVERY, OURS, PAPER, Combination
from incremental_coref.training.hybrid.study import Study

FOLDS = 5
CRAFT_ARTICLES = 20
FIGURES = ("R", "P", "F", "95% interval")


def title(text: str, *columns: str) -> None:
    """Begin a table."""
    print(f"\n{text}\n")
    header(*columns)


def dev(corpora: Corpora, study: Study | None = None) -> None:
    """The shipped profile, the paper's combinations, the grid and the detectors, on CO dev."""
    study, gold = study or shipped.study(corpora), corpora.load("bionlp", "dev")
    grid = _dev_grid(study, gold)
    choices = study.grid.choose(PAPER), grid.choose(PAPER)
    plans = {
        "`hybrid`": scoring.plan("hybrid"),
        "`bionlp`": scoring.plan("bionlp"),
        "the paper's 22 combinations": Plan(study.profile(choices[0])),
        "the same, chosen on dev itself": Plan(study.profile(choices[1])),
    }
    title("BioNLP CO dev, protein mode", "profile", *FIGURES, "surface F")
    for name, plan in plans.items():
        surface = sum(score(each(plan, gold), "surface")).f1
        row(name, *scoring.figures(score(each(plan, gold), "protein")), f"{surface:.1f}")

    title("Chosen on train", "type", "of all", "of the paper's")
    for type, one in study.grid.choose(EVERY).items():
        row(type, one, choices[0][type])

    published = _published(corpora.folder.parent / "hybrid-grid.tsv")
    title("The grid on dev: R / P / F (the paper's F)", *Combination._fields, *grid.cells)
    for one in EVERY:
        scores = {type: grid.score({type: one}, alone=True) for type in grid.cells}
        row(*one, *(_cell(own, published.get((type, *one))) for type, own in scores.items()))

    counts, plan = detected.Detected(study.methods.type_of), Plan(study.preparation.profile())
    for annotation in gold:
        counts.count(align(plan, annotation))
    title("The detectors on dev", *detected.COLUMNS)
    for cells in counts.rows():
        row(*cells)


def _dev_grid(study: Study, gold: Sequence[Any]) -> Grid:
    """Resolve dev with one combination for all types at a time, and split the score by type."""
    types = list(study.grid.cells)
    plans = ((one, Plan(study.profile(dict.fromkeys(types, one)))) for one in EVERY)
    totals = {one: sum(score(each(plan, gold), "protein")) for one, plan in plans}
    grid = Grid(totals[EVERY[0]].gold, 0, np.zeros(4))
    for type in types:
        own = {one: total[type.replace("d&i", "demonstrative")] for one, total in totals.items()}
        grid.cells[type] = {
            one: np.array([of.precision_num, of.precision_den, 0, 0]) for one, of in own.items()
        }
    return grid


def _published(path: Path) -> dict[tuple[str, ...], str]:
    """Read the paper's F by type and combination, if its table lies beside the corpora."""
    lines = path.read_text(encoding="utf-8").splitlines() if path.is_file() else []
    return {tuple(cells[:4]): cells[-1] for cells in csv.reader(lines, delimiter="\t")}


def _cell(own: Score, published: str | None) -> str:
    beside = f" ({published.replace('NaN', '0.0')})" if published else ""
    return f"{own.recall:.1f} / {own.precision:.1f} / {own.f1:.1f}{beside}"


def folds(corpora: Corpora) -> None:
    """Resolve each fifth of CO train with what was fitted, and chosen, on the other four."""
    gold, base = corpora.load("bionlp"), load_profile("bionlp")
    ways = {"`hybrid`": EVERY, "`bionlp`": OURS[:1], "the paper's 22 combinations": PAPER}
    counts: dict[str, list[Any]] = {name: [] for name in ways}
    for fold in range(FOLDS):
        rest = [one for at, one in enumerate(gold) if at % FOLDS != fold]
        study = Study(rest, base, EVERY, metric="protein", folds=FOLDS - 1)
        for name, combinations in ways.items():
            plan = Plan(study.profile(study.grid.choose(combinations)))
            counts[name] += score(each(plan, gold[fold::FOLDS]), "protein")
    trees = "has not seen" if isinstance(corpora, UnseenCorpora) else "was trained on"
    title(f"BioNLP CO train, nested folds; the parser {trees} the abstracts", "profile", *FIGURES)
    for name, of in counts.items():
        row(name, *scoring.figures(of))


def further(corpora: Corpora) -> None:
    """Cross-validate the entity rankers on CO train, with CRAFT as further data and without."""
    gold, craft = corpora.load("bionlp"), corpora.load("craft")[:CRAFT_ARTICLES]
    title("BioNLP CO train, five folds: protein F", "further data", *(one.method for one in OURS))
    for name, more in (("none", []), (f"{len(craft)} CRAFT articles", craft)):
        grid = Study(gold, load_profile("bionlp"), OURS, metric="protein", further=more).grid
        row(name, *(f"{grid.score(dict.fromkeys(grid.cells, one)).f1:.1f}" for one in OURS))


def craft(corpora: Corpora) -> None:
    """Put the entity rankers in the place of the rules of ``craft``."""
    base, gold = load_profile("craft"), corpora.load("craft", "dev")
    study = Study(corpora.load("craft")[:CRAFT_ARTICLES], base, OURS, metric="links", folds=3)
    choices = {one.method: dict.fromkeys(study.grid.cells, one) for one in OURS}
    choices["the best for each type"] = study.grid.choose(OURS)
    title(f"CRAFT dev, CoNLL; fitted on {CRAFT_ARTICLES} articles", "method", *FIGURES)
    row("`craft`, as shipped", *scoring.figures(score(each(Plan(base), gold), "conll")))
    for name, choice in choices.items():
        row(name, *scoring.figures(score(each(Plan(study.profile(choice)), gold), "conll")))


def speed(corpora: Corpora) -> None:
    """Time raw text to links on CO dev, taking the better of two runs."""
    documents = [replace(one.document, sentences=None) for one in corpora.read("bionlp", "dev")]
    resolvers = {name: Resolver(name) for name in ("biomedical", "hybrid")}
    seconds = dict.fromkeys(resolvers, float("inf"))
    for name, resolver in [*resolvers.items()] * 2:
        resolver(documents[0])
        start = time.process_time()
        words = sum(len(s.tokens) for r in resolver.pipe(documents) for s in r.document.sentences)
        seconds[name] = min(seconds[name], time.process_time() - start)
    title("From raw text, on one core", "profile", "words/s", "beside the default")
    for name, taken in seconds.items():
        row(f"`{name}`", f"{words / taken:,.0f}", f"{seconds['biomedical'] / taken:.2f}")


def main() -> None:
    """Read the command line and print the tables."""
    parts = {part.__name__: part for part in (dev, folds, further, craft, speed)}
    arguments = scoring.arguments(__doc__)
    arguments.add_argument("--only", choices=parts, action="append", help="these parts only")
    arguments.add_argument("--unseen", metavar="FOLDER", help="the model from bench.unseen")
    options = arguments.parse_args()
    corpora = Corpora(options.data)
    for name in options.only or parts:
        parts[name](corpora)
        if name == "folds" and options.unseen:
            folds(UnseenCorpora(options.data, options.unseen))


if __name__ == "__main__":
    main()
