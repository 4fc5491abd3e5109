import pytest
import spacy
from spacy.tokens import Doc, Span

from incremental_coref.document import Document, Term
from incremental_coref.errors import SetupError
from incremental_coref.parsers import from_host, load_parser
from incremental_coref.parsers import spacy as spacy_module


@pytest.fixture(scope="module")
def small():
    pytest.importorskip("en_core_web_sm")
    return load_parser("spacy")


def arcs(sentence):
    tokens = sentence.tokens
    return {t.text: (t.deprel, tokens[t.head].text if t.head >= 0 else None) for t in tokens}


def test_a_host_doc_loses_its_spaces_and_joins_its_hyphens(assert_sound):
    doc = Doc(
        spacy.blank("en").vocab,
        words=["LPS", "-", "induced", "\n ", "genes", "are", "silent", "\n\n"],
        spaces=[False, False, False, False, True, True, False, False],
        tags=["NNP", "HYPH", "VBN", "_SP", "NNS", "VBP", "JJ", "_SP"],
        heads=[2, 2, 3, 4, 5, 5, 5, 7],
        deps=["npadvmod", "punct", "amod", "dep", "nsubj", "ROOT", "acomp", "ROOT"],
    )
    document = from_host(doc)
    assert_sound(document)
    (sentence,) = document.sentences
    assert arcs(sentence) == {
        "LPS-induced": ("amod", "genes"),
        "genes": ("nsubj", "silent"),
        "are": ("cop", "silent"),
        "silent": ("root", None),
    }
    assert sentence.tokens[1][3:5] == ("gene", "NOUN")


def test_an_unparsed_doc_gives_its_text_and_named_entities():
    doc = spacy.blank("en")("Calpain has 2 sites.")
    doc.ents = [Span(doc, 0, 1, "GENE", kb_id="823"), Span(doc, 2, 3, "CARDINAL")]
    assert from_host(doc) == Document(doc.text, terms=(Term(0, 7, "GENE", "823"),))


def test_text_is_parsed_into_ud2(small, assert_sound):
    parsed = small(Document("Results\n\nThe  enzyme is in\r\nthe nucleus.[1] It binds iron."))
    assert_sound(parsed)
    assert len(parsed.sentences) == 3
    found = arcs(parsed.sentences[1])
    assert (found["enzyme"], found["in"]) == (("nsubj", "nucleus"), ("case", "nucleus"))


def test_segments_are_kept(small):
    segments = (((0, 2), (3, 8), (8, 9), (10, 12), (13, 18)),)
    (sentence,) = small(Document("It binds. It grows", segments=segments)).sentences
    assert tuple((t.start, t.end) for t in sentence.tokens) == segments[0]


def test_a_full_vocabulary_is_dropped(small, monkeypatch):
    first = small(Document("Xyzzyase binds iron."))
    monkeypatch.setattr(small, "_most_strings", 0)
    small(Document("It binds."))
    assert "Xyzzyase" not in small._nlp.vocab.strings
    monkeypatch.undo()
    assert small(Document(first.text)) == first


def test_a_pipeline_without_a_parser_is_refused(tmp_path):
    spacy.blank("en").to_disk(tmp_path)
    with pytest.raises(SetupError, match="no tagger or no parser"):
        load_parser("spacy", tmp_path)


def test_a_package_that_is_no_model_is_refused():
    with pytest.raises(SetupError, match="cannot be loaded"):
        spacy_module.SpacyParser("json")
