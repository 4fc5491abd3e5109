import json
import random
import subprocess
import sys

import pytest
from trees import document, links

from incremental_coref import ProfileError, Resolver
from incremental_coref.selection.learned.additive import AdditiveModel
from incremental_coref.selection.learned.ranker import log_odds

TREES = "Ras/NN/nsubj/2 binds/VBZ/root/0 Raf/NN/obj/2", "It/PRP/nsubj/2 moves/VBZ/root/0"
SEARCH = "{anaphors: [personal], exclusive: true, window: 2, select: learned, model: m.json}"
STUMP = [[0, "candidate role: obj", 0, 1, 2], [-1], [1]]
TREE_MODEL = {"version": 1, "kind": "reconcile", "weights": {}, "trees": [STUMP]}
KERNEL = {"version": 1, "kind": "structured", "decay": 0.5, "bias": 0, "subtrees": [[1, "a", "b"]]}
CRF = {"version": 1, "kind": "crf", "transitions": [[0, 0, 0]] * 3, "weights": {"w=it": [0, 1, 0]}}


def load(folder, model, settings=f"searches: {{own: {SEARCH}}}"):
    (folder / "m.json").write_bytes(
        model if isinstance(model, bytes) else json.dumps(model).encode()
    )
    (folder / "profile.yaml").write_text(f"extends: biomedical\n{settings}\n")
    return Resolver(folder)


def test_a_model_decides(tmp_path):
    assert links(load(tmp_path, TREE_MODEL), *TREES) == [("It", "Raf")]
    subject = {**TREE_MODEL, "weights": {"candidate role: nsubj": 3, "never seen": 100}}
    assert links(load(tmp_path, subject), *TREES) == [("It", "Ras")]


def test_a_tagger_decides_what_is_an_anaphor(tmp_path):
    settings = (
        "mentions: {taggers: {anaphors: m.json}}\n"
        "searches: {own: {anaphors: [personal], exclusive: true, window: 2, "
        "filters: [when tagged_anaphor]}}"
    )
    assert links(load(tmp_path, CRF, settings), *TREES) == [("It", "Raf")]
    assert links(load(tmp_path, {**CRF, "weights": {}}, settings), *TREES) == []


@pytest.mark.parametrize(
    ("model", "message"),
    [
        (b"", "Expecting value"),
        (b"\x80\x04\x95 a pickle", "cannot be used"),
        (b"[" * 100_000, "cannot be used"),
        ([], "no JSON object"),
        ({**TREE_MODEL, "version": 2}, "version 2 is newer.*Upgrade"),
        ({"kind": "flat"}, "lacks 'version'"),
        (CRF, "its kind is 'crf'"),
        ({"version": 1, "kind": "flat"}, "lacks 'weights'"),
        ({**TREE_MODEL, "weights": {"a": "1"}}, "no weight"),
        ({**TREE_MODEL, "weights": {"a": float("nan")}}, "no weight"),
        ({**TREE_MODEL, "weights": [1]}, "cannot be used"),
        ({**TREE_MODEL, "trees": [[]]}, "cannot be used"),
        ({**TREE_MODEL, "trees": [[[0, "loops", 0, 0, 1], [1]]]}, "0 is no whole number from 1"),
        ({**TREE_MODEL, "trees": [[[0, "leaves", 0, 1, 2], [1]]]}, "2 is no whole number"),
        ({**KERNEL, "subtrees": [[1, "holds itself", 0]]}, "0 is no whole number"),
        ({**KERNEL, "decay": 5}, "decay"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_model_is_refused_on_loading(tmp_path, model, message):
    with pytest.raises(ProfileError, match=rf"m\.json: .*{message}"):
        load(tmp_path, model)


def test_a_damaged_tagger_is_refused_on_loading(tmp_path):
    with pytest.raises(ProfileError, match=r"m\.json: this model cannot be used"):
        load(tmp_path, {**CRF, "weights": {"w=it": [1]}}, "mentions: {taggers: {anaphors: m.json}}")


def test_a_trees_reasons_name_its_splits_and_add_up():
    model, rows = AdditiveModel(TREE_MODEL), [{"candidate role: obj": 1.0}, {}]
    assert model.scores(rows) == [1, -1]
    assert [[r for r in reasons if r[1]] for reasons in model.reasons(rows)] == [
        [("candidate role: obj", 1)],
        [("not candidate role: obj", -1)],
    ]


def test_candidates_that_come_to_the_same_pool_their_probability():
    # Three candidates and the null one have a quarter each; the first two are one pool.
    half, quarter = 0, pytest.approx(-1.0986, abs=1e-4)
    assert log_odds([0, 0, 0], "aab") == [half, quarter, quarter]


def test_the_crf_is_decoded_as_crfsuite_decodes_it(learn, tmp_path):
    import pycrfsuite

    from incremental_coref.mentions.tagger import LABELS, Tagger
    from incremental_coref.training.hybrid.detectors import TAGGER_OPTIONS, fit_tagger

    chance = random.Random(0)

    def sentence():
        labels = [label for _ in range(4) for label in chance.choice(["O", "OO", "B", "BI", "BII"])]
        noisy = [label if chance.random() < 0.6 else chance.choice(LABELS) for label in labels]
        return [[f"w={hint}", f"n={chance.randrange(5)}"] for hint in noisy], labels

    sentences = [sentence() for _ in range(200)]
    trainer, theirs = pycrfsuite.Trainer(params=TAGGER_OPTIONS, verbose=False), pycrfsuite.Tagger()
    for items, labels in sentences:
        trainer.append(items, labels)
    trainer.train(str(tmp_path / "crf"))
    theirs.open(str(tmp_path / "crf"))
    ours = Tagger(fit_tagger(sentences))
    for items, _ in (sentence() for _ in range(50)):
        best, found = theirs.tag(items), [LABELS[label] for label in ours.labels(iter(items))]
        assert theirs.probability(found) == pytest.approx(theirs.probability(best), rel=0.01)


def test_the_shipped_profile_resolves_and_explains():
    tree = "Calpain/NN/nsubj/2 cleaves/VBZ/root/0 its/PRP$/nmod:poss/4 substrate/NN/obj/2"
    resolver, terms = Resolver("hybrid"), {"Calpain": "Protein"}
    assert links(resolver, tree, terms=terms) == [("its", "Calpain")]
    assert "all else" in resolver.explain(document(tree, terms=terms)).explain("its")


def test_the_shipped_profile_needs_no_extra_and_the_default_loads_no_model_code():
    program = """
import sys
sys.modules.update(dict.fromkeys(["sklearn", "scipy", "lightgbm", "pycrfsuite"]))
from incremental_coref import Resolver
Resolver()
assert "incremental_coref.selection.learned.ranker" not in sys.modules
print(Resolver("hybrid")("Calpain cleaves its substrate.").links[0].antecedents[0].text)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout == "Calpain\n", done.stderr
