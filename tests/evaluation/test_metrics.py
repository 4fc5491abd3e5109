from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from incremental_coref.document import Document, Term
from incremental_coref.evaluation import bionlp, bootstrap, conll, gap
from incremental_coref.evaluation.counts import PairCounts, Score
from incremental_coref.formats.annotation import Annotation, MarkedLink, MarkedSpan

TEXT = "Ras and Raf form a pair, which keeps its shape."
DOCUMENT = Document(TEXT, "d", (Term(0, 3), Term(8, 11)))


def span(words, minimal=None, text=TEXT):
    def find(words):
        return text.index(words), text.index(words) + len(words)

    return MarkedSpan((find(words),), minimal and find(minimal))


def linked(*pairs, to_term=False):
    return Annotation(DOCUMENT, (), tuple(MarkedLink(a, (b,), to_term) for a, b in pairs))


def tally(counts):
    return counts.gold, counts.response, counts.correct


@pytest.mark.parametrize(
    ("answer", "correct"), [("a pair", 1), ("pair", 1), ("a p", 0), ("form a pair", 0)]
)
def test_a_mention_must_lie_between_the_minimal_and_the_full_span(answer, correct):
    gold = linked((span("which"), span("a pair", "pair")))
    counts = bionlp.count(gold, linked((span("which"), span(answer))), "surface")
    assert tally(counts) == (1, 1, correct)


def test_protein_mode_follows_the_chain_and_charges_for_a_wide_span():
    gold = linked((span("which"), span("Raf")), (span("its"), span("which")))
    counts = bionlp.count(gold, linked((span("its"), span("Ras and Raf"))))
    assert tally(counts) == (2, 2, 1)
    assert counts.by_type == {"personal": Score(1, 1, 1, 2), "relative": Score(0, 1, 0, 0)}
    assert [(e.kind, e.antecedent, e.instead) for e in counts.errors] == [
        ("missing", (8, 11), None),
        ("spurious", (0, 3), (8, 11)),
    ]


def test_links_that_the_task_drops():
    gold = linked((span("its"), span("Raf")))
    forward, second = (span("Ras"), span("which")), (span("its"), span("Ras"))
    assert tally(bionlp.count(gold, linked(forward, (span("its"), span("Raf")), second))) == (
        1,
        1,
        1,
    )
    assert tally(bionlp.count(gold, linked((span("its"), span("Raf")), to_term=True))) == (1, 0, 0)
    assert tally(bionlp.count(gold, linked((span("its"), span("a pair"))))) == (1, 0, 0)


def chains(*groups):
    """Make chains of letters, each letter a mention."""
    mentions = (tuple(MarkedSpan(((ord(c) - 97, ord(c) - 96),)) for c in g) for g in groups)
    return Annotation(Document("abcdefghi"), tuple(mentions))


def test_the_worked_example_of_the_reference_scorer():
    counts = conll.count(chains("abc", "defg"), chains("ab", "cd", "fghi"))
    assert counts["muc"] == Score(2, 5, 2, 5)
    assert (counts["bcub"].recall, counts["bcub"].precision) == pytest.approx((3500 / 84, 50))
    assert counts["ceafm"] == Score(4, 7, 4, 8)
    assert (counts["ceafe"].recall, counts["ceafe"].precision) == pytest.approx((65, 130 / 3))
    assert counts["lea"].recall == pytest.approx(100 * (3 * 1 / 3 + 4 * 1 / 6) / 7)
    assert counts["lea"].precision == pytest.approx(100 * (2 * 1 + 4 * 1 / 6) / 8)
    assert counts.f1 == pytest.approx((40 + 500 / 11 + 52) / 3)


def test_singletons_count_only_when_asked_for():
    gold, response = chains("ab", "c"), chains("ab", "d")
    assert conll.count(gold, response).f1 == 100
    assert conll.count(gold, response, singletons=True)["bcub"] == Score(2, 3, 2, 3)
    assert conll.count(gold, gold, singletons=True)["lea"] == Score(3, 3, 3, 3)


def test_a_discontinuous_mention_stays_in_the_key_and_is_not_matched_by_its_extent():
    last = MarkedSpan(((7, 8),))
    gold = Annotation(DOCUMENT, ((MarkedSpan(((0, 1), (4, 5))), last),))
    response = Annotation(DOCUMENT, ((MarkedSpan(((0, 5),)), last),))
    assert conll.count(gold, response)["mentions"] == Score(1, 2, 1, 2)


PARTITIONS = st.lists(st.integers(0, 3), min_size=9, max_size=9).map(
    lambda labels: [
        {c for c, n in zip("abcdefghi", labels, strict=True) if n == i} for i in range(4)
    ]
)


@settings(derandomize=True, database=None, deadline=None)
@given(PARTITIONS, PARTITIONS)
def test_ceaf_finds_the_best_alignment_and_the_errors_are_mucs(key, response):
    counts = conll.count(chains(*key), chains(*response), singletons=True)
    best = max(
        sum(2 * len(k & r) / (len(k) + len(r) or 1) for k, r in zip(key, order, strict=True))
        for order in permutations(response)
    )
    assert counts["ceafe"].recall_num == pytest.approx(best)
    muc, kinds = counts["muc"], [error.kind for error in counts.errors]
    assert kinds.count("missing") == muc.recall_den - muc.recall_num
    assert kinds.count("spurious") == muc.precision_den - muc.precision_num


@pytest.mark.parametrize(
    ("mention", "head", "expected"),
    [
        ("Ada Byron", None, Score(1, 1, 1, 1)),
        ("aunt of Ada Byron", "Byron", Score(1, 1, 1, 1)),
        ("aunt of Ada Byron", "aunt", Score(0, 1, 0, 0)),
        ("aunt of Ada Byron", None, Score(0, 1, 0, 0)),
        ("Eve", None, Score(0, 1, 0, 1)),
    ],
)
def test_gap_goes_by_the_head(mention, head, expected):
    text = "Eve met an aunt of Ada Byron before she left."
    she, ada, eve = (span(words, text=text) for words in ("she", "Ada Byron", "Eve"))
    gold = Annotation(Document(text), (), (MarkedLink(she, (ada,)),), (MarkedLink(she, (eve,)),))
    response = Annotation(gold.document, ((span(mention, head, text), she),))
    assert gap.count(gold, response).by_type == {"feminine": expected}


def test_counts_are_added_before_a_ratio_is_taken():
    total = sum([PairCounts({"a": Score(1, 1, 1, 1)}), PairCounts({"b": Score(0, 3, 0, 0)})])
    assert (total.recall, total.precision, total.f1) == (25, 100, 40)


def test_the_interval_is_seeded_and_agrees_with_the_binomial_one():
    counts = [PairCounts({"a": Score(n % 2, 1, n % 2, 1)}) for n in range(400)]
    assert bootstrap.interval(counts) == pytest.approx((50 - 4.9, 50 + 4.9), abs=0.7)
    assert bootstrap.interval(counts) == bootstrap.interval(counts)
