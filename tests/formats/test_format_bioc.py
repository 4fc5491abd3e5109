import json

import pytest

from incremental_coref import formats
from incremental_coref.document import Term

TITLE, ABSTRACT = "TNF-α and β-actin.", "Café mice make titin. It folds."


def annotation(id, offset, length, text, **infons):
    location = {"offset": offset, "length": length}
    return {"id": id, "infons": {"type": "Gene", **infons}, "text": text, "locations": [location]}


def collection(size=len):
    start = size(TITLE) + 1
    titin = annotation("C1", start + size("Café mice make "), 5, "titin", identifier="7273")
    tnf = annotation("2", 0, size("TNF-α"), "TNF-α", Identifier="-")
    passages = [
        {"infons": {"type": "title"}, "offset": 0, "text": TITLE, "annotations": [tnf]},
        {"infons": {}, "offset": start, "text": ABSTRACT, "annotations": [titin]},
    ]
    relation = {"id": "R1", "infons": {"type": "Binds"}, "nodes": [{"refid": "2", "role": "A"}]}
    document = {"id": "9", "pmid": 9, "infons": {"a": "<&>"}, "passages": passages}
    documents = [document | {"relations": [relation]}]
    return {"source": "Lab", "date": "", "key": "k", "infons": {"v": "1"}, "documents": documents}


def in_bytes(text):
    return len(text.encode())


def holds(output, input):
    if isinstance(input, dict):
        return all(holds(output.get(key), value) for key, value in input.items())
    if isinstance(input, list):
        return len(output) >= len(input) and all(map(holds, output, input))
    return output == input


@pytest.mark.parametrize("size", [len, in_bytes])
@pytest.mark.parametrize(
    "wrap",
    [
        lambda c: json.dumps(c),
        lambda c: json.dumps([c], indent=1, sort_keys=True),
        lambda c: json.dumps({"PubTator3": c["documents"]}),
        lambda c: json.dumps(c["documents"][0]) + "\n",
    ],
)
def test_any_wrapping_and_unit_gives_the_same_document(only, size, wrap):
    document = only("in.json", wrap(collection(size)))
    assert (document.id, document.text, document.breaks) == ("9", f"{TITLE}\n{ABSTRACT}", (19,))
    assert document.terms == (Term(0, 5, "Gene"), Term(34, 39, "Gene", "7273"))


@pytest.mark.parametrize("size", [len, in_bytes])
@pytest.mark.parametrize("annotated", [True, False])
def test_output_keeps_everything_and_its_unit(only, linked, save, size, annotated):
    given = collection(size)
    for passage in given["documents"][0]["passages"]:
        passage["annotations"] *= annotated
    result = linked(only("in.json", json.dumps(given, sort_keys=True)), ("It", "titin"))
    written = json.loads(save("bioc-json", result).read_bytes())
    assert holds(written, given)
    annotations = written["documents"][0]["passages"][1]["annotations"]
    assert annotations[-1]["locations"] == [
        {"offset": size(f"{TITLE} Café mice make titin. "), "length": 2}
    ]
    assert len({each["id"] for each in annotations}) == len(annotations)


@pytest.mark.parametrize(("format", "module"), [("bioc-xml", "biocxml"), ("bioc-json", "biocjson")])
def test_bioc_validates_our_output(only, linked, save, format, module):
    bioc = pytest.importorskip("bioc")
    result = linked(only("in.json", json.dumps(collection())), ("It", "TNF-α", "titin"))
    read = pytest.importorskip(f"bioc.{module}").loads(save(format, result).read_text("utf-8"))
    bioc.validate(read)
    assert (read.source, read.infons, read.documents[0].infons) == ("Lab", {"v": "1"}, {"a": "<&>"})
    assert [[node.role for node in r.nodes] for r in read.documents[0].relations] == [
        ["A"],
        ["Anaphor", "Antecedent", "Antecedent"],
    ]


@pytest.mark.parametrize("format", ["bioc-xml", "bioc-json"])
def test_a_second_run_replaces_the_first(only, linked, save, format):
    first = only("in.json", json.dumps(collection()))
    written = save(format, linked(first, ("It", "titin"))).read_bytes()
    second = only("again", written)
    assert second == first
    assert save(format, linked(second, ("It", "titin"))).read_bytes() == written


