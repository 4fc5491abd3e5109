"""The views of real results."""

import re

import pytest

from incremental_coref import Document, Resolver, Sentence, Token
from incremental_coref.errors import SetupError

TEXT = "Calpain cleaves proteins and it works. It is clear that mice sleep."
TREES = [  # tag, head, label
    "NN 1 nsubj, VBZ -1 root, NNS 1 obj, CC 5 cc, PRP 5 nsubj, VBZ 1 conj, . 1 punct",
    "PRP 2 expl, VBZ 2 cop, JJ -1 root, IN 5 mark, NNS 5 nsubj, VBP 2 csubj, . 2 punct",
]
UPOS = {
    "NN": "NOUN",
    "VB": "VERB",
    "CC": "CCONJ",
    "PR": "PRON",
    "JJ": "ADJ",
    "IN": "SCONJ",
    ".": "PUNCT",
}


@pytest.fixture(scope="module")
def resolver():
    return Resolver()


@pytest.fixture(scope="module")
def explained(resolver):
    """A result on fixed trees, so that the parser has no part in it."""
    words = re.finditer(r"\w+|\.", TEXT)

    def token(tag, head, label):
        word = next(words)
        return Token(word[0], *word.span(), word[0].lower(), UPOS[tag[:2]], tag, int(head), label)

    sentences = (Sentence(tuple(token(*row.split()) for row in tree.split(", "))) for tree in TREES)
    return resolver.explain(Document(TEXT, sentences=tuple(sentences)))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Calpain cleaves its substrate.", "Calpain cleaves Calpain's substrate."),
        (
            "Titin is large, and it limits mitral elasticity.",
            "Titin is large, and Titin limits mitral elasticity.",
        ),
        (
            "Thrombin cleaves fibrinogen.\r\nIt also activates platelets.",
            "Thrombin cleaves fibrinogen.\r\nThrombin also activates platelets.",
        ),
        (
            "The drug was stopped because it failed. It's been withdrawn.",
            "The drug was stopped because the drug failed. The drug has been withdrawn.",
        ),
        ("Mary lost her keys.", "Mary lost Mary's keys."),
        ("We studied p53. It is often mutated.", "We studied p53. p53 is often mutated."),
        ("Patients gave their consent.", "Patients gave patients' consent."),
    ],
)
def test_rewritten(resolver, text, expected):
    assert resolver(text).rewrite() == expected


@pytest.mark.parametrize(
    "text",
    [
        "It dissolves slowly. Its main metabolite is inactive.",
        "We sequenced mutant Notch. We then sequenced wild-type Notch.",
        "Samples were frozen overnight.",
        "",
    ],
)
def test_not_rewritten(resolver, text):
    assert resolver(text).rewrite() == text


def test_an_explanation_shows_the_winner_the_removed_and_the_link(explained):
    lines = explained.explain(TEXT.index("it works")).splitlines()
    [winner] = [line for line in lines if "→" in line]
    assert "Calpain" in winner
    assert "waiting" in winner
    assert any("proteins" in line and "removed by number" in line for line in lines)
    assert explained.links[0].rule in lines[-1]


def test_every_recorded_candidate_of_every_anaphor_is_shown(explained):
    shown = explained.explain()
    for decision in explained.decisions:
        if decision.link or decision.type == "personal":
            assert f"“{decision.text}”  {decision.start}–{decision.end}" in shown
    assert shown.count("  at ") == sum(len(d.candidates) for d in explained.decisions)


@pytest.mark.parametrize(
    ("at", "answer"),
    [
        ("IT", "pleonastic"),
        ("mice", "waiting list"),
        ("cleaves", "Not a mention: the parser read “cleaves” as VBZ"),
        (7, "no word at offset 7"),
        (999, "has no offset 999"),
        ("pain", "has no “pain”"),
        ("[bold]\x1b", "has no “[bold]�”"),
    ],
)
def test_why_not(explained, at, answer):
    assert answer in explained.explain(at)


def test_a_result_without_decisions_says_how_to_get_them(resolver):
    with pytest.raises(SetupError, match=r"resolver\.explain"):
        resolver(TEXT).explain()


def test_a_result_shows_itself_in_a_notebook(explained):
    fragment = explained._repr_html_()
    assert ">Calpain</mark>" in fragment
    assert "<html" not in fragment
