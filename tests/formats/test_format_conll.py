import pytest

from incremental_coref import formats
from incremental_coref.document import Document
from incremental_coref.errors import InputError
from incremental_coref.evaluation import conll


def tabbed(text):
    return "\n".join(line if "#" in line else line.replace(" ", "\t") for line in text.split("\n"))


CONLLU = tabbed("""# newdoc id = d1
# global.Entity = etype-eid
# meta::genre = fiction
# speaker = Ada
# text = Ben's  dog saw Cy.
1-2 Ben's _ _ _ _ _ _ _ _
1 Ben Ben PROPN NNP _ 3 nmod:poss _ Entity=(animal-e1[1/2](person-e2)
2 's 's PART POS _ 1 case _ Entity=e1[1/2])
3 dog dog NOUN NN Number=Sing 4 nsubj 4:nsubj Gloss=hound
4 saw see VERB VBD _ 0 root _ _
4.1 it it PRON PRP _ _ _ 4:obj Entity=(animal-e1)
5 Cy Cy PROPN NNP _ 4 obj _ Entity=(animal-e1[2/2])|SpaceAfter=No
6 . . PUNCT . _ 4 punct _ _

# newpar
1 He he PRON PRP _ 4 nsubj _ Entity=(person-e2)
2-3 won't _ _ _ _ _ _ _ _
2 will will AUX MD _ 4 aux _ _
3 not not PART RB _ 4 advmod _ _
4 go go VERB VB _ 0 root _ SpaceAfter=No
5 . . PUNCT . _ 4 punct _ _

""")
CONLL2012 = """#begin document (a/b); part 000
a/b  0  0  Titin  NN   *  (1)|(12a)
a/b  0  1  -LRB-  SYM  *  _
a/b  0  2  TTN    NN   *  (12a|(1)
a/b  0  3  -RRB-  SYM  *  12a)

a/b  0  0  It     PRP  *  (1)
#end document
#begin document (a/b); part 001
a/b  1  0  Go     VB   *  -
#end document
"""


def test_conllu_gives_text_offsets_and_trees(only):
    document = only("in.conllu", CONLLU)
    assert (document.id, document.text) == ("d1", "Ben's  dog saw Cy.\n\nHe won't go.")
    first, second = document.sentences
    assert [(t.start, t.end, t.head) for t in first.tokens[:3]] == [
        (0, 3, 2),
        (3, 5, 0),
        (7, 10, 3),
    ]
    assert [(t.text, t.start, t.end) for t in second.tokens[1:3]] == [
        ("will", 23, 28),
        ("not", 23, 28),
    ]
    assert (first.speaker, first.tokens[2].feats) == ("Ada", "Number=Sing")
    assert (first.starts_paragraph, second.starts_paragraph) == (False, True)


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\t", "  "),
        lambda text: text.replace("\n\n", "\n \n\n").rstrip(),
        lambda text: text.replace("Entity=", "Other="),
        lambda text: text.replace("e1[1/2])", "broken gold"),
    ],
)
def test_variations_and_gold_change_nothing(only, change):
    assert only("in.conllu", change(CONLLU)) == only("in.conllu", CONLLU)


def test_entity_fields_parts_and_zeros(put, chains):
    (gold,) = formats.read_annotations(put("in.conllu", CONLLU))
    assert chains(gold) == [["Ben", "He"], ["Ben's Cy"]]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("0\troot\t_\t_", "3\tccomp\t_\t_", "line 9: the tree is cyclic"),
        ("4\tobj", "9\tobj", "line 12: the head '9' is no word"),
        ("\tGloss=hound", "", "line 9: '3\\tdog"),
        ("\n\n# newpar", "", "line 14: the word has id 1, where 7 is due"),
    ],
)
def test_a_bad_document_is_named_and_the_next_is_read(outcomes, old, new, message):
    error, good = outcomes("in.conllu", CONLLU.replace(old, new, 1) + CONLLU)
    assert message in error
    assert good.id == "d1"


@pytest.mark.parametrize(
    ("new", "message"),
    [("(person-e2", "never closes"), ("e2)", "not opened"), ("e2", "not a list")],
)
def test_bad_brackets_are_named(put, new, message):
    path = put("in.conllu", CONLLU.replace("=(person-e2)", f"={new}"))
    with pytest.raises(InputError, match=f"line 16: .*{message}"):
        list(formats.read_annotations(path))


def test_stanford_trees_become_ud(only):
    rows = "1 Titin _ NN NN _ 2 nsubj _ _\n2 acts _ VBZ VBZ _ 0 ROOT _ _\n"
    rows += "3 in _ IN IN _ 2 prep _ _\n4 cells _ NNS NNS _ 3 pobj _ _\n"
    document = only("old.conllu", tabbed(rows))
    assert document.id == "old"
    assert [(t.upos, t.head, t.deprel) for t in document.sentences[0].tokens] == [
        ("NOUN", 1, "nsubj"),
        ("VERB", -1, "root"),
        ("ADP", 3, "case"),
        ("NOUN", 1, "obl"),
    ]


def test_tokens_without_trees_are_parsed_and_written_with_them(only, linked):
    rows = (f"{n}\t{word}" + "\t_" * 8 for n, word in enumerate(["Titin", "folds", "it"], 1))
    document = only("in.conllu", "\n".join(rows))
    assert (document.sentences, document.segments) == (None, (((0, 5), (6, 11), (12, 14)),))
    result = linked(document)
    again = only("out.conllu", formats.get_writer("conllu").dumps([result]))
    assert [t.head for t in again.sentences[0].tokens] == [
        t.head for t in result.document.sentences[0].tokens
    ]


