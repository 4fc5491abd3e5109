import pytest

from incremental_coref import formats
from incremental_coref.document import Document, Term
from incremental_coref.errors import InputError

TEXT = "Titin meets actin. They bind, and it folds."
A1 = "T1\tProtein 0 5\tTitin\nT9\tProtein 12 17\tactin\n"
A2 = "T10\tExp 0 11\tTitin meets\t0 5\tTitin\nT11\tExp 34 36\tit\nR1\tCoref Anaphora:T11 Antecedent:T10\t[T1]\n"  # noqa: E501
ANN = """T1\tProtein 0 5\tTitin
N1\tReference T1 UniProt:Q8WZ42\tTitin
T2\tBinding 24 28\tbind
E1\tBinding:T2 Theme:T1
A1\tNegation E1
T3\tComplex 0 5;12 17\tTitin actin
T4\tMention 19 23\tThey
T5\tProtein 34 36\tit
#1\tAnnotatorNotes T1\tlarge
*\tCoreference T3 T4
R1\tCoreference Arg1:T1 Arg2:T5
R2\tPartOf Arg1:T1 Arg2:T3
"""


def test_read_gives_the_terms_and_does_not_open_the_gold(put, only):
    put("d.a1", A1)
    put("d.a2", b"\x00 not even text")
    assert only("d.txt", TEXT) == Document(
        TEXT, "d", (Term(0, 5, "Protein"), Term(12, 17, "Protein"))
    )


def test_mentions_pronouns_triggers_and_broken_spans_are_no_terms(put, only):
    put("d.ann", ANN)
    assert only("d.txt", TEXT).terms == (Term(0, 5, "Protein", "UniProt:Q8WZ42"),)


def test_2011_links_have_minimal_spans(put, chains):
    put("d.a1", A1), put("d.a2", A2)
    (gold,) = formats.read_annotations(put("d.txt", TEXT))
    (link,) = gold.links
    assert (link.anaphor.parts, link.antecedents[0].minimal, link.to_term) == (
        ((34, 36),),
        (0, 5),
        False,
    )
    assert chains(gold) == [["Titin meets", "it"]]


def test_2013_links_to_several_terms_are_a_split(put, chains):
    put("d.a1", A1)
    links = "R1\tCoreference Subject:T10 Object:T1\nR2\tCoreference Subject:T10 Object:T9\n"
    put("d.a2", f"*\tEquiv T1 T9\nT10\tAnaphora 19 23\tThey\n{links}")
    (gold,) = formats.read_annotations(put("d.txt", TEXT))
    assert [(link.anaphor.start, link.to_term) for link in gold.links] == [(19, True), (19, True)]
    assert chains(gold) == [["Titin"], ["actin"], ["They"]]


def test_brat_has_chains_and_relations(put, chains):
    put("d.ann", ANN)
    (gold,) = formats.read_annotations(put("d.txt", TEXT))
    assert chains(gold) == [["Titin", "it"], ["Titin actin", "They"]]


@pytest.mark.parametrize(
    ("mark", "start"),
    [("", 7), ("", 6), ("", 8), ("", 11), ("\ufeff", 7), ("\ufeff", 8)],
    ids=["code points", "CRLF as one", "UTF-16", "bytes", "mark", "mark counted"],
)
@pytest.mark.parametrize(("suffix", "format"), [(".a1", "bionlp"), (".ann", "brat")])
def test_offsets_go_back_in_the_unit_they_came_in(
    put, only, linked, save, chains, mark, start, suffix, format
):
    put("in/d" + suffix, f"T1\tProtein {start} {start + 5}\tTitin\r\n")
    document = only("in/d.txt", mark + "α 🧬.\r\n Titin folds, and it binds.")
    assert document.terms == (Term(7, 12, "Protein"),)
    folder = save(format, linked(document, (r"\bit\b", "Titin")))
    written = (folder / f"d{formats.get_writer(format).extension}").read_text("utf-8")
    assert f" {start + 17} {start + 19}\tit\n" in written
    (response,) = formats.read_annotations(
        folder, gold=formats.read_annotations(folder / "../../in")
    )
    assert chains(response) == [["Titin", "it"]]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("T2\tProtein 1 6\tTitin", "T2 quotes 'Titin', but the text at its offsets is 'itin '"),
        ("T2\tProtein 90 95\tTitin", "no span of the text's 43 characters"),
        ("T2\tProtein zero five\tTitin", "no standoff annotation"),
        ("T1\tProtein 12 17\tactin", "used twice"),
    ],
)
def test_a_wrong_line_is_named(put, only, line, cause):
    put("d.a1", f"T1\tProtein 0 5\tTitin\n{line}\n")
    error = only("d.txt", TEXT)
    assert "d.a1, line 2: " in error
    assert cause in error


def test_a_dangling_link_is_an_error_only_where_the_terms_are_known(put):
    a2 = put("d.a2", A2 + "R2\tCoref Anaphora:T11 Antecedent:T7\n")
    assert [len(alone.links) for alone in formats.read_annotations(a2.parent)] == [1]
    put("d.a1", A1), put("d.txt", TEXT)
    with pytest.raises(InputError, match=r"d\.a2, line 4: 'T7' is not"):
        list(formats.read_annotations(a2.parent))


def test_bionlp_output_continues_the_ids(put, only, linked):
    put("d.a1", A1)
    result = linked(only("d.txt", TEXT), ("They", "Titin", "actin"), (r"\bit\b", "Titin"))
    assert formats.get_writer("bionlp").files(result) == {
        ".a2": "T10\tExp 0 5\tTitin\nT11\tExp 12 17\tactin\nT12\tExp 19 23\tThey\n"
        "T13\tExp 34 36\tit\n"
        "R1\tCoref Anaphora:T12 Antecedent:T10 Antecedent2:T11\t[T1, T9]\n"
        "R2\tCoref Anaphora:T13 Antecedent:T10\t[T1]\n"
    }


@pytest.mark.parametrize("links", [[], [(r"\bit\b", "actin")]])
def test_brat_output_keeps_the_gold_but_is_not_scored_for_it(
    put, only, linked, save, chains, links
):
    put("d.ann", ANN)
    document = only("d.txt", TEXT)
    folder = save("brat", linked(document, *links))
    written = (folder / "d.ann").read_text("utf-8")
    assert written.startswith(ANN)
    ids = [line.split("\t")[0] for line in written.splitlines() if line[0] != "*"]
    assert len(ids) == len(set(ids))
    (response,) = formats.read_annotations(folder)
    assert chains(response) == [["actin", "it"]] * len(links)
    assert response.document == document


def test_bioc_reads_our_brat(linked, save):
    brat = pytest.importorskip("bioc.brat")
    document = Document(
        "The large\nprotein folds. It binds.", "d", (Term(10, 17, "Gene name", "7"),)
    )
    folder = save("brat", linked(document, ("It", "The large\nprotein")))
    read = brat.loads(document.text, (folder / "d.ann").read_text("utf-8"))
    assert [(e.type, e.text, len(e.locations)) for e in read.entities] == [
        ("Gene_name", "protein", 1),
        ("Mention", "The large protein", 2),
        ("Mention", "It", 1),
    ]
    assert [r.arguments for r in read.relations] == [{"Anaphora": "T3", "Antecedent": "T2"}]
