"""The GAP metric: F over yes-or-no judgements of a pronoun and a name, and by the pronoun's gender.

A response says yes when the pronoun's chain has a mention whose head lies inside the name; where
the file gives no head, the whole mention must. So "the son of Ada" does not count as "Ada".
"""

from __future__ import annotations

from incremental_coref.evaluation.counts import Counts, Mistake, Outcome, PairCounts
from incremental_coref.formats.annotation import Annotation, MarkedLink

_FEMININE = frozenset({"she", "her", "hers", "herself"})


def count(gold: Annotation, response: Annotation) -> PairCounts:
    """Score one snippet. The types are ``masculine`` and ``feminine``."""
    correct, errors = [], []
    for links, truth in ((gold.links, True), (gold.rejected, False)):
        for link in links:
            pronoun, name = link.anaphor, link.antecedents[0]
            word = gold.document.text[pronoun.start : pronoun.end].lower()
            gender = "feminine" if word in _FEMININE else "masculine"
            said = _says_yes(response, link)
            if said and truth:
                correct.append(gender)
            elif said or truth:
                kind: Outcome = "missing" if truth else "spurious"
                pair = (pronoun.start, pronoun.end), (name.start, name.end)
                errors.append(Mistake(gold.document, kind, gender, *pair))
    return PairCounts.tally(correct, errors)


def bias(counts: Counts) -> float | None:
    """Return feminine F over masculine F, or None if the latter is 0."""
    masculine = counts["masculine"].f1
    return counts["feminine"].f1 / masculine if masculine else None


def _says_yes(response: Annotation, question: MarkedLink) -> bool:
    if question in response.rejected:
        return False
    name = question.antecedents[0]
    heads = (
        mention.minimal or (mention.start, mention.end)
        for chain in response.chains
        if any(mention.parts == question.anaphor.parts for mention in chain)
        for mention in chain
        if mention.parts != question.anaphor.parts
    )
    return any(name.start <= start and end <= name.end for start, end in heads)
