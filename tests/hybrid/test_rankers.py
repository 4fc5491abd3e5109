"""What training scores must be what the pass then does with the written model."""

import pytest
from made_up_gold import abstract
from trees import document

from incremental_coref.discourse.plan import Plan
from incremental_coref.discourse.reading import Reading
from incremental_coref.formats import read_annotations
from incremental_coref.formats.annotation import Annotation, MarkedLink, MarkedSpan
from incremental_coref.profiles import load_profile
from incremental_coref.selection.learned import paths
from incremental_coref.training.gold import Aligned

METHODS = (
    *("reconcile", "sentence-flat", "document-flat", "sentence-structured", "document-structured"),
    *("entity-linear", "entity-trees"),
)
CUTS = "Ras/NN/nsubj/2 cuts/VBZ/root/0 its/PRP$/nmod:poss/4 target/NN/obj/2 ././punct/2"


@pytest.fixture(scope="module")
def study(learn, small_gold):
    from incremental_coref.training.hybrid.methods import EVERY
    from incremental_coref.training.hybrid.study import Study

    gold = list(read_annotations(small_gold))
    return Study(gold, load_profile("biomedical"), EVERY, metric="links", folds=2)


def read(plan, parsed):
    return Reading(plan, explain=True).read(parsed)


@pytest.mark.parametrize("method", METHODS)
def test_every_ranker_learns_under_every_detector(study, method):
    parsed = document(*abstract(100))
    first, _, third = ([token.text for token in s.tokens] for s in parsed.sentences)
    for one in (one for one in study.grid.cells["personal"] if one.method == method):
        plan = Plan(study.profile({"personal": one, "relative": one}))
        found = {x.anaphor.text: x.antecedents[0].text for x in read(plan, parsed).ledger.links}
        reaches = not method.startswith("sentence")
        assert found == {"which": third[2]} | ({"It": first[2]} if reaches else {}), one
        assert study.grid.score({"personal": one}, alone=True).recall == 50 * reaches


@pytest.mark.parametrize("method", ["document-flat", "document-structured", *METHODS[-2:]])
def test_a_written_model_gives_the_scores_that_its_learner_gave(study, method):
    from incremental_coref.selection.learned.additive import AdditiveModel
    from incremental_coref.selection.learned.kernel import KernelModel

    one = next(one for one in study.grid.cells["personal"] if one.method == method)
    table, fit = study._tables["personal", one.view], study._learner("personal", one)(None)
    matrix, subtrees = table.matrix[:-1], table.examples.forest.subtrees

    def unfold(part):
        return part if isinstance(part, str) else tuple(map(unfold, subtrees[part]))

    if subtrees:
        roots = (table.examples.columns[end - 1] for end in table.examples.ends[1:])
        scores = KernelModel(fit.model()).scores([unfold(root) for root in roots])
    else:
        rows = [{table.names[c]: v for c, v in zip(r.indices, r.data, strict=True)} for r in matrix]
        scores = AdditiveModel(fit.model()).scores(rows)
    assert scores == pytest.approx(fit.scores[:-1].tolist(), abs=0.01)
    assert max(scores) > min(scores) + 0.2


def markables(*trees):
    gold = Aligned(Plan(load_profile("klenner")), Annotation(document(*trees), ()))
    return {m.text: m for tree in gold.trees for m in tree.markables}


def test_paths_within_and_across_sentences():
    found = markables("Raf/NN/nsubj/2 moves/VBZ/root/0", CUTS)
    assert paths.steps(found["its"], found["Ras"]) == ["^nmod:poss", "^obj", "<nsubj"]
    across = " ".join(paths.steps(found["its"], found["Raf"]))
    assert across == "^nmod:poss ^obj ^root back 1 >root <nsubj"


def test_the_subtree_joins_the_marked_mentions_and_keeps_direct_children():
    found = markables(CUTS.replace("Ras", "Ras7"))
    anaphor, candidate = ("ANAPHOR", ("singular", "its")), ("singular", ("form", "name NN"))
    possessor = ("nmod:poss", ("tag", "PRP$"), ("before",), anaphor, ("after",))
    assert paths.subtrees(found["its"], [found["Ras7"]]) == [
        (
            *("top", ("tag", "VBZ"), ("before",)),
            ("nsubj", ("tag", "NN"), ("before",), ("CANDIDATE", candidate), ("after",)),
            ("obj", ("tag", "NN"), ("before",), possessor, ("after",)),
            ("after", "punct"),
        )
    ]


def test_a_link_is_worth_what_the_scorer_would_count(learn):
    from incremental_coref.training.hybrid.judge import Judge

    parsed = document(
        "Fos/NN/nsubj/4 and/CC/cc/3 Jun/NN/conj/1 bind/VBP/root/0 Ras/NN/obj/4",
        "They/PRP/nsubj/2 move/VBP/root/0",
        terms=dict.fromkeys(("Fos", "Jun", "Ras"), "Protein"),
    )
    both, they = MarkedSpan(((0, 11),)), MarkedSpan(((21, 25),))
    annotation = Annotation(parsed, ((both, they),), (MarkedLink(they, (both,)),))
    plan = Plan(load_profile("bionlp"))
    gold = Aligned(plan, annotation)
    judge, found = (
        Judge(plan, gold, "protein"),
        {m.text: m for t in gold.trees for m in t.markables},
    )
    worths = [judge.worth(found["They"], found[text]) for text in ("Fos and Jun", "Jun", "Ras")]
    assert [worth[:3] for worth in worths] == [(2, 2, 1), (1, 1, 0), (0, 1, 0)]
    assert judge.right(found["They"], worths) == [True, False, False]
    assert (judge.pairs, judge.links) == (2, 1)
