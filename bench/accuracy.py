"""Print the accuracy of the shipped profiles, with 95% bootstrap intervals over documents.

The cross-validated rows refit the tables without each tenth of the training abstracts. The built-in
parser was trained on those abstracts; ``--unseen`` names a model that was not (``bench.unseen``).
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from importlib.util import find_spec
from typing import Any

from bench import scoring
from bench.scoring import each, plan, score
from bench.unseen import UnseenCorpora
from incremental_coref.discourse.plan import Plan
from incremental_coref.profiles import load_profile
from incremental_coref.profiles.tables import load_salience
from incremental_coref.training.corpora import Corpora
from incremental_coref.training.gold import parsed
from incremental_coref.training.shipped import fitting

Rows = Iterator[tuple[str, str, str, list[Any]]]


def bionlp(corpora: Corpora, unseen: Corpora | None) -> Rows:
    """BioNLP 2011 CO."""
    dev = corpora.load("bionlp", "dev")
    for profile in ("klenner", "bionlp", "biomedical"):
        for metric in ("protein", "surface"):
            yield (
                f"BioNLP CO dev, {metric}",
                profile,
                "text, terms",
                score(each(plan(profile), dev), metric),
            )
    pairs = each(Plan(load_profile("bionlp"), load_salience("biomedical")), dev)
    yield (
        "BioNLP CO dev, protein",
        "bionlp",
        "text, terms; the default's tables",
        score(pairs, "protein"),
    )
    pairs = each(plan("bionlp"), dev)
    yield "BioNLP CO dev, protein", "bionlp", "text", score(pairs, "protein", terms=False)
    if find_spec("en_core_web_sm"):
        other = each(plan("bionlp"), Corpora(corpora.folder, "spacy").load("bionlp", "dev"))
        yield (
            "BioNLP CO dev, protein",
            "bionlp",
            "text, terms; en_core_web_sm",
            score(other, "protein"),
        )
    for source, given in ((corpora, "text, terms"), (unseen, "text, terms; unseen by the parser")):
        if source:
            pairs = list(fitting("bionlp", source).held_out("bionlp"))
            for metric in ("protein", "surface"):
                yield f"BioNLP CO train, 10 folds, {metric}", "bionlp", given, score(pairs, metric)


def craft(corpora: Corpora, unseen: Corpora | None) -> Rows:
    """CRAFT."""
    dev = corpora.load("craft", "dev")
    for profile in ("craft", "biomedical"):
        yield "CRAFT dev, CoNLL", profile, "text", score(each(plan(profile), dev), "conll")


def general(corpora: Corpora, unseen: Corpora | None) -> Rows:
    """OntoGUM and GAP."""
    dev, profile = corpora.load("ontogum", "dev"), plan("general")
    yield "OntoGUM dev, CoNLL", "general", "gold trees", score(each(profile, dev), "conll")
    raw = parsed(replace(gold, document=replace(gold.document, sentences=None)) for gold in dev)
    yield "OntoGUM dev, CoNLL", "general", "text", score(each(profile, raw), "conll")
    yield (
        "GAP validation",
        "general",
        "text",
        score(each(profile, corpora.load("gap", "dev")), "gap"),
    )


def main() -> None:
    """Read the command line and print the table."""
    groups = {group.__name__: group for group in (bionlp, craft, general)}
    arguments = scoring.arguments(__doc__)
    arguments.add_argument("--only", choices=groups, action="append", help="these corpora only")
    arguments.add_argument("--unseen", metavar="FOLDER", help="the model from bench.unseen")
    options = arguments.parse_args()
    corpora = Corpora(options.data)
    unseen = UnseenCorpora(options.data, options.unseen) if options.unseen else None
    scoring.header("corpus, metric", "profile", "input", "R", "P", "F", "95% interval")
    for name in options.only or groups:
        for corpus, profile, given, counts in groups[name](corpora, unseen):
            scoring.row(corpus, f"`{profile}`", given, *scoring.figures(counts))


if __name__ == "__main__":
    main()
