import pytest

from incremental_coref.parsers.lemmas import lemma
from incremental_coref.parsers.tokenizer import plain, tokenize


def words(text):
    return [text[start:end] for start, end in tokenize(text, 0, len(text))]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("NF-kappaB-mediated p50/p65 binding.", "NF-kappaB-mediated p50/p65 binding ."),
        ("CD4+ cells, Crx-/- mice and Ca2+.", "CD4+ cells , Crx-/- mice and Ca2+ ."),
        ("poly(A) and [3H]thymidine (TdR)", "poly(A) and [3H]thymidine ( TdR )"),
        ("interleukin-2(IL-2) factor(s)", "interleukin-2 ( IL-2 ) factor ( s )"),
        ("T- and B-cell lines", "T- and B-cell lines"),
        ("the 5'-flanking region at -120", "the 5'-flanking region at -120"),
        ("1,200 cells (3.5%) [4,5]", "1,200 cells ( 3.5 % ) [ 4 , 5 ]"),
        ("E. coli, e.g. in Fig. 2", "E. coli , e.g. in Fig. 2"),
        ("It binds kinase C. The end", "It binds kinase C . The end"),
        ("with John F. Kennedy", "with John F. Kennedy"),
        ("on Protein A. Cells grew", "on Protein A . Cells grew"),
        ("It failed.They left", "It failed . They left"),
        ("Ann's dog doesn’t, cannot, won't", "Ann 's dog does n’t , can not , wo n't"),
        ("O'Neil's mice' tails", "O'Neil 's mice ' tails"),
        ("LAT–Grb2 at 𝛼=0.05", "LAT – Grb2 at 𝛼 = 0.05"),
        ("see https://example.org/a?b=1.", "see https://example.org/a?b=1 ."),
        ("\ufeffone\u00a0two\u2009three \u200bfour\x00", "one two three four"),
    ],
)
def test_words(text, expected):
    assert words(text) == expected.split()


@pytest.mark.parametrize("word", ["wild-\ntype", "wild-\r\n  type", "wi\u00adld-ty\u200bpe"])
def test_layout_inside_a_word_is_hidden_from_the_model(word):
    assert words(f"a {word} mouse") == ["a", word, "mouse"]
    assert plain(word) == "wild-type"


def test_a_suspended_hyphen_at_the_end_of_a_line_joins_nothing():
    assert words("T-\nand B-cells") == ["T-", "and", "B-cells"]


@pytest.mark.parametrize(
    ("form", "tag", "expected"),
    [
        ("Mice", "NNS", "mouse"),
        ("mRNAs", "NNS", "mRNA"),
        ("complexes", "NNS", "complex"),
        ("nanobodies", "NNS", "nanobody"),
        ("was", "VBD", "be"),
        ("sumoylated", "VBN", "sumoylate"),
        ("immunoblotting", "VBG", "immunoblot"),
        ("Paris", "NNP", "Paris"),
        ("The", "DT", "the"),
    ],
)
def test_lemmas(form, tag, expected):
    assert lemma(form, tag) == expected
