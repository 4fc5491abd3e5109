import itertools
import random
import subprocess
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor

import pytest

from incremental_coref.document import Document, Term
from incremental_coref.errors import SetupError
from incremental_coref.parsers import builtin as builtin_module
from incremental_coref.parsers import check_parser
from incremental_coref.parsers.tokenizer import tokenize

TEXT = (
    "Calpain cleaves its substrate in wild-type cells. The protease, which binds calcium, "
    "was inhibited by E64 (10 mM), and it did not reach the nucleus."
)


def analysis(document):
    return [[(t.lemma, t.xpos, t.head, t.deprel) for t in s.tokens] for s in document.sentences]


def test_a_plain_sentence(builtin):
    (sentence,) = builtin(Document("The kinase binds its substrates.")).sentences
    assert [(t.lemma, t.upos, t.xpos, t.head, t.deprel) for t in sentence.tokens] == [
        ("the", "DET", "DT", 1, "det"),
        ("kinase", "NOUN", "NN", 2, "nsubj"),
        ("bind", "VERB", "VBZ", -1, "root"),
        ("its", "PRON", "PRP$", 4, "nmod:poss"),
        ("substrate", "NOUN", "NNS", 2, "obj"),
        (".", "PUNCT", ".", 2, "punct"),
    ]


@pytest.mark.parametrize(
    "variant",
    [
        "\ufeff" + TEXT + "\r\n",
        TEXT.replace(" ", "    "),
        TEXT.replace(" ", "\u00a0"),
        TEXT.replace(" ", "\t\u200b"),
        textwrap.fill(TEXT, 40),
        textwrap.fill(TEXT, 60).replace("\n", "\r\n"),
    ],
)
def test_white_space_changes_nothing(builtin, assert_sound, variant):
    parsed = builtin(Document(variant))
    assert_sound(parsed)
    assert analysis(parsed) == analysis(builtin(Document(TEXT)))


def test_headings_are_sentences_and_start_paragraphs(builtin):
    parsed = builtin(Document("Results\n" + TEXT + "\n\nIt was slow"))
    assert [(s.tokens[0].text, s.starts_paragraph) for s in parsed.sentences] == [
        ("Results", True),
        ("Calpain", True),
        ("The", False),
        ("It", True),
    ]


def test_citation_marks_stay_with_their_sentence(builtin, assert_sound):
    parsed = builtin(Document("Rapamycin[a] is a macrolide.[2][3] It is often given."))
    assert_sound(parsed)
    first, second = parsed.sentences
    assert second.text == "It is often given."
    marks = [(t.text, first.tokens[t.head].deprel) for t in first.tokens if t.xpos == "NFP"]
    assert marks == [("[a]", "root"), ("[2][3]", "root")]


def test_breaks_are_honoured_and_other_fields_kept(builtin):
    document = Document("Calpain binds the iron", "d", (Term(0, 7),), breaks=(14,), source=[1])
    parsed = builtin(document)
    assert [s.text for s in parsed.sentences] == ["Calpain binds", "the iron"]
    assert (parsed.id, parsed.terms, parsed.source) == ("d", document.terms, [1])
    assert builtin(parsed) is parsed


@pytest.mark.parametrize("repeats", [1, 700])
def test_segments_fix_tokens_and_sentences(builtin, assert_sound, repeats):
    text = "It binds LPS - induced genes . " * repeats + "They grow"
    spans = tuple(tokenize(text, 0, len(text)))
    segments = (spans[:-1], (), spans[-1:])
    parsed = builtin(Document(text, segments=segments))
    assert_sound(parsed)
    found = [tuple((t.start, t.end) for t in s.tokens) for s in parsed.sentences]
    assert found == [spans[:-1], spans[-1:]]


@pytest.mark.parametrize(
    "text",
    ["", " \r\n", "a[1]", "x \ud800 y", "ACGT" * 50_000, "the kinase binds p53 and " * 1000],
    ids=["empty", "blank", "mark", "surrogate", "dna", "5000 words"],
)
def test_extreme_texts(builtin, assert_sound, text):
    assert_sound(builtin(Document(text)))


def test_random_texts_give_sound_trees(builtin, assert_sound):
    rng = random.Random(0)
    parts = [*TEXT.split(), *" \n\r\t.,()[]-/'\"+†´\u200b\u00ad\u0301\u2028𝛼", "[1]", "n't", ". "]
    for _ in range(200):
        glue = rng.choice(["", " "])
        assert_sound(builtin(Document(glue.join(rng.choices(parts, k=rng.randint(1, 40))))))


def test_a_parse_depends_on_its_document_alone(builtin, monkeypatch):
    documents = [Document(TEXT[cut:] * (1 + cut % 3)) for cut in range(0, 120, 7)]
    alone = [builtin(document) for document in documents]
    monkeypatch.setattr(builtin_module, "VOCABULARY_LIMIT", 10)
    assert list(builtin.pipe(documents[::-1])) == alone[::-1]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(builtin, documents)) == alone


def test_pipe_is_lazy(builtin):
    endless = (Document(f"It binds p{n}.") for n in itertools.count())
    assert next(builtin.pipe(endless)).sentences[0].text == "It binds p0."


def test_the_vocabulary_is_bounded(builtin, monkeypatch):
    monkeypatch.setattr(builtin_module, "VOCABULARY_LIMIT", 200)
    for n in range(20):
        builtin(Document(" ".join(f"gene{n}x{i}" for i in range(50))))
    assert len(builtin._vocab) <= 250


def test_a_host_program_sees_no_change_and_no_output():
    script = """
import sys
from incremental_coref.parsers import check_parser, from_host, load_parser
from incremental_coref.document import Document
check_parser("builtin")
assert from_host("text") is None and not {"spacy", "numpy", "stanza"} & set(sys.modules)
sys.modules["torch"] = None  # spaCy would import it, which takes seconds
import numpy, thinc.api, threadpoolctl
threadpoolctl.threadpool_limits(2)
def state():
    threads = [library["num_threads"] for library in threadpoolctl.threadpool_info()]
    return thinc.api.get_current_ops().use_blis, numpy.random.get_state()[1].tolist(), threads
before = state()
load_parser()(Document("It works."))
assert state() == before
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_the_model_is_small():
    files = [path for path in builtin_module.MODEL.rglob("*") if path.is_file()]
    assert sum(path.stat().st_size for path in files) < 15e6


@pytest.mark.parametrize(
    ("name", "model", "message"),
    [
        ("spacey", None, "Choose one of builtin, stanza, spacy"),
        ("builtin", "genia", "takes no model"),
        ("spacy", "en_core_web_xl", "python -m spacy download en_core_web_xl"),
        ("spacy", "en_core_sci_xl", "scispacy"),
        ("spacy", "no/such/folder", "config.cfg"),
    ],
)
def test_wrong_options(name, model, message):
    with pytest.raises(SetupError, match=message):
        check_parser(name, model)


def test_a_missing_extra_names_the_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "stanza", None)
    with pytest.raises(SetupError, match=r"pip install .*\[stanza\]"):
        check_parser("stanza")
