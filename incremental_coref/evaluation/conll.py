"""MUC, B-cubed, CEAF and LEA over chains, counted as the CoNLL reference scorer (v8.01) does.

Spans match exactly, so a discontinuous mention matches only the same parts. A span that one side
lists twice counts once, in the chain that comes first in the text. Every metric is a function of
the chains' sizes and of the sparse table of their overlaps.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise
from statistics import fmean

from incremental_coref.document import Document, Span
from incremental_coref.evaluation.bionlp import anaphor_type
from incremental_coref.evaluation.counts import Counts, Mistake, Outcome, Score
from incremental_coref.formats.annotation import Annotation

METRICS = ("mentions", "muc", "bcub", "ceafm", "ceafe", "lea")
AVERAGED = ("muc", "bcub", "ceafe")

Parts = tuple[Span, ...]
Chains = list[list[Parts]]
Overlaps = Mapping[tuple[int, int], int]


class ChainCounts(Counts):
    """One score for each of ``METRICS``. The overall figures are means over ``AVERAGED``."""

    @property
    def precision(self) -> float:
        """The mean precision of MUC, B-cubed and CEAF-e."""
        return fmean(self[name].precision for name in AVERAGED)

    @property
    def recall(self) -> float:
        """The mean recall of MUC, B-cubed and CEAF-e."""
        return fmean(self[name].recall for name in AVERAGED)

    @property
    def f1(self) -> float:
        """CoNLL F1: the mean F of MUC, B-cubed and CEAF-e."""
        return fmean(self[name].f1 for name in AVERAGED)


def count(gold: Annotation, response: Annotation, singletons: bool = False) -> ChainCounts:
    """Score one document. Chains of one mention are dropped from both sides unless asked for."""
    key, answer = _chains(gold, singletons), _chains(response, singletons)
    in_key, in_answer = _membership(key), _membership(answer)
    overlaps = Counter((k, in_answer[span]) for span, k in in_key.items() if span in in_answer)
    transposed = {(a, k): size for (k, a), size in overlaps.items()}

    def both_ways(metric: Callable[[Chains, Chains, Overlaps], tuple[float, float]]) -> Score:
        return Score(*metric(key, answer, overlaps), *metric(answer, key, transposed))

    shared = sum(overlaps.values())
    by_mention = _best_alignment(overlaps)
    by_entity = _best_alignment(
        {(k, a): 2 * size / (len(key[k]) + len(answer[a])) for (k, a), size in overlaps.items()}
    )
    scores = {
        "mentions": Score(shared, len(in_key), shared, len(in_answer)),
        "muc": both_ways(_muc),
        "bcub": both_ways(_b_cubed),
        "ceafm": Score(by_mention, len(in_key), by_mention, len(in_answer)),
        "ceafe": Score(by_entity, len(key), by_entity, len(answer)),
        "lea": both_ways(_lea),
    }
    errors = [
        *_broken_links(gold.document, "missing", key, answer, in_answer),
        *_broken_links(gold.document, "spurious", answer, key, in_key),
    ]
    return ChainCounts(scores, tuple(sorted(errors, key=lambda error: error.anaphor)))


def _chains(annotation: Annotation, singletons: bool) -> Chains:
    seen: set[Parts] = set()
    chains = []
    for chain in sorted(sorted({m.parts for m in chain}) for chain in annotation.chains):
        spans = [span for span in chain if span not in seen]
        if len(spans) >= (1 if singletons else 2):
            seen.update(spans)
            chains.append(spans)
    return chains


def _membership(chains: Chains) -> dict[Parts, int]:
    return {span: index for index, chain in enumerate(chains) for span in chain}


def _muc(ours: Chains, theirs: Chains, overlaps: Overlaps) -> tuple[float, float]:
    return sum(size - 1 for size in overlaps.values()), sum(len(chain) - 1 for chain in ours)


def _b_cubed(ours: Chains, theirs: Chains, overlaps: Overlaps) -> tuple[float, float]:
    found = sum(size * size / len(ours[i]) for (i, _), size in overlaps.items())
    return found, sum(map(len, ours))


def _lea(ours: Chains, theirs: Chains, overlaps: Overlaps) -> tuple[float, float]:
    """Weigh each chain's share of found links by its size. A singleton has one link, to itself."""
    found = sum(
        size * (size - 1) / (len(ours[i]) - 1) if len(ours[i]) > 1 else len(theirs[j]) == 1
        for (i, j), size in overlaps.items()
    )
    return found, sum(map(len, ours))


def _best_alignment(similarity: Mapping[tuple[int, int], float]) -> float:
    """Return the weight of the best one-to-one alignment, found for each tangle of chains."""
    import networkx as nx

    graph: nx.Graph[int] = nx.Graph()
    graph.add_weighted_edges_from((k, ~a, weight) for (k, a), weight in similarity.items())
    total: float = 0
    for nodes in nx.connected_components(graph):
        edges = list(graph.edges(sorted(nodes), data=True))
        if sum(node >= 0 for node in nodes) in (1, len(nodes) - 1):  # a star: one edge is taken
            total += max(data["weight"] for _, _, data in edges)
        else:
            matching = nx.max_weight_matching(nx.Graph(edges))
            total += sum(sorted(graph[u][v]["weight"] for u, v in matching))
    return total


def _broken_links(
    document: Document, kind: Outcome, ours: Chains, theirs: Chains, where: dict[Parts, int]
) -> Iterator[Mistake]:
    """Yield MUC's errors: mentions that the other side joins to no earlier one of their chain."""
    before = {b: a for chain in theirs for a, b in pairwise(chain)}
    for chain in ours:
        met: set[int] = set()
        for position, span in enumerate(chain):
            if position and where.get(span) not in met:
                start, end = _extent(span)
                yield Mistake(
                    document,
                    kind,
                    anaphor_type(document.text[start:end]),
                    (start, end),
                    _extent(chain[position - 1]),
                    _extent(before[span]) if span in before else None,
                )
            if span in where:
                met.add(where[span])


def _extent(parts: Parts) -> Span:
    return parts[0][0], parts[-1][1]