def test_gold_is_kept_but_is_no_term_and_is_not_scored(put, only, linked, save, chains):
    given = collection()
    (document,) = given["documents"]
    document["passages"][1]["annotations"].append(annotation("m", 24, 4, "mice", type="Mention"))
    members = [{"refid": "m", "role": "Anaphor"}, {"refid": "2", "role": "Antecedent"}]
    document["relations"].append({"id": "g", "infons": {"type": "Coref"}, "nodes": members})
    (gold,) = formats.read_annotations(put("gold.json", json.dumps(given)))
    assert chains(gold) == [["TNF-α", "mice"]]
    assert gold.document == only("in.json", json.dumps(collection()))
    path = save("bioc-json", linked(gold.document))
    assert holds(json.loads(path.read_bytes()), given)
    assert chains(*formats.read_annotations(path)) == []


def test_a_respelled_annotation_is_a_term_and_a_misplaced_one_a_warning(only, caplog):
    given = collection()
    title, abstract = given["documents"][0]["passages"]
    title["annotations"][0]["text"] = "TNF-alpha"
    abstract["annotations"][0]["locations"][0]["offset"] = 24
    assert only("in.json", json.dumps(given)).terms == (Term(0, 5, "Gene"),)
    assert "annotation 'C1' quotes 'titin', but the text there is 'mice '" in caplog.text


def test_sentences_and_overlapping_passages(only):
    sentence = "<sentence><offset>{}</offset><text>{}</text>{}</sentence>".format
    term = '<annotation><location offset="6" length="3"/><text>Two</text></annotation>'
    passages = f"<passage><offset>0</offset>{sentence(0, 'One.', '')}{sentence(6, 'Two.', term)}"
    passages += f"</passage><passage><offset>0</offset><text>More: Two.</text>{term}</passage>"
    document = only("in.xml", f"<collection><document>{passages}</document></collection>")
    assert (document.text, document.breaks) == ("One.  Two.\nMore: Two.", (6, 11))
    assert document.terms == (Term(6, 9), Term(17, 20))


def test_a_bad_document_is_named_and_the_next_is_read(outcomes):
    document = "\n<document><id>{}</id><passage><offset>{}</offset></passage></document>".format
    error, good = outcomes("in.xml", f"<collection>{document(1, 'x')}{document(2, 0)}</collection>")
    assert "line 2 (document '1'): the offset of one of the passages is 'x'" in error
    assert good.id == "2"


PUBTATOR = """1|t|A|B binds α-actin.
1|a|Titin folds.
1\t0\t3\tA|B\tGene
1\t19\t24\tTitin\tGene\t7273|7274\tTi|tin
1\tBind\t60\t7273\tNovel

2|t|No abstract.
2|a|
"""


def test_pubtator_tells_terms_from_relations(outcomes, linked, save):
    first, second = outcomes("in.txt", PUBTATOR)
    assert (first.text, second.text) == ("A|B binds α-actin.\nTitin folds.", "No abstract.")
    assert first.terms == (Term(0, 3, "Gene"), Term(19, 24, "Gene", "7273|7274"))
    assert outcomes("in.txt", PUBTATOR.replace("19\t24", "20\t25").replace("\n\n", "\r\n")) == [
        first,
        second,
    ]
    (written,) = json.loads(save("bioc-json", linked(first)).read_bytes())["documents"]
    assert [r["infons"] for r in written["relations"]] == [
        {"type": "Bind", "entity1": "60", "entity2": "7273", "novel": "Novel"}
    ]


@pytest.mark.parametrize(
    ("new", "cause"), [("1\t90\t93", "outside the text"), ("3\t0\t3", "no PubTator line of '1'")]
)
def test_a_bad_pubtator_line_is_named(outcomes, new, cause):
    error, good = outcomes("in.txt", PUBTATOR.replace("1\t0\t3", new))
    assert "in.txt, line 3: " in error
    assert cause in error
    assert good.id == "2"


def test_a_space_added_or_lost_after_the_title_keeps_the_terms(outcomes):
    for content in (
        PUBTATOR.replace("actin.", "actin.  "),
        PUBTATOR.replace("19\t24", "20\t25").replace("α", "a"),
    ):
        document, _ = outcomes("in.txt", content)
        assert [document.text[term.start : term.end] for term in document.terms] == ["A|B", "Titin"]
