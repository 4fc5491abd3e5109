"""Show what ``--min-confidence`` trades, and whether confidences come true on dev data.

A link counts as right if the heads of both ends lie in one gold chain. Only the searches that a
corpus marks are judged on it.
"""

from __future__ import annotations

from statistics import mean

from bench import scoring
from incremental_coref.training.corpora import CORPORA, Corpora
from incremental_coref.training.gold import Aligned
from incremental_coref.training.precision import judged_links

THRESHOLDS = (0.0, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)
BANDS = ((0.0, 0.4), (0.4, 0.6), (0.6, 0.7), (0.7, 0.8), (0.8, 0.9), (0.9, 1.0))
CURVES = (("bionlp", "bionlp", "protein"), ("craft", "craft", "conll"))
CALIBRATIONS = {"biomedical": ("craft", "clauses", "ontogum", "gap"), "bionlp": ("bionlp",)}


def judged(profile: str, corpora: Corpora) -> list[tuple[float, bool]]:
    """Return each judged link's confidence, and whether it is right."""
    plan, links = scoring.plan(profile), []
    curves = {s.rule: s.confidence for found in plan.searches.values() for s in found if s.reported}
    for name in CALIBRATIONS[profile]:
        searches = {search.name for search in plan.profile.searches if name in search.counted_on}
        for annotation in corpora.load(name, "dev"):
            gold = Aligned(plan, annotation, CORPORA[name].complete)
            links += [
                (curves[rule](certainty), right)
                for rule, certainty, right in judged_links(gold, searches)
                if rule in curves
            ]
    return links


def main() -> None:
    """Read the command line and print the two tables."""
    corpora = Corpora(scoring.arguments(__doc__).parse_args().data)
    scoring.header("least confidence", *(f"`{p}`, {metric} R / P / F" for p, _, metric in CURVES))
    plans = [scoring.each(scoring.plan(p), corpora.load(corpus, "dev")) for p, corpus, _ in CURVES]
    for least in THRESHOLDS:
        totals = [
            sum(scoring.score(pairs, metric, min_confidence=least))
            for pairs, (_, _, metric) in zip(plans, CURVES, strict=True)
        ]
        scoring.row(least, *(f"{t.recall:.1f} / {t.precision:.1f} / {t.f1:.1f}" for t in totals))
    print()
    scoring.header("confidence", *(f"`{p}`: links, promised, found" for p in CALIBRATIONS))
    results = [judged(profile, corpora) for profile in CALIBRATIONS]
    for low, high in BANDS:
        groups = [[link for link in links if low <= link[0] < high] for links in results]
        cells = [
            f"{len(g):,}, {mean(c for c, _ in g):.2f}, {mean(r for _, r in g):.2f}" if g else "none"
            for g in groups
        ]
        scoring.row(f"{low:.1f}-{high:.1f}", *cells)


if __name__ == "__main__":
    main()
