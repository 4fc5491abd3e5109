import json
import pickle
import subprocess
import sys

import pytest
import spacy
from spacy.tokens import Doc, DocBin, Span

from incremental_coref import InputError, ProfileError, Resolver, Term

TEXTS = ["Calpain cleaves its substrate.", "", "Titin is large, and it limits elasticity."]


@pytest.fixture(scope="module")
def nlp():
    pipeline = spacy.blank("en")
    pipeline.add_pipe("incremental_coref")
    return pipeline


def groups(doc):
    return {key: [span.text for span in group] for key, group in doc.spans.items()}


def test_without_a_host_parser_the_result_is_the_resolvers_own(nlp):
    doc = nlp(TEXTS[0])
    assert doc._.incremental_coref == Resolver()(TEXTS[0])
    assert doc._.incremental_coref.rewrite() == "Calpain cleaves Calpain's substrate."
    assert groups(doc) == {"incremental_coref_0": ["Calpain", "its"]}
    assert doc.spans["incremental_coref_0"].attrs == {"name": "Calpain"}
    assert nlp.make_doc(TEXTS[0])._.incremental_coref is None


@pytest.mark.parametrize("use_entities", [True, False])
def test_the_hosts_parse_and_entities_are_used(use_entities):
    host = spacy.blank("en")
    component = host.add_pipe("incremental_coref", config={"use_entities": use_entities})
    doc = Doc(
        host.vocab,
        words=["Blorf", "zibs", "its", "quux"],
        tags=["NNP", "VBZ", "PRP$", "FW"],
        heads=[1, 1, 3, 1],
        deps=["nsubj", "ROOT", "poss", "dobj"],
    )
    doc.ents = [Span(doc, 0, 1, "PROTEIN")]
    document = component(doc)._.incremental_coref.document
    assert [t.xpos for t in document.sentences[0].tokens] == ["NNP", "VBZ", "PRP$", "FW"]
    assert document.terms == ((Term(0, 5, "PROTEIN"),) if use_entities else ())
    assert groups(doc) == {"incremental_coref_0": ["Blorf", "its"]}


def test_two_processes_give_the_same(nlp):
    expected = [(doc._.incremental_coref, groups(doc)) for doc in nlp.pipe(TEXTS)]
    docs = nlp.pipe(TEXTS, n_process=2, batch_size=1)
    assert [(doc._.incremental_coref, groups(doc)) for doc in docs] == expected


def test_the_pipeline_pickles(nlp):
    assert groups(pickle.loads(pickle.dumps(nlp))(TEXTS[0])) == groups(nlp(TEXTS[0]))


def test_a_new_process_reads_the_saved_pipeline_and_docs_without_an_import(nlp, tmp_path):
    saved = spacy.blank("en")
    saved.add_pipe("incremental_coref", config={"profile": "klenner"})
    saved.to_disk(tmp_path / "nlp")
    DocBin(docs=nlp.pipe(TEXTS), store_user_data=True).to_disk(tmp_path / "docs.spacy")
    script = f"""
import json, sys
sys.modules["torch"] = None  # spaCy would import it, which takes seconds
import spacy
nlp = spacy.load("nlp")
docs = spacy.tokens.DocBin().from_disk("docs.spacy").get_docs(nlp.vocab)
print(json.dumps([doc._.incremental_coref.to_dict() for doc in [*docs, nlp({TEXTS[0]!r})]]))
"""
    output = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path)
    docs = [*nlp.pipe(TEXTS), saved(TEXTS[0])]
    assert json.loads(output) == [doc._.incremental_coref.to_dict() for doc in docs]


def test_a_second_run_replaces_the_groups(nlp):
    doc = nlp("Samples were frozen.")
    doc.spans["incremental_coref_7"] = doc.spans["mine"] = [doc[:1]]
    assert groups(nlp(doc)) == {"mine": ["Samples"]}


def test_a_newer_stored_result_is_refused(nlp):
    doc = nlp.make_doc("x")
    doc.user_data["incremental_coref"] = '{"version": 2}'
    with pytest.raises(InputError, match="Upgrade"):
        _ = doc._.incremental_coref


def test_a_wrong_profile_is_refused_at_once():
    with pytest.raises(ProfileError, match="klenner"):
        spacy.blank("en").add_pipe("incremental_coref", config={"profile": "klener"})


def test_after_a_trained_pipeline():
    english = pytest.importorskip("en_core_web_sm").load()
    english.add_pipe("incremental_coref")
    doc = english("The enzyme is rich\nin cysteines. It binds iron.")
    assert ["The enzyme", "It"] in groups(doc).values()
