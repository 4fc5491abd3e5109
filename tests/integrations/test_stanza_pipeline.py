"""Real Stanza pipelines, on models that Stanza's trainers make as these tests start."""

import json
import shutil

import pytest
import tiny_stanza
from typer.testing import CliRunner

from incremental_coref import Document, Resolver, SetupError, Term
from incremental_coref.cli.app import app
from incremental_coref.parsers import from_host, load_parser

stanza = pytest.importorskip("stanza")

TEXT = "Calpain cleaves its substrate. Titin binds iron."
PROCESSORS = "tokenize,pos,lemma,depparse,incremental_coref"


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    return tiny_stanza.train(tmp_path_factory.mktemp("stanza"))


@pytest.fixture(scope="module")
def pipeline(models):
    import incremental_coref.integrations.stanza  # noqa: F401

    def build(processors=PROCESSORS, **options):
        options |= {"package": "genia", "processors": processors, "download_method": None}
        return stanza.Pipeline("en", str(models), **options)

    return build


def chains(result):
    return [[mention.text for mention in entity.mentions] for entity in result.entities]


def test_the_default_package_is_genia(models, monkeypatch, capfd):
    monkeypatch.setattr(stanza.resources.common, "DEFAULT_MODEL_DIR", str(models))
    capfd.readouterr()
    assert chains(Resolver(parser="stanza")(TEXT)) == [["Calpain", "its"]]
    assert capfd.readouterr() == ("", "")


def test_the_command_takes_a_folder(models):
    call = ["resolve", "--text", TEXT, "--parser", "stanza", "--model", str(models)]
    record = json.loads(CliRunner().invoke(app, call).stdout)
    assert [mention["text"] for mention in record["mentions"]] == ["Calpain", "its"]


@pytest.mark.parametrize("with_lemmatizer", [True, False])
def test_a_folder_of_trainers_files(models, tmp_path, with_lemmatizer):
    names = {"tokenize": "tokenizer", "pos": "tagger", "depparse": "parser"}
    for kind, name in (names | ({"lemma": "lemmatizer"} if with_lemmatizer else {})).items():
        shutil.copy(models / "en" / kind / "genia.pt", tmp_path / f"en_mine_{name}.pt")
    result = Resolver(parser="stanza", model=tmp_path)(TEXT)
    assert chains(result) == [["Calpain", "its"]]
    assert result.document.sentences[0].tokens[1].lemma == "cleave"


def test_layout_and_segments(models):
    parser = load_parser("stanza", models)
    text = "\ufeffCalpain  cleaves\r\nits substrate.[2] It binds\u00a0iron.\n\n\u00ad"
    first, second = parser(Document(text)).sentences
    assert [t.text for t in first.tokens] == ["Calpain", "cleaves", "its", "substrate", ".", "[2]"]
    assert [t.deprel for t in second.tokens] == ["nsubj", "root", "obj", "punct"]
    assert parser(Document("")).sentences == ()
    assert parser(Document("ACGT" * 50_000)).sentences[-1].end == 200_000
    segments = (((0, 2), (3, 8), (9, 13)),)
    (sentence,) = parser(Document("It binds iron.", segments=segments)).sentences
    assert [t.text for t in sentence.tokens] == ["It", "binds", "iron"]


@pytest.mark.parametrize("downloaded", [True, False])
def test_a_missing_package_gives_the_command(models, tmp_path, monkeypatch, downloaded):
    folder = models if downloaded else tmp_path
    monkeypatch.setattr(stanza.resources.common, "DEFAULT_MODEL_DIR", str(folder))
    with pytest.raises(SetupError, match=r"stanza.download\('en', package='craft'\)") as raised:
        load_parser("stanza", "craft")
    assert "\n" not in str(raised.value)


def test_a_damaged_or_empty_folder_is_named(models, tmp_path):
    with pytest.raises(SetupError, match="no tokenize model"):
        load_parser("stanza", tmp_path)
    shutil.copytree(models, tmp_path / "copy")
    (tmp_path / "copy/en/pos/genia.pt").write_bytes(b"")
    with pytest.raises(SetupError, match="copy cannot be loaded"):
        load_parser("stanza", tmp_path / "copy")


def test_the_processor_follows_depparse(pipeline):
    nlp = pipeline()
    doc = nlp(TEXT)
    assert chains(doc.incremental_coref) == [["Calpain", "its"]]
    assert Resolver()(doc) == doc.incremental_coref
    docs = nlp.bulk_process(["Titin stores iron.", TEXT])
    assert [chains(d.incremental_coref) for d in docs] == [[], [["Calpain", "its"]]]
    assert nlp("").incremental_coref.links == ()


def test_the_processors_options(pipeline):
    processor = pipeline(incremental_coref_profile="klenner").processors["incremental_coref"]
    assert processor.resolver.fingerprint == Resolver("klenner").fingerprint
    with pytest.raises(SetupError, match=r"no option incremental_coref_profil\b"):
        pipeline(incremental_coref_profil="klenner")
    with pytest.raises(
        stanza.pipeline.core.PipelineRequirementsException, match=r"missing: \{'depparse'\}"
    ):
        pipeline("tokenize,pos,incremental_coref")


def test_pretokenized_input(pipeline):
    doc = pipeline(tokenize_pretokenized=True)([["Calpain", "cleaves", "its", "ligand", "."]])
    assert chains(doc.incremental_coref) == [["Calpain", "its"]]


def test_an_unparsed_document_is_left_to_our_parser(pipeline):
    assert from_host(pipeline("tokenize")(TEXT)) == Document(TEXT)


def test_a_document_from_conllu_with_a_multiword_token():
    rows = [
        "1-2 Ann's _ _ _ _ _ _ _ _",
        "1 Ann Ann PROPN NNP Number=Sing 3 nmod:poss _ _",
        "2 's 's PART POS _ 1 case _ _",
        "3 dog dog NOUN NN _ 0 root _ _",
    ]
    doc = stanza.utils.conll.CoNLL.conll2doc(input_str="\n".join(rows).replace(" ", "\t"))
    document = from_host(doc)
    assert document.text == "Ann's dog"
    tokens = document.sentences[0].tokens
    assert [(t.text, t.start, t.head) for t in tokens] == [
        ("Ann", 0, 2),
        ("'s", 3, 0),
        ("dog", 6, -1),
    ]
    assert tokens[0].feats == "Number=Sing"


def test_entities_become_terms(pipeline):
    doc = pipeline("tokenize,pos,lemma,depparse")("Calpain cleaves its substrate.")
    tags = ["S-PROTEIN", "O", "S-CARDINAL", "O", "O"]
    for token, tag in zip(doc.iter_tokens(), tags, strict=True):
        token.ner = tag
    doc.build_ents()
    assert from_host(doc).terms == (Term(0, 7, "PROTEIN"),)