def test_conllu_output_keeps_every_line_but_is_not_scored_for_the_gold(only, linked, save, chains):
    path = save("conllu", linked(only("in.conllu", CONLLU), ("He", "Cy")))
    written = path.read_text("utf-8")
    ours = [line for line in written.split("\n") if "global.Entity =" not in line]
    for old, new in zip(CONLLU.split("\n"), ours, strict=True):
        assert old.split("\t")[:9] == new.replace("InInput", "").split("\t")[:9]
        assert old.split("\t")[-1] in new.replace("InInput", "") or old.endswith("_")
    assert chains(*formats.read_annotations(path)) == [["Cy", "He"]]
    again = linked(only("again.conllu", written), ("He", "Cy"))
    assert formats.get_writer("conllu").dumps([again]) == written


def test_udapi_reads_our_corefud(linked, save):
    udapi = pytest.importorskip("udapi")
    text = "Titin meets the thin actin.\nThey bind, and it folds."
    links = [("They", "Titin", "the thin actin"), (r"\bit\b", "Titin")]
    results = [linked(Document(text, id), *links) for id in ("a b", "c")]
    read = udapi.Document()
    read.from_conllu_string(save("conllu", *results).read_text("utf-8"))
    found = [
        ([(len(m.words), m.head.form) for m in entity.mentions], len(entity.split_ante))
        for entity in read.coref_entities
    ]
    assert found == [([(1, "Titin"), (1, "it")], 0), ([(3, "actin")], 0), ([(1, "They")], 2)] * 2
    assert all(tree.text == tree.compute_text() for tree in read.trees)


@pytest.mark.parametrize("format", ["conllu", "conll2012"])
def test_brackets_widen_a_part_and_drop_what_they_cannot_state(linked, save, chains, format):
    document = Document("The p50/p65 dimer binds DNA here. It holds them and that.", "d")
    links = [("It", "p50"), ("them", "p65"), ("that", "dimer binds"), ("binds DNA", "dimer binds")]
    (response,) = formats.read_annotations(save(format, linked(document, *links)))
    assert chains(response) == [["p50/p65", "It"], ["dimer binds", "that"], ["them"]]


def test_conll2012_gives_tokens_parts_and_chains(put, chains):
    first, second = formats.read_annotations(put("in.v4_gold_conll", CONLL2012))
    assert (first.document.id, second.document.id) == ("a/b", "a/b-001")
    assert first.document.text == "Titin ( TTN ) It"
    assert [len(tokens) for tokens in first.document.segments] == [4, 1]
    assert chains(first) == [["Titin", "TTN", "It"], ["Titin TTN )"]]


def test_conll2012_output_replaces_the_last_column(outcomes, linked, save):
    first, second = outcomes("in.conll", CONLL2012)
    written = save(
        "conll2012", linked(first, ("It", r"Titin \( TTN \)")), linked(second)
    ).read_text()
    old, new = ([line.split() for line in text.splitlines()] for text in (CONLL2012, written))
    assert [row[:-1] for row in new] == [row[:-1] for row in old]
    assert [row[-1] for row in new if len(row) == 7] == ["(0", "-", "-", "0)", "(0)", "-"]
    assert "a/b\t0\t0\tTitin\t" in written


def test_a_cut_off_conll2012_file_is_named(outcomes):
    assert "line 9: document 'a/b' has no '#end" in outcomes("in.conll", CONLL2012[:-14])[1]


def test_scorch_agrees_with_our_scores(linked, put):
    reader = pytest.importorskip("scorch.conll")
    scores = pytest.importorskip("scorch.scores")
    document = Document("Ada met the son of Ben. She liked him. He saw her, and Cy saw them.", "d")
    key = [("She", "Ada"), ("her", "She"), ("him", "the son of Ben"), ("He", "him")]
    response = [("She", "Ada"), ("him", r"Ben"), ("He", "him"), ("her", "He"), ("them", "Cy")]
    writer = formats.get_writer("conll2012")
    texts = [writer.dumps([linked(document, *links)]) for links in (key, response)]
    theirs = [
        [set(mentions) for mentions in entities.values()]
        for text in texts
        for _, entities in reader.parse_file(text.splitlines())
    ]
    ours = conll.count(*(next(formats.read_annotations(put("x.conll", text))) for text in texts))
    metrics = {
        "muc": scores.muc,
        "bcub": scores.b_cubed,
        "ceafm": scores.ceaf_m,
        "ceafe": scores.ceaf_e,
    }
    for name, metric in metrics.items():
        found = (ours[name].recall, ours[name].precision, ours[name].f1)
        assert found == pytest.approx([100 * value for value in metric(*theirs)])
        assert 0 < ours[name].f1 < 100


def test_a_response_with_other_words_is_aligned_by_position(put):
    gold = list(formats.read_annotations(put("key.conll", CONLL2012)))
    response = put("response.conll", CONLL2012.replace("Titin", "x"))
    assert list(formats.read_annotations(response, gold=gold)) == gold


def test_entities_that_start_on_one_span_keep_the_order_of_the_file(put, chains):
    rows = "#begin document (d);\nd 0 0 a (1(2\nd 0 1 b 2)1)\nd 0 2 c (1)\n#end document\n"
    assert chains(*formats.read_annotations(put("in.conll", rows))) == [["a b", "c"], ["a b"]]
