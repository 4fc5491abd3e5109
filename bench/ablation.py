"""Score ``klenner`` on BioNLP CO dev with each part switched off, beside a mention-pair baseline.

The baseline has no prototypes, no restriction of the waiting list and no binding. Candidates are
counted for personal and possessive pronouns: those within the window, and those left to score.
"""

from __future__ import annotations

from dataclasses import replace
from statistics import mean

from bench import scoring
from incremental_coref.discourse.plan import Plan
from incremental_coref.discourse.reading import Reading
from incremental_coref.formats import Annotation
from incremental_coref.profiles import load_profile
from incremental_coref.profiles.tables import SalienceTable
from incremental_coref.training.corpora import Corpora

VARIANTS = {
    "`klenner`": {},
    "no prototypes": {"prototypes": False},
    "no waiting-list restriction": {"restrict_waiting_list": False},
    "no binding": {"binding": ()},
    "no salience": {"salience": SalienceTable()},
    "mention-pair baseline": {"prototypes": False, "restrict_waiting_list": False, "binding": ()},
}


def candidates(plan: Plan, gold: list[Annotation]) -> tuple[float, float]:
    """Return how many candidates a pronoun has within reach, and how many are scored."""
    seen = []
    for annotation in gold:
        reading = Reading(plan, explain=True).read(annotation.document)
        pronouns = (d for d in reading.decisions or () if d.type in ("personal", "possessive"))
        seen += [decision.candidates for decision in pronouns if decision.candidates]
    return mean(map(len, seen)), mean(sum(v.score is not None for v in one) for one in seen)


def main() -> None:
    """Read the command line and print the table."""
    dev = Corpora(scoring.arguments(__doc__).parse_args().data).load("bionlp", "dev")
    klenner = load_profile("klenner")
    scoring.header(
        "model", "R", "P", "protein F", "95% interval", "surface F", "in reach", "scored"
    )
    for name, changes in VARIANTS.items():
        plan = Plan(replace(klenner, **changes))
        pairs = scoring.each(plan, dev)
        numbers = sum(scoring.score(pairs, "surface")).f1, *candidates(plan, dev)
        protein = scoring.figures(scoring.score(pairs, "protein"))
        scoring.row(name, *protein, *(f"{number:.1f}" for number in numbers))


if __name__ == "__main__":
    main()
