"""The two modes of the BioNLP 2011 protein coreference task.

A response mention matches a gold one if it lies inside the full span and covers the minimal span.
A gold pair is matched at most once. The text and the proteins are always the gold document's.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import Literal

from incremental_coref.document import Span, Term
from incremental_coref.evaluation.counts import Mistake, PairCounts
from incremental_coref.formats.annotation import Annotation, MarkedSpan

Mode = Literal["protein", "surface"]
Pair = tuple[MarkedSpan, MarkedSpan]

_WORDS = {
    "relative": "which that who whom whose where when whereby wherein",
    "personal": "it its itself they them their theirs themselves he him his himself she her hers "
    "herself i me my we us our ours ourselves you your",
    "demonstrative": "this these those both each either neither one all another some none",
}
_PRONOUN_TYPE = {word: name for name, words in _WORDS.items() for word in words.split()}
_DEFINITE = frozenset(
    ["the", "this", "that", "these", "those", "both", "such", "each", "either", "its", "their"]
)


def count(gold: Annotation, response: Annotation, mode: Mode = "protein") -> PairCounts:
    """Score one document. In protein mode a pair is an anaphor and one occurrence of a protein."""
    if mode not in ("protein", "surface"):
        raise ValueError(f"mode is {mode!r}; it must be 'protein' or 'surface'.")
    document = gold.document
    wanted, given = _links(gold), _links(response)
    if mode == "protein":
        proteins_in = _protein_finder(document.terms)
        wanted, given = _protein_pairs(wanted, proteins_in), _protein_pairs(given, proteins_in)

    def type_of(anaphor: MarkedSpan) -> str:
        return anaphor_type(document.text[anaphor.start : anaphor.end])

    # A matching anaphor starts between the gold one's start and that of its minimal span.
    starting_at: dict[int, list[int]] = defaultdict(list)
    for index, (anaphor, _) in enumerate(wanted):
        for offset in range(anaphor.start, _minimal(anaphor)[0] + 1):
            starting_at[offset].append(index)

    found: set[int] = set()
    answered: dict[int, Span] = {}
    errors = []
    for anaphor, antecedent in given:
        rivals = [i for i in starting_at.get(anaphor.start, ()) if _matches(anaphor, wanted[i][0])]
        hits = [i for i in rivals if i not in found and _matches(antecedent, wanted[i][1])]
        if hits:
            found.add(hits[0])
            continue
        answered.update(dict.fromkeys(rivals, _extent(antecedent)))
        instead = _extent(wanted[rivals[0]][1]) if rivals else None
        pair = _extent(anaphor), _extent(antecedent)
        errors.append(Mistake(document, "spurious", type_of(anaphor), *pair, instead))
    for index, (anaphor, antecedent) in enumerate(wanted):
        if index not in found:
            pair = _extent(anaphor), _extent(antecedent)
            errors.append(
                Mistake(document, "missing", type_of(anaphor), *pair, answered.get(index))
            )
    errors.sort(key=lambda error: (error.anaphor, error.kind))
    return PairCounts.tally((type_of(wanted[index][0]) for index in sorted(found)), errors)


def anaphor_type(text: str) -> str:
    """Classify an anaphor by its words alone, as gold files have no types. "That" is relative."""
    words = text.lower().split() or [""]
    if len(words) == 1:
        return _PRONOUN_TYPE.get(words[0], "other")
    if words[-1] in ("which", "whom"):
        return "relative"
    return "definite" if words[0] in _DEFINITE else "other"


def _links(annotation: Annotation) -> list[Pair]:
    """Return each anaphor's first backward link. In a chain, a mention links to the one before."""
    links: Iterable[Pair]
    if annotation.links:
        links = ((x.anaphor, x.antecedents[0]) for x in annotation.links if not x.to_term)
    else:
        links = ((b, a) for chain in annotation.chains for a, b in pairwise(chain))
    first: dict[Span, Pair] = {}
    for anaphor, antecedent in links:
        if anaphor.start > antecedent.start:
            first.setdefault(_extent(anaphor), (anaphor, antecedent))
    return list(first.values())


def _protein_finder(terms: Iterable[Term]) -> Callable[[MarkedSpan], list[Span]]:
    proteins = sorted((term.start, term.end) for term in terms)

    def proteins_in(mention: MarkedSpan) -> list[Span]:
        low, high = bisect_left(proteins, (mention.start,)), bisect_left(proteins, (mention.end,))
        return [span for span in proteins[low:high] if span[1] <= mention.end]

    return proteins_in


def _protein_pairs(
    links: list[Pair], proteins_in: Callable[[MarkedSpan], list[Span]]
) -> list[Pair]:
    """Pair each anaphor with the proteins of the richest mention behind it (on a tie, furthest)."""
    richest: dict[Span, list[Span]] = {}
    pairs = []
    for anaphor, antecedent in sorted(links, key=lambda link: link[0].start):
        behind = richest.get(_extent(antecedent)) or proteins_in(antecedent)
        proteins = richest[_extent(anaphor)] = max(behind, proteins_in(anaphor), key=len)
        pairs += [(anaphor, MarkedSpan((protein,))) for protein in proteins]
    return pairs


def _matches(response: MarkedSpan, gold: MarkedSpan) -> bool:
    start, end = _minimal(gold)
    return gold.start <= response.start <= start and end <= response.end <= gold.end


def _extent(mention: MarkedSpan) -> Span:
    return mention.start, mention.end


def _minimal(mention: MarkedSpan) -> Span:
    return mention.minimal or _extent(mention)
