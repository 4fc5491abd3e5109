"""Each part of the 2011 model changes an outcome, and can be switched off in YAML."""

import pytest
from trees import document, links

from incremental_coref import Resolver

MODULATOR = (
    "Overexpression/NN/nsubj/4 of/IN/case/3 protein/NN/nmod/1 inhibited/VBD/root/0 "
    "stimulus-mediated/JJ/amod/6 transcription/NN/obj/4 ,/,/punct/4 whereas/IN/mark/10 "
    "modulator/NN/nsubj/10 enhanced/VBD/advcl/4 it/PRP/obj/10"
)
CLEAVES = "Calpain/NN/nsubj/2 cleaves/VBZ/root/0 talin/NN/obj/2"
IT_MOVES = "It/PRP/nsubj/2 moves/VBZ/root/0"


def test_binding_excludes_the_co_argument(klenner, changed):
    assert links(klenner, MODULATOR) == [("it", "Overexpression of protein")]
    assert links(changed("klenner", "discourse: {binding: false}"), MODULATOR) == [
        ("it", "modulator")
    ]


def test_a_set_is_bound_when_any_member_is(klenner):
    assert links(klenner, CLEAVES, "It/PRP/nsubj/2 binds/VBZ/root/0 it/PRP/obj/2") == [
        ("It", "Calpain"),
        ("it", "talin"),
    ]


def test_a_pronoun_does_not_refer_to_the_phrase_that_holds_it(klenner):
    tree = "Loss/NN/nsubj/5 of/IN/case/4 its/PRP$/nmod:poss/4 tail/NN/nmod/1 matters/VBZ/root/0"
    assert links(klenner, CLEAVES, tree) == [("its", "Calpain")]


def test_a_prototype_rejects_she_once_it_has_joined(klenner, changed):
    trees = "Victoria/NNP/nsubj/2 greets/VBZ/root/0 Robin/NNP/obj/2", IT_MOVES
    she = "She/PRP/nsubj/2 waits/VBZ/root/0"
    assert links(klenner, trees[0], she) == [("She", "Victoria")]
    assert links(klenner, *trees, she)[-1] == ("She", "Robin")
    pairs = changed("klenner", "discourse: {prototypes: false}")
    assert links(pairs, *trees, she)[-1] == ("She", "Victoria")


def test_a_recent_set_shuts_out_older_waiting_markables(klenner, changed):
    trees = (
        "Calpain/NN/nsubj/2 needs/VBZ/root/0 calcium/NN/obj/2",
        "We/PRP/nsubj/2 added/VBD/root/0 calcium/NN/obj/2",
        IT_MOVES,
    )
    assert links(klenner, *trees) == [("It", "calcium")]
    free = changed("klenner", "discourse: {restrict_waiting_list: false}")
    assert links(free, *trees) == [("It", "Calpain")]


def test_salience_prefers_the_subject_to_the_nearest(klenner, changed):
    assert links(klenner, CLEAVES, IT_MOVES) == [("It", "Calpain")]
    assert links(changed("klenner", "salience: false"), CLEAVES, IT_MOVES) == [("It", "talin")]


@pytest.mark.parametrize("profile", ["klenner", "biomedical"])
def test_a_plain_table_of_the_users_decides(profile, tmp_path):
    table = tmp_path / "objects.yaml"
    table.write_text("version: 1\nweights: {obj: 0.9, nsubj: 0.1}\n")
    assert links(Resolver(profile), CLEAVES, IT_MOVES) == [("It", "Calpain")]
    assert links(Resolver(profile, salience=table), CLEAVES, IT_MOVES) == [("It", "talin")]


def test_the_window_is_three_sentences(klenner, changed):
    filler = "Cells/NNS/nsubj/2 grow/VBP/root/0"
    assert links(klenner, CLEAVES, filler, IT_MOVES) == [("It", "Calpain")]
    assert links(klenner, CLEAVES, filler, filler, IT_MOVES) == []
    wider = changed("klenner", "searches: {salience: {window: 4}}")
    assert links(wider, CLEAVES, filler, filler, IT_MOVES) == [("It", "Calpain")]


@pytest.mark.parametrize(
    ("trees", "expected"),
    [
        ([CLEAVES, "Actin/NN/nsubj/2 binds/VBZ/root/0 itself/PRP/obj/2"], ("itself", "Actin")),
        ([CLEAVES + " which/WDT/nsubj/5 moves/VBZ/acl:relcl/3"], ("which", "talin")),
        (
            ["Calpain/NN/nsubj/2 cuts/VBZ/root/0 its/PRP$/nmod:poss/4 tail/NN/obj/2"],
            ("its", "Calpain"),
        ),
        (
            [
                "Stress/NN/nsubj/2 induces/VBZ/root/0 p53/NN/obj/2",
                "This/DT/det/2 protein/NN/nsubj/3 moves/VBZ/root/0",
            ],
            ("This protein", "p53"),
        ),
        (
            [
                "A/DT/det/3 novel/JJ/amod/3 kinase/NN/nsubj/4 binds/VBZ/root/0 p53/NN/obj/4",
                "This/DT/det/2 kinase/NN/nsubj/3 moves/VBZ/root/0",
            ],
            ("This kinase", "A novel kinase"),
        ),
    ],
)
def test_the_rows_of_the_type_table(klenner, trees, expected):
    assert links(klenner, *trees) == [expected]


def test_nouns_and_names_link_by_string_alone(changed):
    reporting = changed("klenner", "unreported: []")
    novel = "A/DT/det/3 novel/JJ/amod/3 kinase/NN/nsubj/4 binds/VBZ/root/0 p53/NN/obj/4"
    again = "The/DT/det/2 kinase/NN/nsubj/3 cuts/VBZ/root/0 human/JJ/amod/5 p53/NN/obj/3"
    assert links(reporting, novel, again) == [
        ("The kinase", "A novel kinase"),
        ("human p53", "p53"),
    ]
    assert links(reporting, novel, "The/DT/det/3 old/JJ/amod/3 kinase/NN/root/0") == []
    assert links(reporting, novel, "A/DT/det/2 kinase/NN/root/0") == []


def test_the_explanation_names_what_removed_a_candidate(klenner):
    decision = klenner.explain(document(MODULATOR)).decisions[-1]
    fates = {v.text: v.removed_by or v.chosen for v in decision.candidates}
    assert fates["modulator"] == "co_arguments"
    assert fates["Overexpression"] is True
